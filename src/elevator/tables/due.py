"""What a table does by itself, and when: a deal, a bot's move, a move for somebody out of time."""

from dataclasses import dataclass
from typing import NamedTuple

from elevator.rules.moves import Move
from elevator.tables.events import Event
from elevator.tables.game import decide
from elevator.tables.game.dealing import next_deal
from elevator.tables.game.events import TimeRanOut
from elevator.tables.game.settled import is_playing_out
from elevator.tables.settings.state import Speed
from elevator.tables.table import Table


class _Pauses(NamedTuple):
    """Multiples of the server's pace. None depends on the cards, so none gives a hand away."""

    move: float
    first_move: float
    """Of a trick, or of the bidding."""
    deal: float


_IN_COMPANY, _ALONE, _HURRIED = _Pauses(1.0, 2.0, 5.5), _Pauses(0.4, 1.0, 2.7), _Pauses(0.1, 0.3, 0.0)
_SPEEDS: dict[Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.5}


@dataclass(frozen=True, slots=True)
class Due:
    at: float
    seat: int | None
    """None when it is the next deal that is due."""
    timed_out: bool = False


def next_due(table: Table, pace: float, attended_since: float | None) -> Due | None:
    """While nobody is here, no move is made for a person, so the game waits at the next person's seat."""
    if (current := table.current) is None or table.phase == "finished":
        return None
    if table.phase == "scored":
        return Due(current.turn_began + pace * _pause_at(table), None)
    for seat in table.to_move:
        mover = table.seats[seat]
        if mover.bot or (mover.away and attended_since is not None):
            return Due(current.turn_began + pace * _pause_at(table), seat)
    at = deadline(table, attended_since)
    return None if at is None else Due(at, table.to_move[0], timed_out=True)


def _pause_at(table: Table) -> float:
    now, pauses, speed = table.started().game.round, _pauses_at(table), _SPEEDS[table.settings.speed]
    if now.phase == "scored":
        return speed * pauses.deal
    return speed * (pauses.first_move if now.moves_made % now.players == 0 or now.sealed else pauses.move)


def _pauses_at(table: Table) -> _Pauses:
    if is_playing_out(table):
        return _HURRIED
    if not table.seating.alone:
        return _IN_COMPANY
    if table.started().hurried:
        return _HURRIED
    return _IN_COMPANY if table.kind == "guided" else _ALONE


def deadline(table: Table, attended_since: float | None) -> float | None:
    """When the turn timer runs out. It starts afresh for people who come back to an empty table."""
    if (
        (timer := table.settings.timer) is None
        or attended_since is None
        or table.phase not in ("bidding", "playing")
    ):
        return None
    return max(table.started().turn_began, attended_since) + timer


def carry_out(table: Table, due: Due, move: Move | None) -> list[Event]:
    if due.seat is None or move is None:
        current = table.started()
        game, fixed = current.game, current.fixed
        return [fixed.deals[game.number] if fixed else next_deal(game, current.header.kind)]
    moved = decide.move(table, due.seat, table.turn, move)
    return [TimeRanOut(due.seat), moved] if due.timed_out else [moved]
