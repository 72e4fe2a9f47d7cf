from collections.abc import Sequence
from dataclasses import dataclass

STREAK_LENGTH = 5
RUNS = range(1 - STREAK_LENGTH, STREAK_LENGTH)
"""Every value that a run can have between rounds."""


@dataclass(frozen=True)
class Scoring:
    bonus: int = 0
    per_bid: int = 0
    per_square: int = 0
    zero: int | None = None
    per_took: int = 0
    per_off: int = 0
    zero_per_card: int = 0
    miss: int = 0
    per_off_square: int = 0
    per_missed_bid: int = 0
    streak: int = 0

    def points(self, bid: int, took: int, cards: int = 0, run: int = 0) -> int:
        """A player's points in a round of so many cards, which they began with this run."""
        return self._before_streak(bid, took, cards) + self.streak_points(run, cards, bid == took)

    @property
    def counts_tricks(self) -> bool:
        """Whether a missed bid's points depend on the tricks taken."""
        return bool(self.per_took or self.per_off or self.per_off_square)

    def streak_points(self, run: int, cards: int, made: bool) -> int:
        if abs(_extended(run, cards, made)) < STREAK_LENGTH:
            return 0
        return self.streak if made else -self.streak

    def _before_streak(self, bid: int, took: int, cards: int) -> int:
        if off := abs(took - bid):
            lost = self.per_off * off + self.per_off_square * off * off + self.per_missed_bid * bid
            return self.miss + self.per_took * took - lost
        if bid == 0:
            return (self.bonus if self.zero is None else self.zero) + self.zero_per_card * cards
        return self.bonus + self.per_bid * bid + self.per_square * bid * bid


def run_after(run: int, cards: int, made: bool) -> int:
    """A run is the number of bids made in a row or, below 0, missed. A whole streak starts it again."""
    extended = _extended(run, cards, made)
    return extended if extended in RUNS else 0


def _extended(run: int, cards: int, made: bool) -> int:
    if cards == 1:
        return run
    return max(run, 0) + 1 if made else min(run, 0) - 1


def sips(bid: int, took: int) -> int:
    return abs(took - bid)


def places(totals: Sequence[int] | Sequence[tuple[object, ...]]) -> tuple[int, ...]:
    """Equal totals share a place: 126, 126, 107 are 1, 1, 3."""
    first_at: dict[object, int] = {}
    for place, total in enumerate(sorted(totals, reverse=True), 1):
        first_at.setdefault(total, place)
    return tuple(first_at[total] for total in totals)
