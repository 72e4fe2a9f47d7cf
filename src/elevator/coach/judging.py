"""Judges one move from what its player could know."""

from math import sqrt

from elevator.bots.strong import Opinion
from elevator.coach.answers import Mistake
from elevator.coach.prospects import Prospect, prospects, slight_loss, worth_of
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.view import RoundView

STANDARD_ERRORS = 2.5
SUSPECT = 0.025
"""In stakes. Only a move that the net puts this far behind its own choice is looked into."""


def mistake_in(view: RoundView, seat: int, move: Move) -> Mistake | None:
    if not view.forehead:
        opinion = Opinion(view, seat)
        if opinion.stands_for[move] in opinion.ranked and opinion.behind[move] < SUSPECT:
            return None
    best, found = prospects(view, seat, legal_moves(view) if view.forehead else [move])
    loss = clear_loss(view, found[best], found[move])
    return Mistake(best, loss, found[move].chance, found[best].chance) if loss else None


def clear_loss(view: RoundView, best: Prospect, other: Prospect) -> float:
    """In points. It is 0 if it is slight, or if sampling noise could explain it."""
    deals = min(len(best.points), len(other.points))  # A long shot is tried only on the first deals.
    losses = best.points[:deals] - other.points[:deals]
    is_clear = losses.mean() >= max(slight_loss(view), STANDARD_ERRORS * losses.std() / sqrt(deals))
    return float(losses.mean()) if is_clear else 0.0


def worth_of_hand(view: RoundView, seat: int) -> float:
    """The points that a good bid can expect."""
    if view.forehead:
        best, found = prospects(view, seat, legal_moves(view))
        return found[best].worth
    return worth_of(view, seat, Opinion(view, seat).ranked[0])
