"""A game as a file, and the finished table that such a file opens as."""

from dataclasses import asdict

from elevator.bots.levels import LEVELS
from elevator.rules.names import read_names
from elevator.rules.record import record_of
from elevator.rules.replay import BadRecord, parsed_record, read_record, steps_of
from elevator.rules.text import Text
from elevator.tables import events as ev
from elevator.tables.table import Played

MAX_BYTES = 1024 * 1024
MOST_MOVES = 5_000
"""They are stored as one change, which holds up the other tables while it is applied."""


def exported(played: Played) -> dict[str, object]:
    """The game record, with the level of each seat that was a bot's."""
    return asdict(record_of(played.game, played.names)) | {"bots": [seat.bot for seat in played.seats]}


def imported(data: bytes, key: str) -> list[ev.Event]:
    """The key gets the first person's seat. A game that stops short is ended on its scored rounds."""
    if len(data) > MAX_BYTES:
        raise BadRecord(Text("A game record can be at most 1 MB."))
    record = parsed_record(data)
    if _is_a_sheet(record):
        text = Text("This is a score sheet, with no cards in it. Open it under Keep score with real cards.")
        raise BadRecord(text)
    game, names = read_record(record)
    if not game.scored_rounds:
        raise BadRecord(Text("No round is finished yet."))
    if sum(game.players * (each.cards + 1) for each in game.scored_rounds) > MOST_MOVES:
        raise BadRecord(Text("A game of more than {most} moves cannot be opened.", most=MOST_MOVES))
    bots = _bots_in(record.get("bots"), game.players)
    host = bots.index(None)
    events: list[ev.Event] = [ev.RulesChosen(game.rules)]
    for seat, name in enumerate(read_names(names)):
        events.append(ev.SeatAdded(name, key if seat == host else None, bots[seat]))
    events += [ev.HostNamed(host), ev.GameStarted(game.rules, game.ladder, game.first_dealer, guided=False)]
    for each in game.scored_rounds:
        events += [each.deal, *(step.fact for step in steps_of(each))]
    if not game.finished:
        events.append(ev.LadderShortened(host, game.ladder[: len(game.sheet)], ends_now=True))
    return events


def _is_a_sheet(record: object) -> bool:
    return isinstance(record, dict) and "adjustments" in record


def _bots_in(written: object, players: int) -> list[str | None]:
    """A record from elsewhere names no bots."""
    if written is None:
        return [None] * players
    if not isinstance(written, list) or len(written) != players or None not in written:
        raise BadRecord(Text("bots needs an entry for each seat, and null for at least one."))
    return [level if level is None or level in LEVELS else "regular" for level in written]
