"""A game in brief, whether it was played online or with real cards."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import compress, groupby
from operator import not_
from typing import Literal

from elevator.results.tenure import SeatTenure, Tenures, rounds_bid, rounds_held
from elevator.rules.scoring import places
from elevator.scorepad.sheet import Sheet

Kind = Literal["online", "practice", "scorepad"]


@dataclass(frozen=True)
class Finisher:
    name: str
    bot: bool
    total: int
    place: int
    bids: int
    bids_made: int
    longest_run: int
    """The most bids made in a row."""
    highest_bid_made: int
    inherited: int = 0
    """The part of the total that others scored in this seat."""
    made_with: tuple[int, ...] = ()
    """The hand size of each bid that was made."""
    missed_with: tuple[int, ...] = ()


@dataclass(frozen=True)
class Summary:
    code: str
    number: int
    """Which of its table's games, from 1."""
    kind: Kind
    at: float
    """When it began, in seconds since 1970."""
    rounds_played: int
    rounds: int
    players: tuple[Finisher, ...]
    damaged: bool = False
    """If so, it cannot be read, and only its code and kind mean anything."""
    taken_back: int = 0
    """How many moves were taken back. A game with any sets no record."""
    next: str | None = None
    """The code of a scorepad's next game."""

    @property
    def finished(self) -> bool:
        return self.rounds_played == self.rounds and not self.damaged


def summary_of(
    sheet: Sheet,
    code: str,
    number: int,
    kind: Kind,
    at: float,
    bots: Collection[int] = (),
    tenures: Sequence[Tenures] = (),
    taken_back: int = 0,
) -> Summary:
    """Only a table has `bots`, `tenures` and `taken_back`."""
    totals, players = sheet.totals, []
    for player in sheet.seating:
        name, rounds = sheet.names[player], len(sheet.rows)
        own = tenures[player] if tenures else [SeatTenure(name)]
        scored = {
            n: mark for n, row in enumerate(sheet.rows, 1) if row.scored and (mark := row.mark_of(player))
        }
        numbers = [n for n in rounds_bid(own, name, rounds) if n in scored]
        marks, sizes = [scored[n] for n in numbers], [sheet.rows[n - 1].cards for n in numbers]
        made = [mark.bid == mark.took for mark in marks]
        players.append(
            Finisher(
                name=name,
                bot=player in bots,
                total=totals[player],
                place=places(totals)[player],
                bids=len(marks),
                bids_made=sum(made),
                longest_run=max((sum(run) for _, run in groupby(made)), default=0),
                highest_bid_made=max((mark.bid for mark in marks if mark.bid == mark.took), default=0),
                inherited=sum(scored[n].points or 0 for n in scored.keys() - rounds_held(own, name, rounds)),
                made_with=tuple(compress(sizes, made)),
                missed_with=tuple(compress(sizes, map(not_, made))),
            )
        )
    played = sum(row.scored for row in sheet.rows)
    return Summary(code, number, kind, at, played, len(sheet.rows), tuple(players), taken_back=taken_back)
