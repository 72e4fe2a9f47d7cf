"""A round after a command that writes in it."""

from dataclasses import replace

from elevator.rules.errors import Malformed, Refusal
from elevator.rules.house_rules import HAND_SIZES
from elevator.rules.ladder import require_dealable
from elevator.rules.text import Text
from elevator.scorepad import commands as c
from elevator.scorepad.merging import Counts, conflict, merged, other_bid
from elevator.scorepad.sheet import Mark, Row, Sheet, require_in_range, scored_marks, with_streaks


def rewritten(sheet: Sheet, row: Row, command: c.RowCommand) -> Row:
    match command:
        case c.NoteTrump(trump=trump):
            return replace(row, trump=trump)
        case c.SetDealer(round=number, player=player):
            _require_in_play(sheet, number, player)
            return replace(row, dealer=player)
        case c.WriteBid():
            return _with_bid(sheet, row, command)
        case c.Score():
            return _scored(sheet, command.round, _counts(sheet, row, command))


def already_scored(number: int) -> Refusal:
    return Refusal("already_scored", Text("Round {round} is already scored.", round=number))


def _with_bid(sheet: Sheet, row: Row, command: c.WriteBid) -> Row:
    number, player, bid = command.round, command.player, command.bid
    now = Counts.on(row)
    if command.was is not None and player in now.bids:
        if bid in (now.bids[player], None if command.overrule else command.was):
            return row
        if now.bids[player] != command.was and not command.overrule:
            raise conflict(number, other_bid(sheet.names[player], now.bids[player], bid))
        if now.add_up:  # Another pen has scored the round, so this corrects it.
            return _scored(sheet, number, replace(now, bids=now.bids | {player: bid}))
    _require_in_play(sheet, number, player)
    require_in_range(sheet.names[player], bid, row.cards)
    marks = tuple(Mark(*each) for each in sorted((now.bids | {player: bid}).items()))
    return replace(_dealt(sheet, number), marks=marks)


def _counts(sheet: Sheet, row: Row, command: c.Score) -> Counts:
    """The lists may be too short, if their sender did not yet know of a latecomer."""
    # Somebody may have bid before they sat the round out.
    playing = sheet.playing(command.round)
    now = Counts.on(replace(row, marks=tuple(mark for mark in row.marks if mark.player in playing)))
    was = Counts.of(command.was) if command.was else now
    mine = Counts.of(
        c.Seen(was.cards if command.cards is None else command.cards, command.bids, command.took)
    )
    if mine.bids.keys() != mine.took.keys() or not len(command.took) == len(command.bids) <= len(sheet.names):
        raise Malformed("malformed", Text("The bids and the tricks need an entry for each player."))
    if not mine.add_up:
        return mine  # It is refused for its own fault, whatever other pens wrote.
    return merged(sheet.names, command.round, was, mine, now, bool(command.overrule))


def _scored(sheet: Sheet, number: int, counts: Counts) -> Row:
    results = {player: (bid, counts.took[player]) for player, bid in counts.bids.items()}
    if counts.cards != sheet.rows[number - 1].cards:
        HAND_SIZES.read("cards", [counts.cards])
        require_dealable(counts.cards, len(results), sheet.pack_size(len(results)))
    row = replace(_dealt(sheet, number), cards=counts.cards, marks=scored_marks(sheet, counts.cards, results))
    return with_streaks(sheet.rules.scoring, (*sheet.rows[: number - 1], row))[-1]


def _dealt(sheet: Sheet, number: int) -> Row:
    """The dealer is stored with the round's first bid, so that changes to other rounds cannot move it."""
    return replace(sheet.rows[number - 1], dealer=sheet.bidding_orders()[number - 1][-1])


def _require_in_play(sheet: Sheet, number: int, player: int) -> None:
    if sheet.rows[number - 1].scored:
        raise already_scored(number)
    if sheet.is_out(player, number):
        text = Text("{name} sits out round {round}.", name=sheet.names[player], round=number)
        raise Refusal("sitting_out", text)
