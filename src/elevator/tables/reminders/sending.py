"""Finds whom to tell that it is their move, and tells each of them once a turn."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from elevator.rules.errors import Refusal
from elevator.tables.events import Event
from elevator.tables.live_table import LiveTable
from elevator.tables.reminders.state import PushChosen, Reminded, Subscription
from elevator.tables.table import Table


@dataclass(frozen=True)
class Reminder:
    subscription: Subscription
    code: str
    round: int
    rounds: int
    is_still_due: Callable[[], bool]
    unsubscribe: Callable[[], Awaitable[None]]


class Pusher(Protocol):
    def send(self, reminder: Reminder) -> None:
        """Returns at once, and sends in the background."""


def due(live: LiveTable) -> dict[int, Subscription]:
    """By seat, those who have not been told in this turn."""
    table = live.table
    if not table.reminders.subscribers or not live.knows_who_is_absent:
        return {}
    return {
        seat: each for seat, each in _awaited(live).items() if (table.turn, seat) not in table.reminders.sent
    }


async def remind(live: LiveTable, pusher: Pusher) -> None:
    reminders: list[Reminder] = []

    def note_them(_table: Table) -> list[Event]:
        seats = due(live)
        reminders[:] = (_reminder(live, seat, subscription) for seat, subscription in seats.items())
        return [Reminded(seat) for seat in seats]

    with suppress(Refusal):  # It is tried again at the next check.
        await live.commit(note_them)
        for reminder in reminders:
            pusher.send(reminder)


def _awaited(live: LiveTable) -> dict[int, Subscription]:
    """The absent people whose move it is, and who have asked to be told."""
    table = live.table
    return {
        seat: subscription
        for seat in (table.game.round.to_move if table.game else ())
        if (subscription := table.reminders.subscription_of(table.seats[seat].key))
        and not (live.attendance.here[seat] or table.seats[seat].away)
    }


def _reminder(live: LiveTable, seat: int, subscription: Subscription) -> Reminder:
    def dropped(table: Table) -> list[Event]:
        return [
            PushChosen(each.key, None)
            for each in table.reminders.subscribers
            if each.subscription == subscription
        ]

    turn, game = live.table.turn, live.table.started().game
    return Reminder(
        subscription,
        live.table.code,
        game.number,
        len(game.ladder),
        is_still_due=lambda: live.table.turn == turn and seat in _awaited(live),
        unsubscribe=lambda: live.commit(dropped),
    )
