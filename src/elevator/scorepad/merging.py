"""Lays what one pen changed in a round over what other pens have written there since it last looked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from elevator.rules.errors import Refusal
from elevator.rules.text import Text
from elevator.scorepad.commands import Seen
from elevator.scorepad.sheet import Row, in_round

ByPlayer = dict[int, int]


@dataclass(frozen=True)
class Counts:
    """A round's numbers. Whoever has none is left out."""

    cards: int
    bids: ByPlayer
    took: ByPlayer

    @classmethod
    def on(cls, row: Row) -> Self:
        took = {mark.player: mark.took for mark in row.marks if mark.took is not None}
        return cls(row.cards, {mark.player: mark.bid for mark in row.marks}, took)

    @classmethod
    def of(cls, seen: Seen) -> Self:
        bids, took = (
            {player: count for player, count in enumerate(counts) if count is not None}
            for counts in (seen.bids, seen.took)
        )
        return cls(seen.cards, bids, took)

    @property
    def add_up(self) -> bool:
        return self.bids.keys() == self.took.keys() and sum(self.took.values()) == self.cards


def merged(
    names: Sequence[str], number: int, was: Counts, mine: Counts, now: Counts, overrule: bool
) -> Counts:
    """Refuses a conflict, unless told to `overrule` the other pen."""
    cards = now.cards if mine.cards == was.cards else mine.cards
    both = Counts(cards, _over(was.bids, mine.bids, now.bids), _over(was.took, mine.took, now.took))
    if not overrule:
        if text := next(_conflicts(names, was, mine, now), None):
            raise conflict(number, text)
        if not both.add_up:
            raise conflict(number, Text("Another pen changed this round too, and the two do not add up."))
    bids = {player: both.bids.get(player, bid) for player, bid in mine.bids.items()}
    return both if both.add_up else replace(mine, bids=bids)


def conflict(number: int, text: Text) -> Refusal:
    return Refusal("conflict", in_round(number, text))


def other_bid(name: str, theirs: int, mine: int) -> Text:
    return Text(
        "Another pen wrote that {name} bid {theirs}, and you wrote {mine}.",
        name=name,
        theirs=theirs,
        mine=mine,
    )


def _over(was: ByPlayer, mine: ByPlayer, now: ByPlayer) -> ByPlayer:
    removed = was.keys() - mine.keys()
    kept = {player: count for player, count in now.items() if player not in removed}
    return kept | {player: count for player, count in mine.items() if count != was.get(player)}


def _conflicts(names: Sequence[str], was: Counts, mine: Counts, now: Counts) -> Iterator[Text]:
    if _all_differ(was.cards, mine.cards, now.cards):
        yield Text(
            "Another pen made the hand size {theirs}, and you made it {mine}.",
            theirs=now.cards,
            mine=mine.cards,
        )
    for player, name in enumerate(names):
        bids = [counts.bids.get(player) for counts in (was, mine, now)]
        took = [counts.took.get(player) for counts in (was, mine, now)]
        if not (_all_differ(*bids) or _all_differ(*took)):
            continue
        if player not in mine.bids or player not in now.bids:
            yield Text("You and another pen differ on whether {name} played.", name=name)
        elif _all_differ(*bids):
            yield other_bid(name, now.bids[player], mine.bids[player])
        elif player in now.took:
            yield Text(
                "Another pen wrote that {name} took {theirs}, and you wrote {mine}.",
                name=name,
                theirs=now.took[player],
                mine=mine.took[player],
            )
        else:
            yield Text("Another pen undid the tricks that you corrected.")


def _all_differ(*counts: int | None) -> bool:
    return len(set(counts)) == len(counts)
