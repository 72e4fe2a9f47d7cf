"""A game in brief, whether it was played online or with real cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import compress, groupby
from operator import not_

from elevator.results.counting import Counting, Share, counting_of
from elevator.results.header import GameHeader, GameKind
from elevator.results.tenure import SeatTenure, Tenures, rounds_bid, rounds_held
from elevator.scorepad.pad import Pad
from elevator.scorepad.sheet import Sheet, sheet_of_game
from elevator.tables.game.state import Played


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
    counts: bool
    """Whether the game goes into this player's figures."""
    stood_in_for: bool
    """Whether a bot bid most of their rounds, so that the place is that bot's."""
    inherited: int = 0
    """The part of the total that others scored in this seat."""
    made_with: tuple[int, ...] = ()
    """The hand size of each bid that was made."""
    missed_with: tuple[int, ...] = ()
    face: str | None = None
    """Null on a scorepad."""


@dataclass(frozen=True)
class Summary:
    code: str
    number: int
    """Which of its table's games, from 1."""
    id: str
    """A game that was saved and opened again has the same one."""
    kind: GameKind
    at: float
    """When it began, in seconds since 1970."""
    date: str
    rounds_played: int
    rounds: int
    players: tuple[Finisher, ...]
    counts: bool
    """Whether it is over, and counts in its players' figures and in a group."""
    taken_back: int = 0
    """How many moves were taken back."""
    damaged: bool = False
    """If so, it cannot be read, and only its code and kind mean anything."""
    next: str | None = None
    """The code of a scorepad's next game."""
    imported: bool = False
    """Whether it was read from a score sheet's file."""
    dated: bool = True
    """False for a file that did not say when it was played. Its `date` is the day on which it was read."""
    challenge: str | None = None
    """The code of the challenge in which it is an entry."""

    @property
    def is_over(self) -> bool:
        return self.rounds_played == self.rounds


def summary_of_game(code: str, played: Played) -> Summary:
    sheet, counting = sheet_of_game(played.game, played.names), played.counting()
    players = (
        replace(
            _finisher(sheet, seat, played.at_table.tenures[seat], bool(each.bot), counting), face=each.face
        )
        for seat, each in enumerate(played.seats)
    )
    summary, fixed = (
        _summary(code, played.number, played.at_table.header, sheet, players, counting),
        played.at_table.fixed,
    )
    return replace(summary, challenge=fixed.challenge) if fixed else summary


def summary_of_pad(pad: Pad) -> Summary:
    sheet = pad.sheet
    header = GameHeader.begun(pad.code, 1, "scorepad", pad.opened_at, pad.planned_rounds)
    header = header.moved_to(sheet.date or header.date)
    scored = [row for row in sheet.rows if row.scored]
    rounds = {player: sum(bool(row.mark_of(player)) for row in scored) for player in sheet.contenders}
    people = {player: Share(held=played, bid=played) for player, played in rounds.items()}
    counting = counting_of(header, len(scored), sheet.current is None, people)
    players = (
        _finisher(sheet, player, [SeatTenure(sheet.names[player])], False, counting)
        for player in sheet.contenders
    )
    summary = _summary(pad.code, 1, header, sheet, players, counting)
    is_dated = bool(sheet.date) or not pad.is_imported
    return replace(summary, next=pad.next_code, imported=pad.is_imported, dated=is_dated)


def summary_of_damaged(code: str, kind: GameKind) -> Summary:
    return Summary(code, 1, code, kind, 0, "", 0, 0, (), counts=False, damaged=True)


def one_of_each(games: Iterable[Summary]) -> list[Summary]:
    """A game that was saved and opened again is listed once, as the copy that got furthest."""
    furthest: dict[str, Summary] = {}
    for game in games:
        if game.id not in furthest or game.rounds_played > furthest[game.id].rounds_played:
            furthest[game.id] = game
    return list(furthest.values())


def _summary(
    code: str, number: int, header: GameHeader, sheet: Sheet, players: Iterable[Finisher], counting: Counting
) -> Summary:
    return Summary(
        code=code,
        number=number,
        id=header.id,
        kind=header.kind,
        at=header.at,
        date=header.date,
        rounds_played=sum(row.scored for row in sheet.rows),
        rounds=len(sheet.rows),
        players=tuple(players),
        counts=counting.counts,
        taken_back=header.taken_back,
    )


def _finisher(sheet: Sheet, player: int, tenures: Tenures, bot: bool, counting: Counting) -> Finisher:
    name, rounds, totals = sheet.names[player], len(sheet.rows), sheet.totals
    scored = {n: mark for n, row in enumerate(sheet.rows, 1) if row.scored and (mark := row.mark_of(player))}
    numbers = [n for n in rounds_bid(tenures, name, rounds) if n in scored]
    marks, sizes = [scored[n] for n in numbers], [sheet.rows[n - 1].cards for n in numbers]
    made = [mark.bid == mark.took for mark in marks]
    return Finisher(
        name=name,
        bot=bot,
        total=totals[player],
        place=sheet.places[player],
        bids=len(marks),
        bids_made=sum(made),
        longest_run=max((sum(run) for _, run in groupby(made)), default=0),
        highest_bid_made=max((mark.bid for mark in marks if mark.bid == mark.took), default=0),
        counts=player in counting.counts_for,
        stood_in_for=player in counting.stood_in_for,
        inherited=sum(scored[n].points or 0 for n in scored.keys() - rounds_held(tenures, name, rounds)),
        made_with=tuple(compress(sizes, made)),
        missed_with=tuple(compress(sizes, map(not_, made))),
    )
