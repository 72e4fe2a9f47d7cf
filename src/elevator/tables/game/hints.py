"""Who may have a hint and when, and what a hint shows."""

from dataclasses import dataclass

from elevator.coach.answers import Hint
from elevator.eventlog.errors import Forbidden
from elevator.rules.errors import IllegalMove, Refusal
from elevator.rules.moves import Move
from elevator.rules.text import Text, Translate
from elevator.rules.view import RoundView
from elevator.tables.permissions import not_dealt_in
from elevator.tables.table import Table


@dataclass(frozen=True)
class Chance:
    move: Move
    chance: float


@dataclass(frozen=True)
class HintView:
    chances: list[Chance]
    best: Move
    why: str


def view_of_hint(hint: Hint, translate: Translate = str) -> HintView:
    chances = [Chance(move, chance) for move, chance in hint.chances.items()]
    return HintView(chances, hint.best, hint.why.translate(translate))


def view_to_hint(table: Table, seat: int, turn: str) -> RoundView:
    now = table.started().game.round
    if table.seating.waits_for_deal(seat):
        raise not_dealt_in()
    if not table.hints:
        raise Forbidden("hints_off", Text("Hints are off at this table. The host can allow them."))
    if turn != table.turn:
        raise Refusal("stale_turn", Text("That hint came too late: the game has moved on."))
    if seat not in now.to_move:
        raise IllegalMove("not_your_turn", Text("It is not your move."))
    return now.view(seat)
