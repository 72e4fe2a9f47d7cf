"""A puzzle as its solver is shown it: the view of a table that is never stored, and then a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

from elevator.coach.answers import Grade
from elevator.coach.grading import reason_for
from elevator.puzzles.pack import Puzzle
from elevator.rules.moves import Move
from elevator.rules.round import Round
from elevator.rules.text import Translate
from elevator.rules.trick import Trick
from elevator.tables.events import Event
from elevator.tables.game.hints import Chance, HintView
from elevator.tables.game.practice import at_position, unstored
from elevator.tables.opening import among_bots
from elevator.tables.permissions import Rights
from elevator.tables.settings.state import HintsChosen
from elevator.tables.view.build import view_of
from elevator.tables.view.fields import TableView

SOLVER = "solver"
"""The key of the seat at a table that is never stored."""
_LEVEL = "strong"


@dataclass(frozen=True)
class PuzzleView:
    table: TableView
    tricks: tuple[Trick, ...]
    """The finished ones, which somebody who had played them would remember."""


@dataclass(frozen=True)
class Verdict(HintView):
    is_right: bool


def table_for(puzzle: Puzzle, name: str, key: str, translate: Translate) -> list[Event]:
    position = puzzle.position
    levels = [None if seat in position.to_move else _LEVEL for seat in range(position.players)]
    return at_position(position, among_bots(name, key, levels, translate))


def view_at(opening: Sequence[Event], translate: Translate) -> PuzzleView:
    table = unstored([*opening, HintsChosen(False)])
    rights = Rights(table.seating.host, allowed=("bid" if table.phase == "bidding" else "play",))
    return PuzzleView(view_of(table, SOLVER, rights, translate), table.started().game.round.tricks)


def require_legal(position: Round, move: Move) -> None:
    position.judge(position.view(position.to_move[0]), move)


def verdict_on(position: Round, move: Move, grade: Grade, translate: Translate) -> Verdict:
    seat = position.to_move[0]
    why = reason_for(position.view(seat), seat, move, grade).translate(translate)
    return Verdict([Chance(*each) for each in grade.chances.items()], grade.best, why, grade.is_right)
