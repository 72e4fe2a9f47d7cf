"""Finds a table or a scorepad by its code, counting the codes that are wrong."""

from starlette.requests import HTTPConnection

from elevator.api.limits import address_of, limits_of
from elevator.api.services import services_of
from elevator.scorepad.desk import OpenPad
from elevator.tables.room import Room


async def find_room(client: HTTPConnection, code: str, key: str | None = None) -> Room:
    return await limits_of(client).look_up(
        address_of(client),
        lambda: services_of(client).hall.room(code),
        (lambda room: room.table.seat_of(key) is not None) if key else None,
    )


async def find_pad(client: HTTPConnection, code: str, key: str | None = None) -> OpenPad:
    return await limits_of(client).look_up(
        address_of(client),
        lambda: services_of(client).desk.pad(code),
        (lambda pad: pad.state.opened.key == key) if key else None,
    )
