"""Who sits where: joining, bots, requests for a seat, and seats that change hands."""

from elevator.bots.levels import DEFAULT_LEVEL, require_level
from elevator.rules.errors import Malformed, Refusal
from elevator.rules.names import read_name
from elevator.rules.presets import MAX_PLAYERS
from elevator.rules.text import Text, Translate, quoted
from elevator.tables import events as ev
from elevator.tables.faces import new_bot
from elevator.tables.presence import Attendance
from elevator.tables.seats import Request
from elevator.tables.sentences import UNTIL_NEXT_DEAL
from elevator.tables.table import Table

MAX_REQUESTS = 7


def require_lobby(table: Table) -> None:
    if table.game is not None:
        raise Refusal(
            "game_started", Text("The game has already started, and this can only be done in the lobby.")
        )


def join(table: Table, name: str, key: str) -> list[ev.Event]:
    if table.game is not None:
        raise Refusal("game_started", Text("The game has already started. You can watch, or ask for a seat."))
    _require_room(table)
    return [ev.SeatAdded(read_name(name, table.names), key, None)]


def add_bot(table: Table, level: str, translate: Translate) -> list[ev.Event]:
    require_lobby(table)
    _require_room(table)
    require_level(level)
    name, face = new_bot(table.seats, translate)
    return [ev.SeatAdded(name, None, level, face=face)]


def set_face(table: Table, seat: int, face: str) -> list[ev.Event]:
    for other in table.seats:
        if other.face == face and other is not table.seats[seat]:
            raise Refusal("face_taken", Text("{name} already has that face.", name=other.name))
    return [ev.FaceChosen(seat, face)]


def remove(table: Table, sender: int, name: str, translate: Translate) -> list[ev.Event]:
    seat = _seat_named(table, name)
    if seat == sender:
        raise Refusal("own_seat", Text("You cannot remove yourself from the table."))
    if table.game is None:
        return [ev.SeatRemoved(seat)]
    if table.game.finished:
        raise Refusal("game_over", Text("The game is over. Go back to the lobby to change the players."))
    if table.seats[seat].bot:
        raise Refusal("game_started", Text("A bot cannot be removed once the game has started."))
    name, face = new_bot(table.seats, translate)
    return [ev.SeatHanded(seat, name, None, DEFAULT_LEVEL, face=face)]


def move_seat(table: Table, name: str, to: int) -> list[ev.Event]:
    require_lobby(table)
    _require_seat(table, to)
    return [ev.SeatMoved(_seat_named(table, name), to)]


def stand_in(table: Table, sender: int, seat: int, attendance: Attendance) -> list[ev.Event]:
    table.started_game()
    _require_seat(table, seat)
    held = table.seats[seat]
    if held.bot or held.away:
        raise Refusal("already_a_bot", Text("A bot is already playing for {name}.", name=held.name))
    if seat != sender and table.waits:
        raise Refusal("table_waits", Text("This table waits for people, so the seat stays theirs."))
    if seat != sender and attendance.here[seat]:
        raise _still_here(held.name)
    return [ev.AwayChanged(seat, "stepped_away" if seat == sender else "absent")]


def come_back(table: Table, seat: int) -> list[ev.Event]:
    require_dealt_in(table, seat)
    return [ev.AwayChanged(seat, None)] if table.seats[seat].away else []


def back_for_new_game(table: Table, attendance: Attendance) -> list[ev.Event]:
    """Stepping away lasts for one game. Whoever is still gone gets their seat back just by returning."""
    stepped_away = (number for number, seat in enumerate(table.seats) if seat.away == "stepped_away")
    return [ev.AwayChanged(seat, None if attendance.here[seat] else "absent") for seat in stepped_away]


def require_dealt_in(table: Table, seat: int) -> None:
    if table.waits_for_deal(seat):
        raise Refusal("not_dealt_in", UNTIL_NEXT_DEAL)


def reclaim(table: Table, key: str) -> list[ev.Event]:
    """Gives a seat back to a person who has returned, if it was lent or a bot held it in their absence."""
    if (lent := table.lent_seat_of(key)) is not None:
        return [ev.SeatTakenBack(lent, key)]
    seat = table.seat_of(key)
    return [ev.AwayChanged(seat, None)] if seat is not None and table.seats[seat].away == "absent" else []


def request_seat(table: Table, seat: int, name: str, key: str) -> list[ev.Event]:
    """A bot's seat is asked for under a new name. A person's is asked back, and keeps its name."""
    _require_seat(table, seat)
    wanted = table.seats[seat]
    request = ev.SeatRequested(seat, read_name(name, table.names) if wanted.bot else wanted.name, key)
    if len(table.requests) >= MAX_REQUESTS:
        return [ev.RequestDeclined(table.requests[0].id), request]
    return [request]


def withdraw(table: Table, key: str | None) -> list[ev.Event]:
    return [ev.RequestDeclined(request.id) for request in table.requests if request.key == key]


def answer(table: Table, request_id: int, grant: bool) -> list[ev.Event]:
    request = _request(table, request_id)
    if not grant:
        return [ev.RequestDeclined(request.id)]
    # Somebody else may have sat down under this name since it was asked for.
    read_name(request.name, (name for seat, name in enumerate(table.names) if seat != request.seat))
    return [ev.SeatHanded(request.seat, request.name, request.key, None)]


def lend(table: Table, request_id: int, attendance: Attendance) -> list[ev.Event]:
    """An acting host's grant. It may be their own request, so it must not show them a person's hand."""
    request = _request(table, request_id)
    if table.seats[request.seat].bot:
        return answer(table, request_id, grant=True)
    if attendance.here[request.seat]:
        raise _still_here(request.name)
    lent = ev.SeatLent(request.seat, request.key)
    in_a_round = table.phase in ("bidding", "playing")
    return [lent, ev.AwayChanged(request.seat, "until_next_deal")] if in_a_round else [lent]


def _request(table: Table, request_id: int) -> Request:
    request = next((each for each in table.requests if each.id == request_id), None)
    if request is None:
        raise Refusal("no_such_request", Text("That request is no longer waiting."))
    return request


def _still_here(name: str) -> Refusal:
    return Refusal("still_here", Text("{name} is still here, so the seat stays theirs.", name=name))


def _require_room(table: Table) -> None:
    if table.full:
        raise Refusal("table_full", Text("This table is full: it seats {most}.", most=MAX_PLAYERS))


def _require_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.seats):
        raise Malformed("no_such_seat", Text("There is no seat {seat} at this table.", seat=quoted(seat)))


def _seat_named(table: Table, name: str) -> int:
    if name not in table.names:
        raise Refusal("no_such_seat", Text("Nobody at this table is called {name}.", name=quoted(name)))
    return table.names.index(name)
