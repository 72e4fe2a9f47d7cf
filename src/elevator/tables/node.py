"""What all the logs open in one process share, and how they keep up with other processes."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Protocol
from weakref import WeakValueDictionary

from elevator.tables.chores import Chores
from elevator.tables.errors import Unavailable
from elevator.tables.ports import Alarm, Clock, Store, Wire
from elevator.tables.presence import Sightings

log = logging.getLogger(__name__)

_POLL_EVERY = 2.0


class Follower(Protocol):
    @property
    def version(self) -> int: ...

    async def catch_up(self) -> None: ...


class Node:
    def __init__(self, store: Store[Any], clock: Clock, wire: Wire | None = None) -> None:
        self.clock = clock
        self.chores = Chores()
        self.sightings = Sightings(clock, wire)
        self.followers: WeakValueDictionary[str, Follower] = WeakValueDictionary()
        self._store = store
        self._wire = wire
        self._alarms: dict[object, Alarm] = {}

    def open(self) -> None:
        if self._wire:
            self._wire.listen(self._heard_of, self.sightings.hear)
        self.repeat(self._poll, _POLL_EVERY)

    async def close(self) -> None:
        self.chores.closed = True
        for alarm in self._alarms.values():
            alarm.cancel()
        await self.chores.finish()

    async def check(self) -> None:
        """Raises `Unavailable` while the database does not answer."""
        await self._store.versions([""])

    def repeat(self, work: Callable[[], Awaitable[None]], seconds: float) -> None:
        """Now, and again that long after each time ends, so that none piles up behind a slow database."""

        async def once() -> None:
            try:
                await work()
            except Unavailable:
                pass  # The store has logged it.
            except Exception:
                log.exception("Routine work failed, and will be tried again")
            if not self.chores.closed:
                self._alarms[work] = self.clock.call_at(self.clock.now() + seconds, begin)

        def begin() -> None:
            self.chores.start(once())

        begin()

    def tell_changed(self, code: str, version: int) -> None:
        if self._wire:
            self._wire.tell_changed(code, version)

    def _heard_of(self, code: str, version: int) -> None:
        async def catch_up(follower: Follower) -> None:
            with suppress(Unavailable):  # The next poll tries again.
                await follower.catch_up()

        follower = self.followers.get(code)
        if follower and follower.version < version and not self.chores.closed:
            self.chores.start(catch_up(follower))

    async def _poll(self) -> None:
        """Finds the changes whose word was lost, or never sent."""
        self.sightings.forget_the_long_gone()
        if codes := list(self.followers):
            for code, version in (await self._store.versions(codes)).items():
                self._heard_of(code, version)
