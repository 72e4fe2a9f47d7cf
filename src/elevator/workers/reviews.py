"""Reviews games in the background, a round at a time, in a low-priority process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from elevator.bots.processes import stop_pool, worker_pool
from elevator.coach.review import RoundReview, review_round
from elevator.eventlog.errors import TooMany, Unavailable
from elevator.rules.errors import Refusal
from elevator.rules.game import Game
from elevator.rules.round import Round
from elevator.rules.text import Text
from elevator.workers.backlog import Backlog

log = logging.getLogger(__name__)

LONGEST_QUEUE = 20
MOST_FOR_A_SENDER = 5
_RETRY_AFTER = 10
COST_OF_A_CLASSIC_GAME = 10_000
"""For four players. See `cost_of`."""


def cost_of(played: Round) -> int:
    """Each card that was played is judged by playing out the rest, so the time goes with their square."""
    return (played.cards * played.players) ** 2


class Budget(Protocol):
    """What one sender may have reviewed. Both methods can refuse."""

    def require(self) -> None: ...

    def spend(self, cost: int, /) -> None: ...


@dataclass
class _Job:
    sender: str
    budget: Budget
    game: Game
    done: int
    spent: int = 0
    is_awaited: bool = True
    """False for a game from the backlog, which is reviewed only while no other is waiting."""


@dataclass(frozen=True)
class Later:
    """A game to review some time. It is read only when its turn comes."""

    sender: str
    budget: Budget
    read: Callable[[], Awaitable[Game]]


class ReviewStore(Protocol):
    async def reviewed(self, code: str, game: int) -> Sequence[RoundReview]:
        """The game's first rounds, as far as they have been reviewed."""

    async def keep(self, code: str, game: int, number: int, review: RoundReview) -> bool:
        """The first review of a round stands. If the table was deleted, it stores nothing and is False."""


class ReviewWorker:
    def __init__(self, store: ReviewStore) -> None:
        self._store = store
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: dict[tuple[str, int], _Job] = {}
        """By table and game."""
        self._backlog = Backlog[tuple[str, int], Later]()
        self._working: asyncio.Task[None] | None = None

    async def rounds_of(
        self, code: str, number: int, game: Game, sender: str, budget: Budget
    ) -> Sequence[RoundReview]:
        """The rounds reviewed so far. It starts the review of the rest, unless that is running."""
        running = self._is_awaited(code, number)  # A review that ends during the read must not restart.
        done = await self._store.reviewed(code, number)
        if len(done) < len(game.sheet) and not running and not self._is_awaited(code, number):
            self._require_room(sender)
            budget.require()
            self._jobs[code, number] = _Job(sender, budget, game, len(done))
            self._keep_working()
        return done

    async def whole_or_later(
        self, code: str, number: int, rounds: int, later: Later
    ) -> Sequence[RoundReview] | None:
        """The review of all of a game's rounds. Until there is one, the game waits in the backlog."""
        if (code, number) in self._jobs or (code, number) in self._backlog:
            return None
        if len(done := await self._store.reviewed(code, number)) >= rounds:
            return done
        self._backlog.add(later.sender, (code, number), later)
        self._keep_working()
        return None

    def close(self) -> None:
        if self._working:
            self._working.cancel()
        self._stop_worker()

    def _is_awaited(self, code: str, number: int) -> bool:
        return (job := self._jobs.get((code, number))) is not None and job.is_awaited

    def _keep_working(self) -> None:
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._take_turns())

    def _require_room(self, sender: str) -> None:
        if sum(job.sender == sender and job.is_awaited for job in self._jobs.values()) >= MOST_FOR_A_SENDER:
            text = Text("One address can have {most} reviews waiting.", most=MOST_FOR_A_SENDER)
            raise TooMany("too_many_reviews", text, _RETRY_AFTER)
        if len(self._jobs) >= LONGEST_QUEUE:
            text = Text("{most} reviews are already waiting. Try again in a moment.", most=LONGEST_QUEUE)
            raise Unavailable("unavailable", text)

    async def _take_turns(self) -> None:
        while self._jobs or self._backlog:
            if not self._jobs:
                await self._begin(*self._backlog.pop())
                continue
            job = self._jobs[next_up := min(self._jobs, key=self._served_so_far)]
            # Somebody may have asked for a game from the backlog meanwhile, and then it goes on as theirs.
            if not await self._review_a_round(*next_up) and self._jobs[next_up] is job:
                del self._jobs[next_up]
        self._stop_worker()  # An idle worker would hold over 100 MB.

    async def _begin(self, which: tuple[str, int], later: Later) -> None:
        with suppress(Refusal):  # It joins the backlog again when it is next asked for.
            later.budget.require()
            game, done = await later.read(), len(await self._store.reviewed(*which))
            if done < len(game.sheet):
                self._jobs.setdefault(which, _Job(later.sender, later.budget, game, done, is_awaited=False))

    def _served_so_far(self, which: tuple[str, int]) -> tuple[bool, int, int]:
        """The sender who has had least goes next, with their review that has had least."""
        job = self._jobs[which]
        senders = (
            each.spent for each in self._jobs.values() if each.sender == job.sender and each.is_awaited
        )
        return not job.is_awaited, sum(senders), job.spent

    async def _review_a_round(self, code: str, number: int) -> bool:
        """Whether the review goes on. One that stops starts again when it is next asked for."""
        job = self._jobs[code, number]
        played = job.game.scored_rounds[job.done]
        try:
            job.budget.spend(cost_of(played))
            self._pool = self._pool or worker_pool(1, background=True)
            review = await asyncio.wrap_future(self._pool.submit(review_round, played))
            job.done, job.spent = job.done + 1, job.spent + cost_of(played)
            return await self._store.keep(code, number, job.done, review) and job.done < len(job.game.sheet)
        except TooMany:
            return False
        except Exception as error:  # Only its type is logged, because its message might hold cards.
            fields = {"table": code, "cause": type(error).__name__}
            log.warning("A review stopped, and goes on when asked again", extra=fields)
            self._stop_worker()
            return False

    def _stop_worker(self) -> None:
        if self._pool:
            stop_pool(self._pool)
            self._pool = None
