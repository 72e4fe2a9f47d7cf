"""What somebody may do who has only bots for company, and so holds nobody up and cheats nobody."""

from elevator.rules.errors import Refusal
from elevator.rules.legality import legal_moves
from elevator.rules.replay import Step, steps_of
from elevator.rules.text import Text
from elevator.tables import events as ev
from elevator.tables.table import Table


def can_take_back(table: Table, seat: int) -> bool:
    """A round that is scored can be seen face up, so it stands."""
    if not table.alone or table.guided or table.practice or table.phase not in ("bidding", "playing"):
        return False
    return table.started_game().round.bids[seat] is not None


def take_back(table: Table, seat: int) -> list[ev.Event]:
    if not can_take_back(table, seat):
        text = Text("Only a move of the round in play can be taken back, and not in a practice game.")
        raise Refusal("cannot_take_back", text)
    steps = enumerate(steps_of(table.started_game().round))
    return [ev.TakenBack(max(number for number, step in steps if _is_choice(step, seat)))]


def _is_choice(step: Step, seat: int) -> bool:
    """A forced card would only be played again."""
    return step.fact.seat == seat and (
        isinstance(step.move, int) or len(legal_moves(step.before.view(seat))) > 1
    )


def can_play_out(table: Table, seat: int) -> bool:
    if not table.alone or table.guided or table.phase != "playing" or table.seats[seat].away:
        return False
    view = table.started_game().round.view(seat)
    return len(view.hand) > 1 and view.is_settled(seat)


def play_out(table: Table, seat: int) -> list[ev.Event]:
    if not can_play_out(table, seat):
        raise Refusal("not_settled", Text("A round can be played out only when your result is settled."))
    return [ev.AwayChanged(seat, "playing_out")]


def hurry(table: Table, seat: int, turn: str) -> list[ev.Event]:
    """A tap that comes late is no fault, but must not skip the next pause."""
    has_move = seat in table.started_game().round.to_move and not table.seats[seat].away
    return (
        [] if has_move or table.hurried or table.phase == "finished" or turn != table.turn else [ev.Hurried()]
    )
