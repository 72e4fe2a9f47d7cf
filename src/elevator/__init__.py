"""Elevator, the trick-taking card game also known as Oh Hell or Rikiki.

These names, and those of the module `elevator.rl`, are the public Python API. The rest is internal.
"""

from elevator.coach.review import Review
from elevator.library import Bot, Game, Hint, bot, choose_rules, hint, run_bot
from elevator.rules.errors import IllegalMove, Malformed, Refusal
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.presets import Rules
from elevator.rules.view import RoundView as View

__all__ = [
    "Bot",
    "Game",
    "Hint",
    "IllegalMove",
    "Malformed",
    "Move",
    "Refusal",
    "Review",
    "Rules",
    "View",
    "bot",
    "choose_rules",
    "hint",
    "legal_moves",
    "run_bot",
]
