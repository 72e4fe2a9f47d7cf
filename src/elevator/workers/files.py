"""Makes and reads files in a low-priority process, one at a time, so that they cannot slow the tables."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from elevator.bots.processes import stop_pool, worker_pool
from elevator.eventlog.errors import Unavailable
from elevator.rules.text import Text

T = TypeVar("T")

LONGEST_QUEUE = 30
_STOP_WHEN_IDLE_FOR = 600.0


class FileWorker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, work: Callable[[], T]) -> T:
        """The work, its result and any refusal are pickled."""
        if self._waiting >= LONGEST_QUEUE:
            text = Text("{most} files are already waiting. Try again in a moment.", most=LONGEST_QUEUE)
            raise Unavailable("unavailable", text)
        self._waiting += 1
        if self._idle:
            self._idle.cancel()
        try:
            self._pool = self._pool or worker_pool(1, background=True)
            return await asyncio.wrap_future(self._pool.submit(work))
        except (OSError, BrokenExecutor) as error:  # A workbook, for one, needs room on the disk.
            if isinstance(error, BrokenExecutor):
                self.close()
            cause = error.strerror if isinstance(error, OSError) else type(error).__name__
            text = Text("The server cannot make this file just now: {cause}.", cause=cause)
            raise Unavailable("unavailable", text) from error
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._idle = asyncio.get_running_loop().call_later(_STOP_WHEN_IDLE_FOR, self.close)

    def close(self) -> None:
        """The process starts again when it is next needed."""
        if self._pool:
            stop_pool(self._pool)
            self._pool = None
