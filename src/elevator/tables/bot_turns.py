"""Asks for one table's bot moves and hints, once for each turn.

A bot thinks during its pause, not after it, so that a forced card comes no sooner than a hard one.
"""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Generic, Protocol, TypeVar

from elevator.bots.levels import DEFAULT_LEVEL
from elevator.coach.answers import Hint
from elevator.eventlog.tasks import BackgroundTasks
from elevator.rules.moves import Move
from elevator.rules.view import RoundView
from elevator.tables.game import lesson
from elevator.tables.game.fixed import Replies
from elevator.tables.table import Table

T = TypeVar("T")


class Bots(Protocol):
    def prepare(self, level: str) -> None:
        """Starts loading what this level needs."""

    async def move(self, level: str, view: RoundView) -> Move: ...

    async def hint(self, view: RoundView, seat: int) -> Hint:
        """Raises `Unavailable` while the coach cannot answer."""


class _OnceATurn(Generic[T]):
    def __init__(self, tasks: BackgroundTasks) -> None:
        self._tasks = tasks
        self._started: dict[tuple[str, int], asyncio.Task[T]] = {}

    def task(self, turn: str, seat: int, work: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Task[T]:
        """Starts the work, unless it has been started for this turn and seat and has not failed."""
        task = self._started.get((turn, seat))
        if task is None or (task.done() and task.exception()):
            self._started = {asked: each for asked, each in self._started.items() if asked[0] == turn}
            self._started[turn, seat] = task = self._tasks.start(work())
        return task


class BotTurns:
    def __init__(self, bots: Bots, replies: Replies | None, tasks: BackgroundTasks) -> None:
        """Only a server has challenges, and so `replies`."""
        self._bots = bots
        self._replies = replies
        self._moves = _OnceATurn[Move](tasks)
        self._hints = _OnceATurn[Hint](tasks)

    def prepare(self, table: Table) -> None:
        """Lets the table's levels, and the coach, load while people are still in the lobby."""
        for seat in table.seats:
            if seat.bot:
                self._bots.prepare(seat.bot)
        if table.hints and len(table.seats) > 1 and table.phase != "finished":
            self._bots.prepare("expert")

    def move(self, table: Table, seat: int) -> asyncio.Task[Move]:
        return self._moves.task(table.turn, seat, lambda: self._choose(table, seat))

    async def hint(self, view: RoundView, turn: str, seat: int) -> Hint:
        return await asyncio.shield(self._hints.task(turn, seat, lambda: self._bots.hint(view, seat)))

    async def _choose(self, table: Table, seat: int) -> Move:
        current, level = table.started(), table.seats[seat].bot
        if table.kind == "guided":
            return lesson.next_step(current.game).move
        view = current.game.round.view(seat)
        if level and current.fixed and self._replies:
            return await self._replies.reply(current.fixed.challenge, level, view)
        return await self._bots.move(level or DEFAULT_LEVEL, view)
