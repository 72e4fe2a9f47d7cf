"""A game as a file, and the table that such a file opens as."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date, datetime, time, timedelta
from typing import Any, TypeVar, cast, get_args

from elevator.bots.levels import DEFAULT_LEVEL, LEVELS
from elevator.results.header import GameHeader, GameKind, day_of, id_of
from elevator.results.tenure import SeatTenure
from elevator.rules.game import Game
from elevator.rules.names import read_name, read_names
from elevator.rules.presets import MAX_ROUNDS
from elevator.rules.record import record_of, saved_game
from elevator.rules.replay import BadRecord, cannot_hold, facts_of, parsed_record, read_field, read_record
from elevator.rules.text import Text
from elevator.tables.events import Event
from elevator.tables.game import lesson
from elevator.tables.game.dealing import new_game, next_deal
from elevator.tables.game.decide import ended
from elevator.tables.game.events import SavedGameOpened
from elevator.tables.game.state import Played
from elevator.tables.seating.events import HostNamed, SeatAdded
from elevator.tables.settings.state import RulesChosen

T = TypeVar("T")

MAX_BYTES = 1024 * 1024
_KINDS = [kind for kind in get_args(GameKind) if kind != "scorepad"]
_YEARS = range(1971, 3000)
_LARGEST_COUNT = 1_000_000


def exported(played: Played, with_round_in_play: bool) -> dict[str, object]:
    """The game record, with how the game was played. The round in play would show every hand."""
    game, header = played.game, played.at_table.header
    shows_all = with_round_in_play and not game.finished
    record = saved_game(game, played.names) if shows_all else asdict(record_of(game, played.names))
    return record | {
        "id": header.id,
        "kind": header.kind,
        "date": header.date,
        "at": header.at,
        "finished": game.finished,
        "counts": played.counting().counts,
        "planned_rounds": header.planned_rounds,
        "taken_back": header.taken_back,
        "bots": [seat.bot for seat in played.seats],
        "hints_taken": played.at_table.hints_taken,
        "tenures": list(map(_written_tenures, played.at_table.tenures)),
    }


def _written_tenures(tenures: Sequence[SeatTenure]) -> list[list[object]]:
    """A name is written only where it changes, which keeps the longest game's file within `MAX_BYTES`."""
    names_before = [None, *(each.name for each in tenures)]
    return [
        [*each.since, each.stand_in, *([] if each.name == before else [each.name])]
        for each, before in zip(tenures, names_before, strict=False)
    ]


@dataclass(frozen=True)
class SavedGame:
    header: GameHeader
    names: list[str]
    bots: list[str | None]
    rounds_scored: int
    events: tuple[Event, ...]

    def opening(self, keys: Sequence[str]) -> list[Event]:
        """The first events of its table. Each person gets one of the keys, and the first is the host."""
        unused = iter(keys)
        seats = (
            SeatAdded(name, None if bot else next(unused), bot)
            for name, bot in zip(self.names, self.bots, strict=True)
        )
        return [*seats, HostNamed(self.bots.index(None)), *self.events]


def read_saved_game(data: bytes, now: float) -> SavedGame:
    """A plain game record, which has no `kind`, is dated `now` and ended on its scored rounds."""
    if len(data) > MAX_BYTES:
        raise BadRecord(Text("A game record can be at most 1 MB."))
    record = parsed_record(data)
    if isinstance(record, dict) and "adjustments" in record:
        text = Text("This is a score sheet, with no cards in it. Open it under Keep score with real cards.")
        raise BadRecord(text)
    game, typed_names = read_record(record)
    is_plain = record.get("kind") is None
    if is_plain and not game.scored_rounds:
        raise BadRecord(Text("No round is finished yet."))
    names, bots = read_names(typed_names), _bots_in(record, game.players)
    finished = game.finished or _optional(record, "finished", is_plain)
    header = _header_in(record, game, names, finished, now)
    if not game.rounds:
        game = new_game(game.rules, game.players, header.kind)
        game = game.after(next_deal(game, header.kind))
    tenures, hints_taken = _tenures_in(record, names), _hints_in(record, game.players)
    events: list[Event] = [
        RulesChosen(game.rules),
        SavedGameOpened(
            game.rules, game.ladder, game.first_dealer, header, facts_of(game), tenures, hints_taken
        ),
    ]
    if finished and not game.finished:
        events.append(ended(game, bots.index(None)))
    return SavedGame(header, names, bots, len(game.sheet), tuple(events))


def _header_in(
    record: Mapping[str, Any], game: Game, names: list[str], finished: bool, now: float
) -> GameHeader:
    kind = _optional(record, "kind", "online")
    if kind not in _KINDS:
        raise cannot_hold("kind", kind)
    if kind == "guided" and not (finished or lesson.is_followed_by(game)):
        kind = "practice"  # The advice would be for other cards.
    if kind in ("challenge", "daily") and not finished:
        kind = "practice"  # Its other deals are not in the file.
    at, day = _time_in(record, now)
    described = json.dumps(asdict(record_of(game, names)))
    return GameHeader(
        id=_optional(record, "id", "")[:32].encode(errors="replace").decode() or id_of(described),
        kind=cast(GameKind, kind),
        at=at,
        date=day,
        planned_rounds=max(len(game.ladder), _count(record, "planned_rounds", MAX_ROUNDS)),
        taken_back=_count(record, "taken_back", _LARGEST_COUNT),
        saved_as_uncounted=not _optional(record, "counts", True) and finished,
    )


def _time_in(record: Mapping[str, Any], now: float) -> tuple[float, str]:
    """The `date` decides. The exact time is kept only if it can be on that day, in some time zone."""
    if (written := _optional(record, "date", "")) == "":
        return now, day_of(now)
    try:
        day = date.fromisoformat(written)
    except ValueError:
        day = date.min
    if day.year not in _YEARS:
        raise BadRecord(Text("date must be a day such as 2027-01-31."))
    noon, at = datetime.combine(day, time(12)).timestamp(), record.get("at")
    slack = timedelta(days=2).total_seconds()
    is_on_the_day = isinstance(at, int | float) and noon - slack < at < noon + slack
    return cast(float, at) if is_on_the_day else noon, day.isoformat()


def _bots_in(record: Mapping[str, Any], players: int) -> list[str | None]:
    """A record from elsewhere names no bots."""
    if (written := record.get("bots")) is None:
        return [None] * players
    if not isinstance(written, list) or len(written) != players or None not in written:
        raise BadRecord(Text("bots needs an entry for each seat, and null for at least one."))
    return [level if level is None or level in LEVELS else DEFAULT_LEVEL for level in written]


def _hints_in(record: Mapping[str, Any], players: int) -> tuple[int, ...]:
    taken = _by_seat(record, "hints_taken", [0] * players)
    if not all(type(each) is int and 0 <= each <= _LARGEST_COUNT for each in taken):
        raise cannot_hold("hints_taken", taken)
    return tuple(taken)


def _tenures_in(record: Mapping[str, Any], names: list[str]) -> tuple[tuple[SeatTenure, ...], ...]:
    return tuple(map(_read_tenures, _by_seat(record, "tenures", [[[1, 0, False, name]] for name in names])))


def _read_tenures(written: object) -> tuple[SeatTenure, ...]:
    tenures: list[SeatTenure] = []
    for each in written if isinstance(written, list) else ():
        match each:
            case [int(number), int(trick), bool(stand_in), str(name)]:
                tenure = SeatTenure(read_name(name, ()), stand_in, (number, trick))
            case [int(number), int(trick), bool(stand_in)] if tenures:
                tenure = SeatTenure(tenures[-1].name, stand_in, (number, trick))
            case _:
                raise cannot_hold("tenures", each)
        is_in_order = tenure.since > tenures[-1].since if tenures else tenure.since == (1, 0)
        if not is_in_order or not 0 <= trick <= MAX_ROUNDS or number > MAX_ROUNDS:
            raise cannot_hold("tenures", each)
        tenures.append(tenure)
    if not tenures:
        raise cannot_hold("tenures", written)
    return tuple(tenures)


def _by_seat(record: Mapping[str, Any], name: str, default: list[Any]) -> list[Any]:
    if len(entries := _optional(record, name, default)) != len(default):
        text = Text("{name} needs an entry for each of the {seats} seats.", name=name, seats=len(default))
        raise BadRecord(text)
    return entries


def _count(record: Mapping[str, Any], name: str, most: int) -> int:
    if not 0 <= (count := _optional(record, name, 0)) <= most:
        raise cannot_hold(name, count)
    return count


def _optional(record: Mapping[str, Any], name: str, default: T) -> T:
    return default if record.get(name) is None else cast(T, read_field(record, name, type(default)))
