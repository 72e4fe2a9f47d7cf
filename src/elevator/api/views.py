"""Views as JSON. What several viewers share is encoded once.

The caches are keyed by the state itself, which never changes, so they cannot go stale.
"""

from functools import lru_cache

import orjson

from elevator.rules.text import Translate
from elevator.scorepad.pad import Pad
from elevator.scorepad.view import view_of_pad
from elevator.tables.table import Table
from elevator.tables.view import Public, own_part, public_part

# A change goes to all of its watchers at about the same time, so few states need to be remembered.
_REMEMBERED = 128


def table_json(table: Table, key: str | None, translate: Translate) -> bytes:
    """A `TableView`."""
    public, public_table, public_game = _encoded_public_part(table, translate)
    own, own_game = own_part(table, public, key, translate)
    game = b"{%b,%b}" % (public_game, _members(own_game)) if own_game else b"null"
    return b'{%b,%b,"game":%b}' % (public_table, _members(own), game)


@lru_cache(_REMEMBERED)
def pad_json(pad: Pad, pen: bool, translate: Translate) -> bytes:
    """A `PadView`."""
    return orjson.dumps(view_of_pad(pad, pen, translate))


@lru_cache(_REMEMBERED)
def _encoded_public_part(table: Table, translate: Translate) -> tuple[Public, bytes, bytes]:
    public = public_part(table, translate)
    return public, _members(public.table), _members(public.game) if public.game else b""


def _members(part: object) -> bytes:
    """A JSON object without its braces."""
    return orjson.dumps(part)[1:-1]
