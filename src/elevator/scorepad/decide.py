"""Turns a command into events, or refuses it. Nothing is changed here."""

from collections.abc import Sequence
from dataclasses import replace

from elevator.eventlog.changes import Deleted
from elevator.eventlog.commands import Delete
from elevator.rules.errors import Malformed, Refusal
from elevator.rules.house_rules import HAND_SIZES
from elevator.rules.ladder import require_dealable, require_players
from elevator.rules.names import read_name
from elevator.rules.pack import require_pack
from elevator.rules.presets import PLAYERS_WITH_REAL_CARDS
from elevator.rules.text import Text
from elevator.scorepad import commands as c
from elevator.scorepad import events as ev
from elevator.scorepad.pad import Pad
from elevator.sheets.sheet import (
    Absence,
    Mark,
    Row,
    Sheet,
    adjustment,
    require_in_range,
    require_player,
    scored_marks,
    too_few_players,
    with_streaks,
)


def decide(pad: Pad, command: c.PadCommand) -> Sequence[ev.PadEvent]:
    sheet = pad.sheet
    if isinstance(command, c.WriteBid | c.SetDealer | c.Adjust | c.SitOut | c.Rename):
        require_player(sheet.names, command.player)
    if isinstance(command, c.RowCommand):
        old = _row(sheet, command.round)
        row = _rewritten(sheet, old, command)
        return [ev.RowWritten(command.round, row)] if row != old else []
    match command:
        case c.Adjust(player=player, points=points, reason=reason):
            return [ev.Adjusted(adjustment(player, points, reason, sheet.last_scored))]
        case c.SetLadder(round=number, sizes=sizes):
            return [_new_ladder(sheet, number, sizes)]
        case c.SeatLatecomer(round=number, name=name, after=after):
            require_player(sheet.names, after)
            require_players(len(sheet.names) + 1, real_cards=True)
            require_pack(sheet.rules, len(sheet.names) + 1)
            _require_to_come(sheet, number)
            return _with_hands_that_fit(sheet, ev.Arrived(read_name(name, sheet.names), after, number))
        case c.SitOut(round=number, player=player, out=out, for_good=for_good):
            _require_to_come(sheet, number)
            last = number if out and not for_good else None
            return _with_hands_that_fit(sheet, ev.SatOut(Absence(player, number, last, out)))
        case c.Rename(player=player, name=name):
            return [ev.Renamed(player, read_name(name, sheet.names[:player] + sheet.names[player + 1 :]))]
        case c.Undo(entry=entry):
            if entry not in pad.undoable():
                text = Text("That can no longer be undone, because of what was written after it.")
                raise Refusal("cannot_undo", text)
            _require_two_in_every_round(pad.sheet_without(entry))
            return [ev.Undone(entry)]
        case Delete():
            return [Deleted()]


def _rewritten(sheet: Sheet, row: Row, command: c.RowCommand) -> Row:
    # The dealer is stored with the round's first bid, so that changes to other rounds cannot move it.
    dealt = replace(row, dealer=sheet.bidding_orders()[command.round - 1][-1])
    match command:
        case c.NoteTrump(trump=trump):
            return replace(row, trump=trump)
        case c.Score(bids=bids, took=took, cards=cards):
            results = _results(sheet, bids, took)
            if cards is not None and cards != row.cards:
                HAND_SIZES.read("cards", [cards])
                require_dealable(cards, len(results), sheet.pack_size)
                dealt = replace(dealt, cards=cards)
            scored = replace(dealt, marks=scored_marks(sheet, dealt.cards, results))
            return with_streaks(sheet.rules.scoring, (*sheet.rows[: command.round - 1], scored))[-1]
    if row.scored:
        raise _already_scored(command.round)
    name = sheet.names[command.player]
    if sheet.is_out(command.player, command.round):
        raise Refusal("sitting_out", Text("{name} sits out round {round}.", name=name, round=command.round))
    if isinstance(command, c.SetDealer):
        return replace(row, dealer=command.player)
    require_in_range(name, command.bid, row.cards)
    others = [mark for mark in row.marks if mark.player != command.player]
    marks = sorted([*others, Mark(command.player, command.bid)], key=lambda mark: mark.player)
    return replace(dealt, marks=tuple(marks))


def _results(sheet: Sheet, bids: list[int | None], took: list[int | None]) -> dict[int, tuple[int, int]]:
    """The lists may be too short, if their sender did not yet know of a latecomer."""
    if [bid is None for bid in bids] != [count is None for count in took] or len(bids) > len(sheet.names):
        raise Malformed("malformed", Text("The bids and the tricks need an entry for each player."))
    pairs = enumerate(zip(bids, took, strict=True))
    return {player: (bid, count) for player, (bid, count) in pairs if bid is not None and count is not None}


def _new_ladder(sheet: Sheet, number: int, sizes: list[int]) -> ev.RestWritten:
    _require_to_come(sheet, number)
    HAND_SIZES.read("ladder", [*(row.cards for row in sheet.rows[: number - 1]), *sizes])
    rest = _rest(sheet, number, sizes)
    changed = ev.written(sheet, rest)
    _require_two_in_every_round(changed)
    for each, cards in enumerate(sizes, number):
        require_dealable(cards, len(changed.playing(each)), sheet.pack_size)
    return rest


def _with_hands_that_fit(sheet: Sheet, writing: ev.Writing) -> list[ev.Writing]:
    """One more player may leave the pack too small for the top of the ladder, which is then cut off."""
    changed = ev.written(sheet, writing)
    _require_two_in_every_round(changed)
    first = sheet.last_scored + 1
    wanted = [row.cards for row in sheet.rows[first - 1 :]]
    sizes: list[int] = []
    capped = False
    for number, cards in enumerate(wanted, first):
        most = changed.pack_size // len(changed.playing(number))
        if not (sizes[-1:] == [min(cards, most)] and (capped or cards > most)):
            sizes.append(min(cards, most))
        capped = cards > most
    return [writing] if sizes == wanted else [writing, _rest(sheet, first, sizes)]


def _rest(sheet: Sheet, number: int, sizes: list[int]) -> ev.RestWritten:
    """A round keeps its dealer, and its bids too if its hand size is the same."""
    old = dict(enumerate(sheet.rows[number - 1 :]))
    rows = [
        Row(cards)
        if (row := old.get(place)) is None
        else row
        if row.cards == cards
        else Row(cards, (), row.dealer)
        for place, cards in enumerate(sizes)
    ]
    return ev.RestWritten(number, tuple(rows))


def _row(sheet: Sheet, number: int) -> Row:
    if not 1 <= number <= len(sheet.rows):
        raise _no_such_round(number)
    return sheet.rows[number - 1]


def _require_to_come(sheet: Sheet, number: int) -> None:
    if not 1 <= number <= len(sheet.rows) + 1:
        raise _no_such_round(number)
    if number <= sheet.last_scored:
        raise _already_scored(sheet.last_scored)


def _require_two_in_every_round(sheet: Sheet) -> None:
    if any(len(sheet.playing(number + 1)) < PLAYERS_WITH_REAL_CARDS[0] for number in range(len(sheet.rows))):
        raise too_few_players()


def _no_such_round(number: int) -> Refusal:
    return Refusal("no_such_round", Text("This game has no round {round}.", round=number))


def _already_scored(number: int) -> Refusal:
    return Refusal("already_scored", Text("Round {round} is already scored.", round=number))
