"""What a table does by itself, and when: a deal, a bot's move, a move for somebody out of time."""

from dataclasses import dataclass

from elevator.rules.moves import Move
from elevator.tables import events as ev
from elevator.tables import play
from elevator.tables.table import Table

# Pauses are multiples of the server's pace. None depends on the cards, so none gives a hand away.
_SPEEDS: dict[ev.Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.5}
_FIRST_OF_TRICK_OR_BIDDING = 2.0
_BETWEEN_ROUNDS = 5.5


@dataclass(frozen=True, slots=True)
class Due:
    at: float
    seat: int | None
    """None when it is the next deal that is due."""
    timed_out: bool = False


def next_due(table: Table, pace: float, attended_since: float | None) -> Due | None:
    """While nobody is here, no move is made for a person, so the game waits at the next person's seat."""
    if table.game is None or table.game.finished:
        return None
    pause = pace * _SPEEDS[table.speed]
    if table.game.needs_deal:
        return Due(table.turn_began + pause * _BETWEEN_ROUNDS, None)
    now = table.game.round
    if now.moves_made % now.players == 0 or now.sealed:
        pause *= _FIRST_OF_TRICK_OR_BIDDING
    for seat in now.to_move:
        if table.seats[seat].bot or (table.seats[seat].away and attended_since is not None):
            return Due(table.turn_began + pause, seat)
    at = deadline(table, attended_since)
    return None if at is None else Due(at, now.to_move[0], timed_out=True)


def deadline(table: Table, attended_since: float | None) -> float | None:
    """When the turn timer runs out. It starts afresh for people who come back to an empty table."""
    if table.timer is None or attended_since is None or table.phase not in ("bidding", "playing"):
        return None
    return max(table.turn_began, attended_since) + table.timer


def carry_out(table: Table, due: Due, move: Move | None) -> list[ev.Event]:
    if due.seat is None or move is None:
        return [play.deal(table.started_game(), table.guided)]
    moved = play.move(table, due.seat, table.turn, move)
    return [ev.TimeRanOut(due.seat), *moved] if due.timed_out else moved
