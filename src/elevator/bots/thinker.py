"""Moves for a table's bots, without ever holding up the server or the game."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import TypeVar

from elevator import metrics
from elevator.bots.levels import NET_LEVELS, bot_for, warm_up
from elevator.bots.workers import stop_pool, worker_pool
from elevator.rules.legality import Move
from elevator.rules.view import RoundView

log = logging.getLogger(__name__)

T = TypeVar("T")

FALLBACK = "regular"
PATIENCE = 2.5
LONGEST_QUEUE = 8
"""Of searches. The net alone takes a millisecond, so any number of its moves may wait behind them."""
_HUNG_AFTER = 30.0


class Thinker:
    """The net's levels think in a worker process, which starts when a table first needs it."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._warming: Future[None] = Future()
        self._searches = 0
        self._silent_since: float | None = None
        self._closed = False

    def prepare(self, level: str) -> None:
        if level in NET_LEVELS and self._pool is None and not self._closed:
            with suppress(OSError):  # With no process to be had, the cheaper level plays on.
                pool = worker_pool(1)
                self._warming, self._pool = pool.submit(warm_up, "expert"), pool

    async def move(self, level: str, view: RoundView) -> Move:
        by, cause = level, None
        if level == "expert" and self._searches >= LONGEST_QUEUE:
            by, cause = "strong", cause_of(Swamped())
        try:
            question = partial(_choose, by, view)
            ask = self.ask if by == "expert" else self._answer
            move = await ask(question) if by in NET_LEVELS else question()
        except Exception as error:
            by, cause, move = FALLBACK, cause_of(error), _choose(FALLBACK, view)
        metrics.BOT_MOVES.labels(level, by).inc()
        if cause:
            log.warning("A %s bot moved in place of %s: %s", by, level, cause)
        return move

    def close(self) -> None:
        self._closed = True
        self._stop_worker()

    async def ask(self, search: Callable[[], T], wait_to_load: float = 0) -> T:
        """Raises whatever stops the worker from answering in good time."""
        self.prepare("expert")
        if wait_to_load and self._pool and not self._warming.done():
            with suppress(Exception):  # What went wrong shows when the worker is asked.
                await asyncio.wait_for(asyncio.shield(asyncio.wrap_future(self._warming)), wait_to_load)
        if self._searches >= LONGEST_QUEUE:
            raise Swamped
        self._searches += 1
        try:
            return await self._answer(search)
        finally:
            self._searches -= 1

    async def _answer(self, question: Callable[[], T]) -> T:
        self.prepare("expert")
        if (pool := self._pool) is None:
            raise _Busy("its worker could not be started")
        if not self._warming.done():
            raise _Busy("its kernel is still being loaded or compiled")
        try:
            answer = await asyncio.wait_for(asyncio.wrap_future(pool.submit(question)), PATIENCE)
        except (BrokenExecutor, TimeoutError) as error:
            self._silent_since = self._silent_since or time.monotonic()
            hung = time.monotonic() - self._silent_since > _HUNG_AFTER
            if pool is self._pool and (hung or isinstance(error, BrokenExecutor)):
                self._stop_worker()
            raise
        self._silent_since = None
        return answer

    def _stop_worker(self) -> None:
        if self._pool:
            stop_pool(self._pool)
        self._pool = self._silent_since = None


class _Busy(Exception):
    pass


class Swamped(_Busy):
    def __init__(self) -> None:
        super().__init__("too many bots are thinking")


def cause_of(error: Exception) -> str:
    """Only the kind of an unexpected error: its message might hold cards."""
    return str(error) if isinstance(error, _Busy) else type(error).__name__


def _choose(level: str, view: RoundView) -> Move:
    return bot_for(level)(view, SystemRandom())
