from elevator.coach.answers import Hint, percent
from elevator.coach.reasons import despite, reason_for
from elevator.rules.legality import legal_moves
from elevator.rules.view import RoundView


def hint_for(view: RoundView, seat: int) -> Hint:
    """Asking again about the same position gives the same hint."""
    from elevator.coach.prospects import prospects  # Only the worker process loads Numba.

    best, found = prospects(view, seat, moves := legal_moves(view))
    chances = {move: percent(found[move].chance) / 100 for move in moves}
    why, likeliest = reason_for(view, seat, best, chances[best]), max(moves, key=chances.__getitem__)
    if chances[likeliest] > chances[best]:
        why = despite(view, why, likeliest, worth_less=found[likeliest].worth < found[best].worth)
    return Hint(chances, best, why)
