from random import Random

from elevator.coach.answers import Hint
from elevator.coach.reasons import reason_for
from elevator.rules.legality import legal_moves
from elevator.rules.view import RoundView


def hint_for(view: RoundView, seat: int) -> Hint:
    """The random numbers are seeded by the view, so asking again gives the same hint."""
    from elevator.coach.prospects import Effort, best_of, prospects  # Only the worker process loads Numba.

    effort = Effort(beliefs=6_000, rollouts=36_000, most_deals=400)
    found = prospects(view, seat, legal_moves(view), effort, Random(repr(view)))
    best = best_of(view, seat, found)
    chances = {move: float(each.made.mean()) for move, each in found.items()}
    return Hint(chances, best, reason_for(view, seat, best, hopeless=not any(chances.values())))
