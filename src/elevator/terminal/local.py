"""A table against bots in this process. It is the server's own `Room`, on a database file of its own."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from elevator.rules.presets import Rules
from elevator.store.database import open_database
from elevator.store.sql import SqlStore
from elevator.tables.commands import AddBot, Command, Start
from elevator.tables.errors import NotFound
from elevator.tables.events import Event
from elevator.tables.hall import Hall
from elevator.tables.hints import HintView, view_of_hint
from elevator.tables.keys import key_of
from elevator.tables.node import Node
from elevator.tables.ports import SystemClock
from elevator.tables.room import Room
from elevator.tables.table import Table
from elevator.terminal.keyring import Keyring
from elevator.terminal.line import VIEW, Listener

Resume = Literal["any", "alike", "none"]

_LATEST = "local"


@dataclass(frozen=True)
class NewGame:
    name: str
    rules: Rules
    players: int
    level: str

    def is_played_at(self, table: Table) -> bool:
        return table.rules == self.rules and [seat.bot for seat in table.seats[1:]] == [self.level] * (
            self.players - 1
        )


class LocalLine:
    invitation: str | None = None

    def __init__(self, room: Room, token: str) -> None:
        self.room = room
        self._key = key_of(token)

    async def follow(self, listener: Listener) -> None:
        changed = asyncio.Event()
        with self.room.watched(self._key, changed.set):
            while True:
                changed.clear()
                listener.on_view(VIEW.validate_json(self.room.view(self._key)))
                await changed.wait()

    async def send(self, command: Command) -> None:
        await self.room.send(self._key, command)

    async def hint(self, turn: str) -> HintView:
        return view_of_hint(await self.room.hint(self._key, turn))


@asynccontextmanager
async def local_line(folder: Path, new: NewGame, resume: Resume, pace: float) -> AsyncIterator[LocalLine]:
    """`resume` says which unfinished game goes on in place of the new one."""
    keyring = Keyring(folder)
    with closing(SqlStore[Event](open_database(f"sqlite:///{folder / 'terminal.db'}"))) as store:
        node = Node(store, SystemClock())
        hall = Hall(store, node, pace)
        node.open()
        hall.open()
        try:
            kept = None if resume == "none" else await _unfinished(hall, keyring)
            wanted = kept and (resume == "any" or new.is_played_at(kept.room.table))
            yield kept if kept and wanted else await _begin(hall, keyring, new)
        finally:
            hall.close()
            await node.close()


async def _unfinished(hall: Hall, keyring: Keyring) -> LocalLine | None:
    code, _, token = (keyring.recall(_LATEST) or "").partition(" ")
    with suppress(NotFound):
        room = await hall.room(code)
        if room.table.phase != "finished" and room.table.seat_of(key_of(token)) is not None:
            return LocalLine(room, token)
    return None


async def _begin(hall: Hall, keyring: Keyring, new: NewGame) -> LocalLine:
    room, token = await hall.new_table(new.name, new.rules)
    line = LocalLine(room, token)
    for seat in range(1, new.players):
        await line.send(AddBot(seat, "add_bot", new.level))
    await line.send(Start(0, "start"))
    keyring.keep(_LATEST, f"{room.table.code} {token}")
    return line
