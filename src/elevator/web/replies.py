"""What the server sends back, apart from views and records."""

from collections.abc import Mapping
from dataclasses import dataclass

import orjson
from starlette.responses import Response

from elevator.tables.room import Room


@dataclass(frozen=True)
class Admitted:
    code: str
    seat: int | None
    """Null while a request for a seat waits for the host."""
    token: str


@dataclass(frozen=True)
class PresenceView:
    here: tuple[bool, ...]
    host: int
    """Who acts as host now."""
    seconds_left: float | None
    """On the turn timer."""


def presence_of(room: Room) -> PresenceView:
    attendance = room.attendance
    return PresenceView(attendance.here, attendance.host, room.seconds_left)


def json_reply(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(
        orjson.dumps(content), status, {"Cache-Control": "no-store", **(headers or {})}, "application/json"
    )
