"""Which kind of mistake costs somebody most."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import hypot
from typing import Literal

from elevator.puzzles.themes import Theme, theme_of
from elevator.rules.cards import suit_of
from elevator.rules.moves import Move
from elevator.rules.text import Text, Translate
from elevator.rules.view import RoundView

Habit = Literal["too_high", "too_low", "hook", "winning", "ducking", "trump", "exit"]

FEWEST_MISTAKES = 6
STANDARD_ERRORS = 2.0

_HABITS: dict[Habit, tuple[Theme, Text]] = {
    "too_high": ("bid", Text("bidding too high")),
    "too_low": ("bid", Text("bidding too low")),
    "hook": ("hook", Text("choosing the wrong bid under the hook")),
    "winning": ("winning", Text("playing the wrong card when you need a trick")),
    "ducking": ("ducking", Text("not ducking, or ducking with the wrong card")),
    "trump": ("trump", Text("not drawing trump")),
    "exit": ("exit", Text("leading the wrong card to get off lead")),
}


@dataclass(frozen=True)
class HabitView:
    sentence: str
    theme: Theme
    """Of the puzzles that work on it."""


def habit_in(view: RoundView, seat: int, move: Move, best: Move) -> Habit | None:
    theme = theme_of(view, seat, best)
    if theme == "bid":
        return "too_high" if int(move) > int(best) else "too_low"
    return None if theme == "trump" and suit_of(str(move)) == view.trump else theme


def costliest(mistakes: Iterable[tuple[Habit | None, float]], translate: Translate) -> HabitView | None:
    """None unless one habit has cost more than the next, by more than chance would explain."""
    costs: defaultdict[Habit, list[float]] = defaultdict(list)
    for habit, points in mistakes:
        if habit:
            costs[habit].append(points)
    if not (ranked := sorted(costs, key=lambda habit: -sum(costs[habit]))):
        return None
    worst, next_worst = costs[ranked[0]], costs[ranked[1]] if ranked[1:] else []
    # For mistakes that come at random, a sum's variance is the sum of their squares.
    if len(worst) < FEWEST_MISTAKES or sum(worst) - sum(next_worst) < STANDARD_ERRORS * hypot(
        *worst, *next_worst
    ):
        return None
    theme, habit_text = _HABITS[ranked[0]]
    sentence = Text(
        "Your costliest habit is {habit}: it has cost you about {points} points.",
        habit=habit_text,
        points=round(sum(worst)),
    )
    return HabitView(sentence.translate(translate), theme)
