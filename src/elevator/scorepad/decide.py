"""Turns a command into events, or refuses it. Nothing is changed here."""

from collections.abc import Sequence
from dataclasses import replace

from elevator.eventlog.changes import Deleted
from elevator.eventlog.commands import Delete
from elevator.rules.errors import Malformed, Refusal
from elevator.rules.house_rules import HAND_SIZES
from elevator.rules.ladder import require_dealable, require_players
from elevator.rules.names import look_of, read_name
from elevator.rules.pack import largest_hand, require_pack
from elevator.rules.presets import MAX_ROUNDS, PLAYERS_WITH_REAL_CARDS
from elevator.rules.text import Text
from elevator.scorepad import commands as c
from elevator.scorepad import events as ev
from elevator.scorepad.meanwhile import require_unchanged_since
from elevator.scorepad.merging import conflict
from elevator.scorepad.pad import Pad
from elevator.scorepad.rounds import already_scored, rewritten
from elevator.scorepad.sheet import (
    Absence,
    Row,
    Sheet,
    adjustment,
    require_player,
    too_few_players,
)


def decide(pad: Pad, command: c.PadCommand) -> Sequence[ev.PadEvent]:
    events = _events(pad, command)
    if isinstance(command, c.Rearrangement) and command.seen is not None:
        require_unchanged_since(command.seen, pad, events)
    return events


def last_events(pad: Pad) -> list[ev.PadEvent]:
    """A deleted scorepad still leads to its next game, because a group finds that game through it."""
    return [ev.PlayedAgain(pad.next_code), Deleted()] if pad.next_code else [Deleted()]


def _events(pad: Pad, command: c.PadCommand) -> Sequence[ev.PadEvent]:
    sheet = pad.sheet
    if isinstance(command, c.WriteBid | c.SetDealer | c.Adjust | c.SitOut | c.Rename | c.SwapNames):
        require_player(sheet.names, command.player)
    if isinstance(command, c.Score) and command.was and command.round > len(sheet.rows):
        return [_round_after_the_end(sheet, command, command.was.cards)]
    if isinstance(command, c.RowCommand):
        old = _row(sheet, command.round)
        row = rewritten(sheet, old, command)
        return [ev.RowWritten(command.round, row)] if row != old else []
    match command:
        case c.Adjust(player=player, points=points, reason=reason):
            return [ev.Adjusted(adjustment(player, points, reason, sheet.last_scored))]
        case c.SetLadder(round=number, sizes=sizes):
            return [_new_ladder(sheet, number, sizes)]
        case c.SeatLatecomer(round=number, name=name, after=after):
            require_player(sheet.names, after)
            require_players(len(sheet.names) + 1, real_cards=True)
            _require_to_come(sheet, number)
            return _with_hands_that_fit(
                sheet, number, ev.Arrived(read_name(name, sheet.names), after, number)
            )
        case c.SitOut(round=number, player=player, out=out, for_good=for_good):
            _require_to_come(sheet, number)
            last = number if out and not for_good else None
            return _with_hands_that_fit(sheet, number, ev.SatOut(Absence(player, number, last, out)))
        case c.Reseat(seating=seating):
            if sorted(seating) != sorted(sheet.seating):
                raise Malformed("bad_seating", Text("A seating has every player once."))
            return [] if tuple(seating) == sheet.seating else [ev.Reseated(tuple(seating))]
        case c.Rename(player=player, name=name, was=was):
            if was is not None and sheet.names[player] not in (was, name):
                text = Text("Another pen renamed {was} to {name}.", was=was, name=sheet.names[player])
                raise Refusal("conflict", text)
            name = read_name(name, sheet.others_than(player))
            return [] if name == sheet.names[player] else [ev.Renamed(player, name)]
        case c.SwapNames(player=player, other=other, was=was):
            require_player(sheet.names, other)
            if player == other or sheet.names[other] == was:
                return []
            return [ev.Renamed(player, sheet.names[other]), ev.Renamed(other, sheet.names[player])]
        case c.Undo(entry=entry):
            _require_undoable(pad, entry)
            return [ev.Undone(entry)]
        case c.Redo(entry=entry):
            if entry != pad.redoable:
                text = Text("That can no longer be redone, because of what was written after it.")
                raise Refusal("cannot_redo", text)
            return [ev.Redone(entry)]
        case Delete():
            return last_events(pad)


def _require_undoable(pad: Pad, entry: int) -> None:
    if any(each.id == entry and each.undone for each in pad.entries):
        raise Refusal("cannot_undo", Text("That is already undone."))
    if entry not in pad.undoable():
        text = Text("That can no longer be undone, because of what was written after it.")
        raise Refusal("cannot_undo", text)
    without = pad.sheet_without(entry)
    _require_two_in_every_round(without)
    for player, name in enumerate(without.names):
        if name != pad.sheet.names[player] and look_of(name) in map(look_of, without.others_than(player)):
            raise Refusal("name_taken", Text("That would leave two players called {name}.", name=name))


def _round_after_the_end(sheet: Sheet, command: c.Score, cards: int) -> ev.RestWritten:
    """Its sender still had this round on their sheet, so it was really played."""
    number = command.round
    if not command.overrule:
        raise conflict(number, Text("Another pen ended the game before this round."))
    longer = ev.written(sheet, _new_ladder(sheet, number, [cards]))
    return ev.RestWritten(number, (rewritten(longer, longer.rows[-1], command),))


def _new_ladder(sheet: Sheet, number: int, sizes: list[int]) -> ev.RestWritten:
    _require_to_come(sheet, number)
    HAND_SIZES.read("ladder", [*sheet.sizes[: number - 1], *sizes])
    rest = _rest(sheet, number, list(map(Row, sizes)))
    changed = ev.written(sheet, rest)
    _require_two_in_every_round(changed)
    for each, cards in enumerate(sizes, number):
        players = len(changed.playing(each))
        require_dealable(cards, players, sheet.pack_size(players))
    return rest


def _with_hands_that_fit(sheet: Sheet, number: int, writing: ev.Writing) -> list[ev.Writing]:
    """The top of the ladder is cut off while the pack cannot deal it, and comes back when it can."""
    changed = ev.written(sheet, writing)
    _require_two_in_every_round(changed)
    rest: list[Row] = []
    endless = replace(changed, rows=changed.rows + (Row(1),) * MAX_ROUNDS)
    for row in sheet.rows[number - 1 :]:
        for cards in (row.cards,) if row.marks else row.full_sizes or (row.cards,):
            players = len(endless.playing(number + len(rest)))
            require_pack(sheet.rules, players)
            most = largest_hand(sheet.rules, players)
            if rest and rest[-1].cards == min(cards, most) and (rest[-1].full_sizes or cards > most):
                rest[-1] = replace(rest[-1], full_sizes=(*(rest[-1].full_sizes or (rest[-1].cards,)), cards))
            else:
                rest.append(Row(min(cards, most), full_sizes=(cards,) if cards > most else ()))
    if tuple(row.cards for row in rest) == sheet.sizes[number - 1 :]:
        return [writing]
    return [writing, _rest(sheet, number, rest)]


def _rest(sheet: Sheet, number: int, blanks: list[Row]) -> ev.RestWritten:
    """A round keeps its dealer, and all else if its hand size is the same."""
    rows = list(blanks)
    for place, (old, blank) in enumerate(zip(sheet.rows[number - 1 :], blanks, strict=False)):
        same = old.cards == blank.cards
        rows[place] = replace(old, full_sizes=blank.full_sizes) if same else replace(blank, dealer=old.dealer)
    return ev.RestWritten(number, tuple(rows))


def _row(sheet: Sheet, number: int) -> Row:
    if not 1 <= number <= len(sheet.rows):
        raise _no_such_round(number)
    return sheet.rows[number - 1]


def _require_to_come(sheet: Sheet, number: int) -> None:
    if not 1 <= number <= len(sheet.rows) + 1:
        raise _no_such_round(number)
    if number <= sheet.last_scored:
        raise already_scored(sheet.last_scored)


def _require_two_in_every_round(sheet: Sheet) -> None:
    if any(len(sheet.playing(number + 1)) < PLAYERS_WITH_REAL_CARDS[0] for number in range(len(sheet.rows))):
        raise too_few_players()


def _no_such_round(number: int) -> Refusal:
    return Refusal("no_such_round", Text("This game has no round {round}.", round=number))
