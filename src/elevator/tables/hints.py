"""Who may have a hint, and when."""

from elevator.rules.errors import IllegalMove, Refusal
from elevator.rules.text import Text
from elevator.rules.view import RoundView
from elevator.tables.errors import Forbidden
from elevator.tables.table import Table


def view_to_hint(table: Table, seat: int, turn: str) -> RoundView:
    now = table.started_game().round
    if not table.hints:
        raise Forbidden("hints_off", Text("Hints are off at this table. The host can allow them."))
    if turn != table.turn:
        raise Refusal("stale_turn", Text("That hint came too late: the game has moved on."))
    if seat not in now.to_move:
        raise IllegalMove("not_your_turn", Text("It is not your move."))
    return now.view(seat)
