"""Moves for a table's bots, without ever holding up the server or the game."""

import asyncio
import logging
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import active_children
from random import SystemRandom

from elevator.bots.levels import NET_LEVELS, bot_for, warm_up
from elevator.bots.workers import worker_pool
from elevator.rules.legality import Move
from elevator.rules.view import RoundView

log = logging.getLogger(__name__)

FALLBACK = "regular"
PATIENCE = 2.5
LONGEST_QUEUE = 10


class Thinker:
    """The net's levels think in a worker process, which starts when a table first needs it."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._warming: Future[None] = Future()
        self._waiting = 0

    def prepare(self, level: str) -> None:
        if level in NET_LEVELS and self._pool is None:
            with suppress(OSError):  # With no process to be had, the cheaper level plays on.
                pool = worker_pool(1)
                self._warming, self._pool = pool.submit(warm_up, "expert"), pool

    async def move(self, level: str, view: RoundView) -> Move:
        if level in NET_LEVELS:
            try:
                return await self._ask_worker(level, view)
            except Exception as error:
                log.warning("A %s bot moved in place of %s: %s", FALLBACK, level, _cause(error))
                if isinstance(error, BrokenExecutor):
                    self.close()
                level = FALLBACK
        return _choose(level, view)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None
            for worker in active_children():  # One that is compiling would hold up the exit.
                worker.kill()

    async def _ask_worker(self, level: str, view: RoundView) -> Move:
        self.prepare(level)
        if self._pool is None:
            raise _Busy("its worker could not be started")
        if not self._warming.done():
            raise _Busy("its kernel is still being loaded or compiled")
        if self._waiting >= LONGEST_QUEUE:
            raise _Busy("too many bots are thinking")
        self._waiting += 1
        try:
            return await asyncio.wait_for(
                asyncio.wrap_future(self._pool.submit(_choose, level, view)), PATIENCE
            )
        finally:
            self._waiting -= 1


class _Busy(Exception):
    pass


def _cause(error: Exception) -> str:
    """Only the kind of an unexpected error: its message might hold cards."""
    return str(error) if isinstance(error, _Busy) else type(error).__name__


def _choose(level: str, view: RoundView) -> Move:
    return bot_for(level)(view, SystemRandom())
