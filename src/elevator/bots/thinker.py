"""Moves for a table's bots, without ever holding up the server or the game."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import TypeVar

from elevator.bots.levels import NET_LEVELS, bot_for, warm_up
from elevator.bots.workers import stop_pool, worker_pool
from elevator.rules.legality import Move
from elevator.rules.view import RoundView

log = logging.getLogger(__name__)

T = TypeVar("T")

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
                return await self.ask(partial(_choose, level, view))
            except Exception as error:
                log.warning("A %s bot moved in place of %s: %s", FALLBACK, level, cause_of(error))
                level = FALLBACK
        return _choose(level, view)

    def close(self) -> None:
        if self._pool:
            stop_pool(self._pool)
            self._pool = None

    async def ask(self, question: Callable[[], T], wait_to_load: float = 0) -> T:
        """Raises whatever stops the worker from answering in good time."""
        self.prepare("expert")
        if wait_to_load and self._pool:
            await asyncio.wait([asyncio.wrap_future(self._warming)], timeout=wait_to_load)
        if self._pool is None:
            raise _Busy("its worker could not be started")
        if not self._warming.done():
            raise _Busy("its kernel is still being loaded or compiled")
        if self._waiting >= LONGEST_QUEUE:
            raise _Busy("too many bots are thinking")
        self._waiting += 1
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._pool.submit(question)), PATIENCE)
        except BrokenExecutor:
            self.close()
            raise
        finally:
            self._waiting -= 1


class _Busy(Exception):
    pass


def cause_of(error: Exception) -> str:
    """Only the kind of an unexpected error: its message might hold cards."""
    return str(error) if isinstance(error, _Busy) else type(error).__name__


def _choose(level: str, view: RoundView) -> Move:
    return bot_for(level)(view, SystemRandom())
