"""A bot thinks during its pause, not after it, so that a forced card comes no sooner than a hard one."""

import asyncio

from elevator.bots.levels import DEFAULT_LEVEL
from elevator.bots.thinker import Thinker
from elevator.rules.legality import Move
from elevator.tables import lesson
from elevator.tables.chores import Chores
from elevator.tables.due import Due
from elevator.tables.table import Table


class Thoughts:
    def __init__(self, thinker: Thinker, chores: Chores) -> None:
        self._thinker = thinker
        self._chores = chores
        self._latest: dict[tuple[str, int], asyncio.Task[Move]] = {}

    def prepare(self, table: Table) -> None:
        """Lets the table's levels load while people are still in the lobby."""
        for seat in table.seats:
            if seat.bot:
                self._thinker.prepare(seat.bot)

    def begin(self, table: Table, due: Due) -> None:
        if due.seat is not None and table.seats[due.seat].bot:
            self._thought(table, due.seat)

    async def move(self, table: Table, due: Due) -> Move | None:
        """None when it is a deal that is due."""
        return None if due.seat is None else await self._thought(table, due.seat)

    def _thought(self, table: Table, seat: int) -> asyncio.Task[Move]:
        thought = self._latest.get((table.turn, seat))
        if thought is None or (thought.done() and thought.exception()):
            thought = self._chores.start(self._think(table, seat))
            self._latest = {(table.turn, seat): thought}
        return thought

    async def _think(self, table: Table, seat: int) -> Move:
        game = table.started_game()
        if table.guided:
            return lesson.next_step(game).move
        return await self._thinker.move(table.seats[seat].bot or DEFAULT_LEVEL, game.round.view(seat))
