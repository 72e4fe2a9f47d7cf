"""Adds up the reviews of somebody's games, and has those that lack one reviewed in the background."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest

from elevator.coach.review import COSTLIEST
from elevator.eventlog.node import Node
from elevator.history.summary import Summary
from elevator.progress.habits import HabitView, costliest
from elevator.progress.levels import LEVELS
from elevator.progress.losses import Loss, Rate, losses_in, rate_of
from elevator.results.header import day_of
from elevator.rules.game import Game
from elevator.rules.text import Translate
from elevator.tables.live_table import stored_game
from elevator.workers.reviews import Budget, Later, ReviewWorker

MOST_GAMES = 40
_REMEMBERED = 10_000


@dataclass(frozen=True)
class OwnMistake:
    code: str
    game: int
    round: int
    step: int


@dataclass(frozen=True)
class GameRate(Rate):
    date: str
    had_help: bool
    """Whether a hint was taken, or a move was taken back."""


@dataclass(frozen=True)
class Progress:
    games: list[GameRate]
    """Those that have been reviewed, the oldest first."""
    waiting: int
    """How many more have yet to be."""
    unaided: Rate | None
    with_help: Rate | None
    levels: dict[str, Rate]
    habit: HabitView | None
    mistakes: list[OwnMistake]
    """The costliest of each game, the latest game's first."""


@dataclass(frozen=True)
class _Reviewed:
    rounds: int
    had_help: bool
    losses: list[Loss]


class ProgressService:
    def __init__(self, node: Node, reviews: ReviewWorker) -> None:
        self._node = node
        self._reviews = reviews
        self._known: dict[tuple[str, int, int], _Reviewed] = {}
        """By table, game and seat. Neither a finished game nor its review ever changes."""

    async def of(
        self, seats: Sequence[tuple[Summary, int]], sender: str, budget: Budget, translate: Translate
    ) -> Progress:
        """`seats` are the person's, in finished games. The latest games are reviewed first."""
        found = [
            (game, await self._reviewed(game, seat, sender, budget))
            for game, seat in sorted(seats, key=lambda each: -each[0].at)
        ]
        done = [(game, each) for game, each in found if each and each.rounds]
        return Progress(
            games=[
                GameRate(
                    **vars(rate_of(each.losses, each.rounds)), date=day_of(game.at), had_help=each.had_help
                )
                for game, each in reversed(done)
            ],
            waiting=sum(each is None for _, each in found),
            unaided=_together([each for _, each in done if not each.had_help]),
            with_help=_together([each for _, each in done if each.had_help]),
            levels=LEVELS,
            habit=costliest(
                ((loss.habit, loss.points) for _, each in done for loss in each.losses), translate
            ),
            mistakes=[
                OwnMistake(game.code, game.number, loss.round, loss.step)
                for game, each in done
                for loss in nlargest(COSTLIEST, each.losses, key=lambda loss: loss.points)
            ],
        )

    async def _reviewed(self, game: Summary, seat: int, sender: str, budget: Budget) -> _Reviewed | None:
        async def read() -> Game:
            return (await stored_game(self._node, game.code, game.number)).game

        if known := self._known.get(which := (game.code, game.number, seat)):
            return known
        later = Later(sender, budget, read)
        if (
            reviews := await self._reviews.whole_or_later(game.code, game.number, game.rounds, later)
        ) is None:
            return None
        played = await stored_game(self._node, game.code, game.number)
        name, tenures = played.names[seat], played.at_table.tenures[seat]
        losses = await self._node.compute(lambda: losses_in(played.game, reviews, seat, name, tenures))
        self._known[which] = known = _Reviewed(len(played.rounds_bid(seat)), played.had_help(seat), losses)
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
        return known


def _together(games: Sequence[_Reviewed]) -> Rate | None:
    losses = [loss for game in games for loss in game.losses]
    return rate_of(losses, sum(game.rounds for game in games)) if games else None
