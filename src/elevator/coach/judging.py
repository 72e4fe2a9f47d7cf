"""Judges one move from what its player could know."""

from math import sqrt
from random import Random

from elevator.coach.prospects import Effort, best_of, prospects
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.view import RoundView

FIRST_LOOK = Effort(beliefs=2_200, rollouts=3_500, most_deals=150)
SECOND_LOOK = Effort(beliefs=3_500, rollouts=5_500, most_deals=300)
STANDARD_ERRORS = 2.5
SLIGHT = 0.05
"""A loss below this share of a made bid's points is not worth anybody's attention."""


def judge_move(view: RoundView, seat: int, move: Move) -> tuple[Move, float, float]:
    """The best move, the points that this one cost, and the points that the position is worth.

    A loss that sampling noise could explain counts as none, and the move as the best.
    """
    rng, points = Random(repr(view)), view.rules.scoring.points
    slight = SLIGHT * max(1, abs(points(1, 1) - points(1, 0)))
    found = prospects(view, seat, legal_moves(view), FIRST_LOOK, rng)
    best = best_of(view, seat, found)
    worth = float(found[best].points.mean())
    if worth - found[move].points.mean() < slight:
        return move, 0.0, worth
    # The best of many looks better than it is, so the two are measured again on fresh deals.
    found = prospects(view, seat, [best, move], SECOND_LOOK, rng)
    losses = found[best].points - found[move].points
    loss, worth = float(losses.mean()), max(float(each.points.mean()) for each in found.values())
    if loss < max(slight, STANDARD_ERRORS * losses.std() / sqrt(len(losses))):
        return move, 0.0, worth
    return best, loss, worth
