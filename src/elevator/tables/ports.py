"""What tables need from the outside world: somewhere to keep changes, and the time."""

import asyncio
import time
from collections.abc import Callable, Sequence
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

    async def claim_due(self, before: float, until: float) -> Sequence[str]:
        """The codes of tables with work due `before`, which nobody else is offered `until` then."""


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], None]) -> Alarm: ...


class SystemClock:
    def now(self) -> float:
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later(when - self.now(), callback)
