"""What tables need from the outside world: somewhere to keep changes, word from other nodes, and the time."""

import asyncio
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Protocol

from elevator.tables.events import Change, E


class Conflict(Exception):
    """The table already has this version, or a change from this command."""


class Store(Protocol[E]):
    """Every method raises `Unavailable` when the storage fails."""

    async def append(self, code: str, change: Change[E], command: str | None, due_at: float | None) -> None:
        """Returns once the change is durable, or raises `Conflict`. Version 1 opens a log.

        A change that is `Deleted` also erases what the log held, and its reviews.
        """

    async def changes(self, code: str, after_version: int) -> Sequence[Change[E]]: ...

    async def has_command(self, code: str, command: str) -> bool: ...

    async def versions(self, codes: Collection[str]) -> Mapping[str, int]:
        """Of logs of any kind."""

    async def claim_due(self, before: float, until: float) -> Sequence[str]:
        """The codes of tables with work due `before`, which nobody else is offered `until` then."""


class Wire(Protocol):
    """Word between the nodes of one database. It may be lost, and nothing stored depends on it."""

    def listen(self, on_changed: Callable[[str, int], None], on_seen: Callable[[str], None]) -> None: ...

    def tell_changed(self, code: str, version: int) -> None: ...

    def tell_seen(self, key: str) -> None: ...


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], None]) -> Alarm: ...


class SystemClock:
    def now(self) -> float:
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Alarm:
        # The loop's timers count whole milliseconds, and must not ring early.
        delay = when - self.now()
        return asyncio.get_running_loop().call_later(delay + 0.001 if delay > 0 else 0, callback)
