"""Finds a table or a scorepad by its code, counting the codes that are wrong."""

from starlette.requests import HTTPConnection

from elevator.api.limits import address_of, limits_of
from elevator.api.services import services_of
from elevator.scorepad.service import LivePad
from elevator.tables.live_table import LiveTable


async def find_table(client: HTTPConnection, code: str, key: str | None = None) -> LiveTable:
    return await limits_of(client).look_up(
        address_of(client),
        lambda: services_of(client).tables.find(code),
        (lambda live: live.table.seat_of(key) is not None or live.table.lent_seat_of(key) is not None)
        if key
        else None,
    )


async def find_pad(client: HTTPConnection, code: str, key: str | None = None) -> LivePad:
    return await limits_of(client).look_up(
        address_of(client),
        lambda: services_of(client).scorepads.find(code),
        (lambda pad: pad.state.opened.key == key) if key else None,
    )
