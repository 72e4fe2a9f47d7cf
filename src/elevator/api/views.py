"""Views as JSON. What several viewers share is encoded once.

The caches are keyed by the state itself, which never changes, so they cannot go stale.
"""

from functools import lru_cache

import orjson

from elevator.rules.text import Translate
from elevator.scorepad.pad import Pad
from elevator.scorepad.view import view_of_pad
from elevator.tables.table import Table
from elevator.tables.view import own_part, public_part

# A change goes to all of its watchers at about the same time, so few states need to be remembered.
_REMEMBERED = 128


def table_json(table: Table, key: str | None, translate: Translate) -> bytes:
    """A `TableView`."""
    public, public_game = _public_members(table, translate)
    own, own_game = own_part(table, key, translate)
    game = b"{%b,%b}" % (public_game, _members(own_game)) if own_game else b"null"
    return b'{%b,%b,"game":%b}' % (public, _members(own), game)


@lru_cache(_REMEMBERED)
def pad_json(pad: Pad, pen: bool, translate: Translate) -> bytes:
    """A `PadView`."""
    return orjson.dumps(view_of_pad(pad, pen, translate))


@lru_cache(_REMEMBERED)
def _public_members(table: Table, translate: Translate) -> tuple[bytes, bytes]:
    public, game = public_part(table, translate)
    return _members(public), _members(game) if game else b""


def _members(part: object) -> bytes:
    """A JSON object without its braces."""
    return orjson.dumps(part)[1:-1]
