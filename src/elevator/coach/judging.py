"""Judges one move from what its player could know."""

from math import sqrt

from elevator.bots.strong import Opinion
from elevator.coach.answers import Mistake
from elevator.coach.prospects import prospects, slight_loss, worth_of
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.view import RoundView

STANDARD_ERRORS = 2.5
SUSPECT = 0.025
"""In stakes. Only a move that the net puts this far behind its own choice is looked into."""


def mistake_in(view: RoundView, seat: int, move: Move) -> Mistake | None:
    """A loss that sampling noise could explain counts as none."""
    if not view.forehead:
        opinion = Opinion(view, seat)
        if opinion.stands_for[move] in opinion.ranked and opinion.behind[move] < SUSPECT:
            return None
    best, found = prospects(view, seat, legal_moves(view) if view.forehead else [move])
    losses = found[best].points - found[move].points
    if losses.mean() < max(slight_loss(view), STANDARD_ERRORS * losses.std() / sqrt(len(losses))):
        return None
    return Mistake(best, float(losses.mean()), found[move].chance, found[best].chance)


def worth_of_hand(view: RoundView, seat: int) -> float:
    """The points that a good bid can expect."""
    if view.forehead:
        best, found = prospects(view, seat, legal_moves(view))
        return found[best].worth
    return worth_of(view, seat, Opinion(view, seat).ranked[0])
