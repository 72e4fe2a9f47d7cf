"""Reviews games in the background, a round at a time, in a low-priority process."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Protocol

from elevator.bots.processes import stop_pool, worker_pool
from elevator.coach.review import RoundReview, review_round
from elevator.eventlog.errors import Unavailable
from elevator.rules.game import Game
from elevator.rules.text import Text

log = logging.getLogger(__name__)

LONGEST_QUEUE = 20


class ReviewStore(Protocol):
    async def reviewed(self, code: str, game: int) -> Sequence[RoundReview]:
        """The game's first rounds, as far as they have been reviewed."""

    async def keep(self, code: str, game: int, number: int, review: RoundReview) -> bool:
        """The first review of a round stands. If the table was deleted, it stores nothing and is False."""


class ReviewWorker:
    def __init__(self, store: ReviewStore) -> None:
        self._store = store
        self._pool: ProcessPoolExecutor | None = None
        self._running: dict[tuple[str, int], asyncio.Task[None]] = {}

    async def rounds_of(
        self, code: str, number: int, game: Game, before_starting: Callable[[], None]
    ) -> Sequence[RoundReview]:
        """The rounds reviewed so far. It starts the review of the rest, unless that is running."""
        running = (code, number) in self._running  # A review that ends during the read must not restart.
        done = await self._store.reviewed(code, number)
        if len(done) < len(game.sheet) and not running and (code, number) not in self._running:
            if len(self._running) >= LONGEST_QUEUE:
                text = Text("{most} reviews are already waiting. Try again in a moment.", most=LONGEST_QUEUE)
                raise Unavailable("unavailable", text)
            before_starting()
            self._running[code, number] = asyncio.create_task(self._review(code, number, game, len(done)))
        return done

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        self._stop_worker()

    async def _review(self, code: str, number: int, game: Game, first: int) -> None:
        try:
            for place, played in enumerate(game.scored_rounds[first:], first):
                self._pool = self._pool or worker_pool(1, background=True)
                review = await asyncio.wrap_future(self._pool.submit(review_round, played))
                if not await self._store.keep(code, number, place + 1, review):
                    return
        except Exception as error:  # Only its type is logged, because its message might hold cards.
            fields = {"table": code, "cause": type(error).__name__}
            log.warning("A review stopped, and goes on when asked again", extra=fields)
            self._stop_worker()
        finally:
            del self._running[code, number]
            if not self._running:  # An idle worker would hold over 100 MB.
                self._stop_worker()

    def _stop_worker(self) -> None:
        if self._pool:
            stop_pool(self._pool)
            self._pool = None
