"""All the tables that a server has open, and the rounds it makes to keep them moving."""

import asyncio
import logging

from elevator import metrics
from elevator.bots.levels import DEFAULT_LEVEL
from elevator.bots.thinker import Thinker
from elevator.rules.errors import Refusal
from elevator.rules.presets import Rules
from elevator.rules.text import Text, quoted
from elevator.tables import events as ev
from elevator.tables import lesson, play
from elevator.tables.errors import UnknownCode
from elevator.tables.journal import open_log, replayed
from elevator.tables.keys import TABLE_CODE_LENGTHS, is_code, key_of, new_token
from elevator.tables.names import bot_name, read_name
from elevator.tables.node import Node
from elevator.tables.ports import Store
from elevator.tables.practice import taking_over
from elevator.tables.room import Room
from elevator.tables.table import Played, Table

log = logging.getLogger(__name__)

_SWEEP_EVERY = 1.0
_OVERDUE_AFTER = 1.0
_LEASE = 5.0
_FORGET_AFTER = 120.0
_CALLED_AT_ONCE = 50


class Hall:
    def __init__(self, store: Store[ev.Event], node: Node, pace: float) -> None:
        self._store = store
        self._node = node
        self._pace = pace
        self._thinker = Thinker()
        self._rooms: dict[str, Room] = {}

    def open(self) -> None:
        self._node.repeat(self._call_the_roll, _SWEEP_EVERY)
        self._node.repeat(self._take_over_the_overdue, _SWEEP_EVERY)

    def close(self) -> None:
        self._thinker.close()

    async def new_table(self, name: str, rules: Rules, guided: bool = False) -> tuple[Room, str]:
        """A table with its host seated, and the host's token. A guided one starts at once."""
        token = new_token()
        names = [read_name(name, ())]
        events: list[ev.Event] = [ev.RulesChosen(rules), ev.SeatAdded(names[0], key_of(token), None)]
        if guided:
            while len(names) < lesson.PLAYERS:
                names.append(bot_name(names))
                events.append(ev.SeatAdded(names[-1], None, DEFAULT_LEVEL))
            events += play.start_lesson()
        return await self._open_table(events, token)

    async def practice_table(self, played: Played, number: int, step: int) -> tuple[Room, str]:
        token = new_token()
        return await self._open_table(taking_over(played, number, step, key_of(token)), token)

    async def _open_table(self, events: list[ev.Event], token: str) -> tuple[Room, str]:
        room = await self.room(await open_log(self._store, self._node.clock, events, TABLE_CODE_LENGTHS))
        await room.arrive(key_of(token))
        return room, token

    async def room(self, code: str) -> Room:
        """A table with every change that has been acknowledged, here or by another node."""
        code = code.upper()
        room = self._rooms.get(code)
        if room is None:
            changes = await self._store.changes(code, 0) if is_code(code) else ()
            if not changes or changes[-1].events == (ev.Deleted(),):
                text = Text("There is no table with the code {code}.", code=quoted(code))
                raise UnknownCode("no_such_table", text, code)
            table = await replayed(Table(code), changes)
            room = self._rooms.setdefault(
                code, Room(code, self._store, self._node, self._thinker, self._pace)
            )
            self._node.followers[code] = room
            if not room.version:
                room.take_charge(table.version)
            room.advance(table)
        else:
            room.last_used = self._node.clock.now()
            await room.catch_up()
        room.require_kept()
        return room

    async def _call_the_roll(self) -> None:
        """It needs no database, and so goes on while that is slow."""
        now = self._node.clock.now()
        for count, (code, room) in enumerate(list(self._rooms.items()), 1):
            if count % _CALLED_AT_ONCE == 0:  # A long roll must not hold up the moves.
                await asyncio.sleep(0)
            room.call_the_roll()
            if not room.watchers and now - room.last_used > _FORGET_AFTER:
                room.stop_alarm()
                del self._rooms[code]
        metrics.TABLES.set(len(self._rooms))

    async def _take_over_the_overdue(self) -> None:
        """Work that nobody is doing, as after a restart or the death of a node."""
        now = self._node.clock.now()
        for code in await self._store.claim_due(now - _OVERDUE_AFTER, now + _LEASE):
            try:
                room = await self.room(code)
                room.take_charge(room.version)
            except Refusal:
                continue  # It is offered again when the lease ends, unless it was deleted.
            except Exception:
                log.exception("A table could not be read", extra={"table": code})
