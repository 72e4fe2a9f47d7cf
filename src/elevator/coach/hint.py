from dataclasses import dataclass
from random import Random

from elevator.coach.reasons import reason_for
from elevator.rules.legality import Move, legal_moves
from elevator.rules.text import Text
from elevator.rules.view import RoundView


@dataclass(frozen=True, slots=True)
class Hint:
    chances: dict[Move, float]
    """Of making the bid, after each legal move."""
    best: Move
    """The move worth most points, which under some scoring is not the likeliest."""
    why: Text


def hint_for(view: RoundView, seat: int) -> Hint:
    """Its dice are seeded by the view, so asking again cannot sharpen it or tell anything more."""
    from elevator.coach.prospects import Effort, best_of, prospects  # Numba stays out of the server.

    effort = Effort(beliefs=6_000, rollouts=36_000, most_deals=400)
    found = prospects(view, seat, legal_moves(view), effort, Random(repr(view)))
    best = best_of(view, seat, found)
    chances = {move: float(each.made.mean()) for move, each in found.items()}
    return Hint(chances, best, reason_for(view, seat, best, hopeless=not any(chances.values())))
