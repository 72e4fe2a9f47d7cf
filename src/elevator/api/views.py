"""Views as JSON. What several viewers share is encoded once.

The caches are keyed by the state itself, which never changes, so they cannot go stale.
"""

from dataclasses import fields
from functools import lru_cache

import orjson

from elevator.rules.presets import Rules
from elevator.rules.text import Translate
from elevator.scorepad.pad import Pad
from elevator.scorepad.view import view_of_pad
from elevator.tables.permissions import Rights
from elevator.tables.seating.state import Seating
from elevator.tables.settings.state import Settings
from elevator.tables.table import Table
from elevator.tables.view.build import Shared, own_part, seats_and_settings, shared_by, shared_part

# A change goes to all of its watchers at about the same time, so few states need to be remembered.
_REMEMBERED = 128
_TABLES_REMEMBERED = 2048


def table_json(table: Table, key: str | None, rights: Rights, translate: Translate) -> bytes:
    """A `TableView`."""
    seat = table.seating.seat_of(key)
    shared, shared_table, shared_game = _encoded_shared_part(table, shared_by(table, seat), translate)
    own = _members(own_part(table, shared, seat, key, rights, translate))
    if shared.game is None:
        return b"{%b,%b}" % (shared_table, own)
    # The own part ends with its `game`, to which the shared game's members are added.
    return b"{%b,%b,%b}}" % (shared_table, own.removesuffix(b"}"), shared_game)


@lru_cache(_REMEMBERED)
def pad_json(pad: Pad, pen: bool, translate: Translate) -> bytes:
    """A `PadView`."""
    view = view_of_pad(pad, pen, translate)
    members = {field.name: getattr(view, field.name) for field in fields(view)}
    # No other thread runs during one call of orjson, so the lists that can be long are encoded item by item.
    for name in ("notes", "adjustments"):
        members[name] = orjson.Fragment(b"[%b]" % b",".join([orjson.dumps(each) for each in members[name]]))
    return orjson.dumps(members)


@lru_cache(_REMEMBERED)
def _encoded_shared_part(table: Table, seat: int | None, translate: Translate) -> tuple[Shared, bytes, bytes]:
    shared = shared_part(table, seat, translate)
    lasting = _encoded_seats_and_settings(table.seating, table.settings, table.rules, table.hints)
    game = _members(shared.game) if shared.game else b""
    return shared, b"%b,%b" % (lasting, _members(shared.table)), game


@lru_cache(_TABLES_REMEMBERED)
def _encoded_seats_and_settings(seating: Seating, settings: Settings, rules: Rules, hints: bool) -> bytes:
    return _members(seats_and_settings(seating, settings, rules, hints))


def _members(part: object) -> bytes:
    """A JSON object without its braces."""
    return orjson.dumps(part)[1:-1]
