"""A bot thinks during its pause, not after it, so that a forced card comes no sooner than a hard one."""

import asyncio
import logging
from functools import partial

from elevator.bots.levels import DEFAULT_LEVEL
from elevator.bots.thinker import LONGEST_QUEUE, Swamped, Thinker, cause_of
from elevator.coach.hint import Hint, hint_for
from elevator.rules.legality import Move
from elevator.rules.text import Text
from elevator.rules.view import RoundView
from elevator.tables import lesson
from elevator.tables.chores import Chores
from elevator.tables.due import Due
from elevator.tables.errors import Unavailable
from elevator.tables.table import Table

log = logging.getLogger(__name__)

_HINT_WAITS_TO_LOAD = 5.0


class Thoughts:
    def __init__(self, thinker: Thinker, chores: Chores) -> None:
        self._thinker = thinker
        self._chores = chores
        self._latest: dict[tuple[str, int], asyncio.Task[Move]] = {}
        self._hints: dict[tuple[str, int], asyncio.Task[Hint]] = {}

    def prepare(self, table: Table) -> None:
        """Lets the table's levels, and the coach, load while people are still in the lobby."""
        for seat in table.seats:
            if seat.bot:
                self._thinker.prepare(seat.bot)
        if table.hints and len(table.seats) > 1 and table.phase != "finished":
            self._thinker.prepare("expert")

    async def hint(self, view: RoundView, turn: str, seat: int) -> Hint:
        """Thought out once a turn, however often it is asked for."""
        hint = self._hints.get((turn, seat))
        if hint is None or (hint.done() and hint.exception()):
            self._hints = {asked: each for asked, each in self._hints.items() if asked[0] == turn}
            self._hints[turn, seat] = hint = self._chores.start(self._coach(view, seat))
        return await asyncio.shield(hint)

    async def _coach(self, view: RoundView, seat: int) -> Hint:
        try:
            return await self._thinker.ask(partial(hint_for, view, seat), wait_to_load=_HINT_WAITS_TO_LOAD)
        except Exception as error:
            log.warning("No hint could be given", extra={"cause": cause_of(error)})
            if isinstance(error, Swamped):
                text = Text(
                    "{most} hints and bots’ moves are already waiting. Ask again in a moment.",
                    most=LONGEST_QUEUE,
                )
                raise Unavailable("unavailable", text) from None
            raise Unavailable("unavailable", Text("The coach is not ready. Ask again in a moment.")) from None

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
