"""Bots' moves and the coach's hints, without ever holding up the server or the game."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import TypeVar

from elevator import metrics
from elevator.bots.levels import NET_LEVELS
from elevator.bots.players import bot_for, warm_up
from elevator.bots.processes import stop_pool, worker_pool
from elevator.coach.answers import Grade, Hint
from elevator.coach.grading import grade_of
from elevator.coach.hint import hint_for
from elevator.eventlog.errors import Unavailable
from elevator.rules.moves import Move
from elevator.rules.text import Text
from elevator.rules.view import RoundView

log = logging.getLogger(__name__)

T = TypeVar("T")

FALLBACK = "regular"
PATIENCE = 2.5
_COACH_PATIENCE = 25.0
"""No cheaper level can stand in for the coach, and a small computer needs seconds for a large hand."""
LONGEST_QUEUE = 8
"""This counts searches only. A move by the net alone takes a millisecond, so any number may wait."""
_WAITS_TO_LOAD = 5.0
_HUNG_AFTER = 30.0


class BotWorker:
    """The net's levels think in a worker process, which starts when a table first needs it."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._warming: Future[None] = Future()
        self._searches = 0
        self._silent_since: float | None = None
        self._closed = False

    def prepare(self, level: str) -> None:
        if level in NET_LEVELS and self._pool is None and not self._closed:
            with suppress(OSError):  # If no process can be started, the fallback level moves.
                pool = worker_pool(1)
                self._warming, self._pool = pool.submit(warm_up, "expert"), pool

    async def move(self, level: str, view: RoundView) -> Move:
        by, cause = level, None
        if level == "expert" and self._searches >= LONGEST_QUEUE:
            by, cause = "strong", _cause_of(Overloaded())
        try:
            question = partial(_choose, by, view)
            ask = self._search if by == "expert" else self._answer
            move = await ask(question, PATIENCE) if by in NET_LEVELS else question()
        except Exception as error:
            by, cause, move = FALLBACK, _cause_of(error), _choose(FALLBACK, view)
        metrics.BOT_MOVES.labels(level, by).inc()
        if cause:
            log.warning("A %s bot moved in place of %s: %s", by, level, cause)
        return move

    async def own_move(self, level: str, view: RoundView) -> Move:
        """No other level stands in, so this raises `Unavailable` while the level cannot move."""
        question = partial(_choose, level, view)
        if level not in NET_LEVELS:
            return question()
        return await self._patiently(self._search if level == "expert" else self._answer, question)

    async def hint(self, view: RoundView, seat: int) -> Hint:
        return await self._patiently(self._search, partial(hint_for, view, seat))

    async def grade(self, view: RoundView, seat: int, move: Move) -> Grade:
        return await self._patiently(self._search, partial(grade_of, view, seat, move))

    async def _patiently(
        self, ask: Callable[[Callable[[], T], float], Awaitable[T]], question: Callable[[], T]
    ) -> T:
        self.prepare("expert")
        if self._pool and not self._warming.done():
            with suppress(Exception):  # What went wrong shows when the worker is asked.
                await asyncio.wait_for(asyncio.shield(asyncio.wrap_future(self._warming)), _WAITS_TO_LOAD)
        try:
            return await ask(question, _COACH_PATIENCE)
        except Exception as error:
            log.warning("The coach or a challenge's bot could not answer", extra={"cause": _cause_of(error)})
            text = Text("The coach is not ready. Ask again in a moment.")
            if isinstance(error, Overloaded):
                text = Text(
                    "{most} hints and bots’ moves are already waiting. Ask again in a moment.",
                    most=LONGEST_QUEUE,
                )
            raise Unavailable("unavailable", text) from None

    def close(self) -> None:
        self._closed = True
        self._stop_worker()

    async def _search(self, search: Callable[[], T], patience: float) -> T:
        """Raises whatever stops the worker from answering in good time."""
        if self._searches >= LONGEST_QUEUE:
            raise Overloaded
        self._searches += 1
        try:
            return await self._answer(search, patience)
        finally:
            self._searches -= 1

    async def _answer(self, question: Callable[[], T], patience: float) -> T:
        self.prepare("expert")
        if (pool := self._pool) is None:
            raise _Busy("its worker could not be started")
        if not self._warming.done():
            raise _Busy("its kernel is still being loaded or compiled")
        try:
            answer = await asyncio.wait_for(asyncio.wrap_future(pool.submit(question)), patience)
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


class Overloaded(_Busy):
    def __init__(self) -> None:
        super().__init__("too many bots are thinking")


def _cause_of(error: Exception) -> str:
    """An unexpected error is named by its type alone, because its message might hold cards."""
    return str(error) if isinstance(error, _Busy) else type(error).__name__


def _choose(level: str, view: RoundView) -> Move:
    return bot_for(level)(view, SystemRandom())
