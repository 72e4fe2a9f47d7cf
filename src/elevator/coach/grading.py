"""Grades somebody's answer to a position, and says why."""

from elevator.coach.answers import Grade, percent
from elevator.coach.hint import claims_for, hint_for
from elevator.coach.mistakes import claims_against
from elevator.coach.sentences import worded
from elevator.rules.moves import Move
from elevator.rules.text import Text
from elevator.rules.view import RoundView


def grade_of(view: RoundView, seat: int, move: Move) -> Grade:
    """A move is wrong exactly when a review would call it a mistake."""
    from elevator.coach.judging import mistake_in  # Only the worker process loads Numba.

    hint = hint_for(view, seat)
    if (mistake := mistake_in(view, seat, move)) is None:
        return Grade(True, hint.best, hint.chances)
    judged = {move: mistake.chance, mistake.best: mistake.best_chance}
    chances = hint.chances | {each: percent(chance) / 100 for each, chance in judged.items()}
    return Grade(False, mistake.best, chances)


def reason_for(view: RoundView, seat: int, move: Move, grade: Grade) -> Text:
    best, chances = grade.best, grade.chances
    if grade.is_right:
        return worded(claims_for(view, seat, best, chances, None), view.trump)
    return worded(claims_against(view, seat, move, best, (chances[best], chances[move])), view.trump)
