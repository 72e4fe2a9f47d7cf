"""What one person's mistakes cost in one game."""

from collections.abc import Sequence
from dataclasses import dataclass

from elevator.coach.review import RoundReview, mistakes_in
from elevator.progress.habits import Habit, habit_in
from elevator.results.tenure import Tenures, moment_of, tenure_at
from elevator.rules.game import Game


@dataclass(frozen=True, slots=True)
class Loss:
    round: int
    step: int
    points: float
    is_a_bid: bool
    habit: Habit | None


@dataclass(frozen=True)
class Rate:
    """Points lost a round."""

    rounds: int
    bidding: float
    play: float


def losses_in(
    game: Game,
    reviews: Sequence[RoundReview],
    seat: int,
    name: str,
    tenures: Tenures,
) -> list[Loss]:
    """Only moves that were made in person count."""
    losses = []
    for number, (played, review) in enumerate(zip(game.scored_rounds, reviews, strict=False), 1):
        for step, verdict in mistakes_in(played, review):
            tenure = tenure_at(tenures, moment_of(step.before))
            if step.fact.seat == seat and tenure.name == name and not tenure.stand_in:
                habit = habit_in(step.before.view(seat), seat, step.move, verdict.best)
                losses.append(Loss(number, verdict.step, verdict.loss, isinstance(step.move, int), habit))
    return losses


def rate_of(losses: Sequence[Loss], rounds: int) -> Rate:
    bidding, play = (sum(each.points for each in losses if each.is_a_bid == kind) for kind in (True, False))
    return Rate(rounds, round(bidding / rounds, 3), round(play / rounds, 3))
