"""What the logs in one process share, and how they keep up with other processes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

from elevator.eventlog.errors import Damaged, Unavailable
from elevator.eventlog.interfaces import Clock, NodeBus, Store, Timer
from elevator.eventlog.sightings import Sightings
from elevator.eventlog.tasks import BackgroundTasks

log = logging.getLogger(__name__)

T = TypeVar("T")

_POLL_EVERY = 2.0


class Follower(Protocol):
    @property
    def version(self) -> int: ...

    async def catch_up(self) -> None: ...


class Node:
    def __init__(
        self, store: Store, clock: Clock, bus: NodeBus | None = None, executor: Executor | None = None
    ) -> None:
        """Long computations run in the `executor`, if there is one."""
        self._executor = executor
        self.store = store
        self.clock = clock
        self.tasks = BackgroundTasks()
        self.sightings = Sightings(clock, bus)
        self.followers: WeakValueDictionary[str, Follower] = WeakValueDictionary()
        """The logs in memory, by code."""
        self._bus = bus
        self._timers: dict[object, Timer] = {}

    def open(self) -> None:
        if self._bus:
            self._bus.listen(self._on_changed, self.sightings.seen_elsewhere)
        self.repeat(self._poll, _POLL_EVERY)

    async def close(self) -> None:
        self.tasks.closed = True
        for timer in self._timers.values():
            timer.cancel()
        await self.tasks.finish()

    async def check(self) -> None:
        """Raises `Unavailable` while the database does not answer."""
        await self.store.versions([""])

    async def compute(self, work: Callable[[], T], long: bool = True) -> T:
        """Keeps long work from holding up every other log. The work must use only immutable values."""
        if long and self._executor:
            return await asyncio.get_running_loop().run_in_executor(self._executor, work)
        return work()

    def repeat(self, work: Callable[[], Awaitable[None]], seconds: float) -> None:
        """Runs now, and then so many seconds after each run ends, so that slow runs never pile up."""

        async def once() -> None:
            try:
                await work()
            except Unavailable:
                pass  # The store has logged it.
            except Exception:
                log.exception("Routine work failed, and will be tried again")
            if not self.tasks.closed:
                self._timers[work] = self.clock.call_at(self.clock.now() + seconds, begin)

        def begin() -> None:
            self.tasks.start(once())

        begin()

    def publish_changed(self, code: str, version: int) -> None:
        if self._bus:
            self._bus.publish_changed(code, version)

    def _on_changed(self, code: str, version: int) -> None:
        async def catch_up(follower: Follower) -> None:
            with suppress(Unavailable, Damaged):  # It has been logged, and the next poll tries again.
                await follower.catch_up()

        follower = self.followers.get(code)
        if follower and follower.version < version and not self.tasks.closed:
            self.tasks.start(catch_up(follower))

    async def _poll(self) -> None:
        """A message on the bus can be missed, so each node also compares versions with the store."""
        self.sightings.forget_old()
        if codes := list(self.followers):
            for code, version in (await self.store.versions(codes)).items():
                self._on_changed(code, version)
