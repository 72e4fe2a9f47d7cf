"""The coach's answers, as plain values that can be used without loading the coach."""

from dataclasses import dataclass

from elevator.rules.moves import Move
from elevator.rules.text import Text

LEAST_CHANCE = 0.01
"""An estimate keeps this far from 0 and 1, which are left for what counting the cards proves."""


def percent(chance: float) -> int:
    return round(100 * chance)


@dataclass(frozen=True, slots=True)
class Hint:
    chances: dict[Move, float]
    """The chance of making the bid after each legal move."""
    best: Move
    """If another move has a better chance, `why` says so."""
    why: Text


@dataclass(frozen=True, slots=True)
class Mistake:
    best: Move
    loss: float
    """In points, on average."""
    chance: float
    best_chance: float
    """Of making the bid: after the move that was made, and after the best one."""


@dataclass(frozen=True, slots=True)
class Grade:
    """The coach's view of one answer to a position."""

    is_right: bool
    """Whether the move is as good as the best one, for all that the coach can tell."""
    best: Move
    chances: dict[Move, float]
    """The chance of making the bid after each legal move."""
