"""All the tables that a server has open, and the rounds it makes to keep them moving."""

import logging

from elevator.bots.levels import DEFAULT_LEVEL
from elevator.bots.thinker import Thinker
from elevator.rules.presets import Rules
from elevator.rules.text import Text, quoted
from elevator.tables import events as ev
from elevator.tables import lesson, play
from elevator.tables.chores import Chores
from elevator.tables.errors import NotFound, Unavailable
from elevator.tables.journal import open_log
from elevator.tables.keys import is_code, key_of, new_token
from elevator.tables.names import bot_name, read_name
from elevator.tables.ports import Alarm, Clock, Store
from elevator.tables.practice import taking_over
from elevator.tables.room import Room
from elevator.tables.table import Played

log = logging.getLogger(__name__)

_SWEEP_EVERY = 1.0
_OVERDUE_AFTER = 1.0
_LEASE = 5.0
_FORGET_AFTER = 600.0


class Hall:
    def __init__(self, store: Store[ev.Event], clock: Clock, pace: float) -> None:
        self.clock = clock
        self.chores = Chores()
        self._store = store
        self._pace = pace
        self._thinker = Thinker()
        self._rooms: dict[str, Room] = {}
        self._next_sweep: Alarm | None = None

    def open(self) -> None:
        self.chores.start(self._sweep()).add_done_callback(lambda _done: self._plan_sweep())

    def _plan_sweep(self) -> None:
        """Only after the last one, so that sweeps cannot pile up behind a slow database."""
        if not self.chores.closed:
            self._next_sweep = self.clock.call_at(self.clock.now() + _SWEEP_EVERY, self.open)

    async def close(self) -> None:
        if self._next_sweep:
            self._next_sweep.cancel()
        self.chores.closed = True
        await self.chores.finish()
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
        room = await self.room(await open_log(self._store, self.clock, events))
        await room.arrive(key_of(token))
        return room, token

    async def room(self, code: str) -> Room:
        """A table with every change that has been acknowledged, here or by another process."""
        code = code.upper()
        room = self._rooms.get(code)
        if room is None:
            changes = await self._store.changes(code, 0) if is_code(code) else ()
            if not changes or changes[-1].events == (ev.Deleted(),):
                raise NotFound(
                    "no_such_table", Text("There is no table with the code {code}.", code=quoted(code))
                )
            room = self._rooms.setdefault(
                code, Room(code, self._store, self.clock, self.chores, self._thinker, self._pace)
            )
            room.apply(changes)
        else:
            room.last_used = self.clock.now()
            await room.catch_up()
        room.require_kept()
        return room

    async def _sweep(self) -> None:
        now = self.clock.now()
        for code, room in list(self._rooms.items()):
            room.take_attendance()
            if not room.watchers and now - room.last_used > _FORGET_AFTER:
                room.stop_alarm()
                del self._rooms[code]
        try:
            # Work that nobody is doing, as after a restart. Opening its room sets its alarm.
            for code in await self._store.claim_due(now - _OVERDUE_AFTER, now + _LEASE):
                await self.room(code)
        except Unavailable as error:
            log.warning("Could not look for overdue tables: %s", error.__cause__)
