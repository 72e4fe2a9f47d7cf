"""The coach's answers, as plain values that can be used without loading the coach."""

from dataclasses import dataclass

from elevator.rules.moves import Move
from elevator.rules.text import Text


@dataclass(frozen=True, slots=True)
class Hint:
    chances: dict[Move, float]
    """The chance of making the bid after each legal move."""
    best: Move
    """The move worth most points. Under some scorings it is not the one with the best chance."""
    why: Text
