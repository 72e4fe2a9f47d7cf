from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Scoring:
    bonus: int = 0
    per_bid: int = 0
    per_square: int = 0
    zero: int | None = None
    per_took: int = 0
    per_off: int = 0

    def points(self, bid: int, took: int) -> int:
        if took != bid:
            return self.per_took * took - self.per_off * abs(took - bid)
        if bid == 0 and self.zero is not None:
            return self.zero
        return self.bonus + self.per_bid * bid + self.per_square * bid * bid


class Outcome(NamedTuple):
    """How one round went for one player."""

    cards: int
    bid: int
    took: int


def round_points(scoring: Scoring, outcome: Outcome, earlier: Iterable[Outcome]) -> int:
    """A player's points for a round. `earlier` is their previous rounds, latest first."""
    return scoring.points(outcome.bid, outcome.took)


def sips(bid: int, took: int) -> int:
    return abs(took - bid)


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Equal totals share a place: 126, 126, 107 are 1, 1, 3."""
    best_first = sorted(totals, reverse=True)
    return tuple(1 + best_first.index(total) for total in totals)
