"""Opens scorepads, and finds them again."""

from weakref import WeakValueDictionary

from elevator.rules.house_rules import read_rounds
from elevator.rules.text import Text, quoted
from elevator.scorepad.commands import PadCommand
from elevator.scorepad.decide import decide
from elevator.scorepad.events import PadEvent, PadOpened
from elevator.scorepad.pad import Pad
from elevator.sheets.sheet import Sheet
from elevator.tables.chores import Chores
from elevator.tables.errors import NotFound, Unproven
from elevator.tables.journal import Journal, open_log
from elevator.tables.keys import is_code, key_of, new_token
from elevator.tables.ports import Clock, Store

PAD_CODE_LENGTH = 6


class OpenPad(Journal[Pad, PadEvent]):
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
    def __init__(self, store: Store[PadEvent], clock: Clock, chores: Chores) -> None:
        self._store = store
        self._clock = clock
        self._chores = chores
        # Nothing on a pad happens by itself, so it stays in memory only while somebody has it open.
        self._open: WeakValueDictionary[str, OpenPad] = WeakValueDictionary()

    async def new_pad(self, sheet: Sheet, notes_trump: bool) -> tuple[str, str]:
        """Its code, and its pen's token."""
        read_rounds("ladder", [row.cards for row in sheet.rows])
        token = new_token()
        opened = PadOpened(key_of(token), sheet, notes_trump)
        return await open_log(self._store, self._clock, [opened], PAD_CODE_LENGTH), token

    async def pad(self, code: str) -> OpenPad:
        code = code.upper()
        pad = self._open.setdefault(code, OpenPad(Pad(code), self._store, self._clock, self._chores))
        if is_code(code, PAD_CODE_LENGTH):
            await pad.catch_up()
        if not pad.state.version:
            raise NotFound(
                "no_such_pad", Text("There is no scorepad with the code {code}.", code=quoted(code))
            )
        pad.require_kept()
        return pad
