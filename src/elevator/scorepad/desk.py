"""Opens scorepads, and finds them again."""

from weakref import WeakValueDictionary

import orjson

from elevator.rules.house_rules import read_rounds
from elevator.rules.text import Text, Translate, quoted
from elevator.scorepad.commands import PadCommand
from elevator.scorepad.decide import decide
from elevator.scorepad.events import PadEvent, PadOpened
from elevator.scorepad.pad import Pad
from elevator.scorepad.view import view_of_pad
from elevator.sheets.sheet import Sheet
from elevator.tables.errors import UnknownCode, Unproven
from elevator.tables.journal import Journal, open_log
from elevator.tables.keys import PAD_CODE_LENGTHS, is_code, key_of, new_token
from elevator.tables.node import Node
from elevator.tables.ports import Store


class OpenPad(Journal[Pad, PadEvent]):
    def __init__(self, code: str, store: Store[PadEvent], node: Node) -> None:
        super().__init__(Pad(code), store, node)
        self._views: dict[tuple[str | None, Translate], bytes] = {}

    def view(self, key: str | None, translate: Translate) -> bytes:
        """As JSON, which all who follow the pad share."""
        if (key, translate) not in self._views:
            self._views[key, translate] = orjson.dumps(view_of_pad(self.state, key, translate))
        return self._views[key, translate]

    def _announce(self) -> None:
        self._views.clear()
        super()._announce()

    def check(self, key: str | None) -> None:
        self.require_kept()
        if key and key != self.state.opened.key:
            raise Unproven("bad_token", Text("This token is not the pen of this scorepad."))

    async def send(self, key: str | None, command: PadCommand) -> None:
        self.check(key)
        if key is None:
            raise Unproven("no_pen", Text("Only whoever holds the pen can write on this scorepad."))
        await self.commit(lambda pad: decide(pad, command), (key, command.id))


class Desk:
    def __init__(self, store: Store[PadEvent], node: Node) -> None:
        self._store = store
        self._node = node
        # Nothing on a pad happens by itself, so it stays in memory only while somebody has it open.
        self._open: WeakValueDictionary[str, OpenPad] = WeakValueDictionary()

    async def new_pad(self, sheet: Sheet, notes_trump: bool) -> tuple[str, str]:
        """Its code, and its pen's token."""
        read_rounds("ladder", [row.cards for row in sheet.rows])
        token = new_token()
        opened = PadOpened(key_of(token), sheet, notes_trump)
        return await open_log(self._store, self._node.clock, [opened], PAD_CODE_LENGTHS), token

    async def pad(self, code: str) -> OpenPad:
        code = code.upper()
        pad = self._open.setdefault(code, OpenPad(code, self._store, self._node))
        if is_code(code, PAD_CODE_LENGTHS):
            await pad.catch_up()
        if not pad.state.version:
            text = Text("There is no scorepad with the code {code}.", code=quoted(code))
            raise UnknownCode("no_such_pad", text, code)
        self._node.followers[code] = pad
        pad.require_kept()
        return pad
