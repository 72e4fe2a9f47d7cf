"""Whether a game counts in people's figures and in a group's standings, and for whom."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from elevator.results.header import GameHeader, GameKind
from elevator.rules.text import Text

KINDS_THAT_COUNT: tuple[GameKind, ...] = ("online", "scorepad")


class Share(NamedTuple):
    """A person's part in the scored rounds."""

    held: int
    """The rounds in which the seat was theirs."""
    bid: int
    """Those of them that they bid in person."""

    @property
    def is_mostly_a_bots(self) -> bool:
        return 2 * self.bid < self.held


@dataclass(frozen=True, slots=True)
class Counting:
    counts_for: frozenset[int] = frozenset()
    """The people, by seat, whose figures it goes into."""
    stood_in_for: frozenset[int] = frozenset()
    """The people for whom a bot bid most of the rounds. Their place is that bot's."""
    why_not: Text | None = None
    """Why a finished game does not count."""

    @property
    def counts(self) -> bool:
        return bool(self.counts_for)


def counting_of(header: GameHeader, scored: int, finished: bool, people: Mapping[int, Share]) -> Counting:
    stood_in_for = frozenset(seat for seat, share in people.items() if share.is_mostly_a_bots)
    if not finished:
        return Counting(stood_in_for=stood_in_for)
    in_person = frozenset(seat for seat, share in people.items() if share.bid) - stood_in_for
    why_not = _why_not(header, scored, bool(in_person))
    return Counting(frozenset() if why_not else in_person, stood_in_for, why_not)


def rounds_to_count(header: GameHeader) -> int | None:
    """How many rounds must be scored for the game to count. None if it would not count with all of them."""
    return None if _why_not(header, header.planned_rounds, True) else _half_of(header)


def _half_of(header: GameHeader) -> int:
    return ceil(header.planned_rounds / 2)


def _why_not(header: GameHeader, scored: int, played_in_person: bool) -> Text | None:
    if header.kind not in KINDS_THAT_COUNT:
        return Text("This was practice, so it does not count.")
    if header.taken_back == 1:
        return Text("A move was taken back, so this game does not count.")
    if header.taken_back:
        return Text("Moves were taken back, so this game does not count.")
    if scored < _half_of(header):
        return Text("This game ended before half of its rounds, so it does not count.")
    if not played_in_person:
        return Text("A bot made most of the bids, so this game does not count.")
    if header.saved_as_uncounted:
        return Text("This game did not count when it was saved.")
    return None
