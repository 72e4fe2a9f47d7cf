"""One table in memory: who is at it, and the alarm for whatever is due next."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from elevator.bots.thinker import Thinker
from elevator.coach.hint import Hint
from elevator.rules.facts import BidPlaced, CardPlayed, Dealt
from elevator.rules.text import Text, Translate
from elevator.tables import seating
from elevator.tables.commands import Command
from elevator.tables.decide import decide
from elevator.tables.due import Due, carry_out, deadline, next_due
from elevator.tables.encoder import Encoder
from elevator.tables.errors import Unavailable, Unproven
from elevator.tables.events import AwayChanged, Change, Deleted, Event, GameStarted, HintTaken
from elevator.tables.hints import view_to_hint
from elevator.tables.journal import Journal
from elevator.tables.keys import key_of, new_token
from elevator.tables.node import Node
from elevator.tables.ports import Alarm, Store
from elevator.tables.presence import Attendance, Presence, PresenceView
from elevator.tables.table import Table
from elevator.tables.thoughts import Thoughts

log = logging.getLogger(__name__)

RETRY_AFTER = 2.0


class Room(Journal[Table, Event]):
    most_changes = 50_000

    def __init__(self, code: str, store: Store[Event], node: Node, thinker: Thinker, pace: float) -> None:
        super().__init__(Table(code), store, node)
        self.last_used = node.clock.now()
        self._pace = pace
        self._chores = node.chores
        self._thoughts = Thoughts(thinker, node.chores)
        self._presence = Presence(node.sightings, node.clock.now())
        self._announced: Attendance | None = None
        self._alarm: Alarm | None = None
        self._version_in_charge = 0
        self._encoder = Encoder()

    @property
    def table(self) -> Table:
        return self.state

    def view(self, key: str | None, translate: Translate = str) -> bytes:
        return self._encoder.view(self.state, key, translate)

    @property
    def attendance(self) -> Attendance:
        return self._presence.attendance(self.table, self._clock.now())

    def presence(self) -> PresenceView:
        here, host, since = self.attendance
        at = deadline(self.table, since)
        return PresenceView(here, host, None if at is None else max(0.0, at - self._clock.now()))

    def seat_of(self, key: str | None) -> int | None:
        """None for a spectator, who has no key or one that waits for the host's answer."""
        table = self.state
        if table.deleted or ((seat := table.seat_of(key)) is None and key and not table.request_of(key)):
            self.require_kept()
            raise Unproven("bad_token", Text("This token does not belong to a seat at this table."))
        return seat

    async def arrive(self, key: str | None) -> None:
        """Counts a request as being present, and gives back a seat that was held in its absence."""
        seat = self.seat_of(key)
        if key is None or seat is None:
            return
        self.last_used = self._clock.now()
        self._node.sightings.see(key)
        if self.table.seats[seat].away == "absent":
            await self.commit(lambda table: seating.come_back(table, self._sender(key)))
        if not self._presence.is_connected(key):
            self.take_attendance()

    @contextmanager
    def watched(self, key: str | None, on_change: Callable[[], None]) -> Iterator[None]:
        """A key that still waits for its seat counts as a spectator's."""
        with super().watched(None if self.table.seat_of(key) is None else key, on_change):
            if key:
                self._presence.connect(key)
            try:
                yield
            finally:
                self.last_used = self._clock.now()
                if key:
                    self._presence.disconnect(key)

    async def join(self, name: str) -> str:
        """Seats a person, and returns their token."""
        token = new_token()
        await self.commit(lambda table: seating.join(table, name, key_of(token)))
        await self.arrive(key_of(token))
        return token

    async def request_seat(self, seat: int, name: str) -> str:
        """Returns a token that is a spectator's until the host grants the request."""
        token = new_token()
        await self.commit(lambda table: seating.request_seat(table, seat, name, key_of(token)))
        return token

    async def send(self, key: str | None, command: Command) -> None:
        await self.arrive(key)
        await self.commit(
            lambda table: decide(table, self._sender(key), command, lambda: self.attendance),
            (key, command.id),
        )

    async def hint(self, key: str | None, turn: str) -> Hint:
        """It is given only once the table has been told."""

        def announce(table: Table) -> list[Event]:
            seat = self._sender(key)
            view_to_hint(table, seat, turn)
            return [] if (turn, seat) in table.hinted else [HintTaken(seat)]

        seat = self._sender(key)
        hint = await self._thoughts.hint(view_to_hint(self.table, seat, turn), turn, seat)
        await self.commit(announce)
        return hint

    async def _append(self, state: Table, change: Change[Event], command: str | None) -> None:
        self._version_in_charge = state.version
        await self._store.append(state.code, change, command, self._stored_due(state))

    def _stored_due(self, table: Table) -> float | None:
        due = next_due(table, self._pace, attended_since=None)
        return due.at if due else None

    def _winds_up(self, events: Sequence[Event]) -> bool:
        """The game in play can always be finished."""
        kinds = set(map(type, events))
        return bool(kinds & {Deleted, AwayChanged, Dealt, BidPlaced, CardPlayed}) and GameStarted not in kinds

    def take_charge(self, version: int) -> None:
        """What is due after a change falls to the node that stored it, opened the table or took its lease."""
        self._version_in_charge = version
        if version == self.version:
            self.set_alarm()

    def call_the_roll(self) -> None:
        self._presence.see_the_connected()
        self.take_attendance()

    def take_attendance(self) -> None:
        if self.attendance != self._announced:
            self._announce()

    def _announce(self) -> None:
        self._announced = self.attendance
        super()._announce()
        self.set_alarm()

    def set_alarm(self, not_before: float = 0.0) -> None:
        self.stop_alarm()
        if self._chores.closed:
            return
        table = self.table
        self._thoughts.prepare(table)
        due = next_due(table, self._pace, self._announced and self._announced.since)
        # A move for an absent person is not stored as due, so any node that sees the table attended makes it.
        if due and (self._version_in_charge == table.version or self._stored_due(table) is None):
            self._thoughts.begin(table, due)
            self._alarm = self._clock.call_at(max(due.at, not_before), self._ring)

    def stop_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _ring(self) -> None:
        if not self._chores.closed:
            self._chores.start(self._do_what_is_due())

    def _due_now(self, table: Table) -> Due | None:
        due = next_due(table, self._pace, self.attendance.since)
        return due if due and due.at <= self._clock.now() else None

    async def _do_what_is_due(self) -> None:
        try:
            if due := self._due_now(self.table):
                turn, move = self.table.turn, await self._thoughts.move(self.table, due)
                # The table did not wait for the bot, so what was due may no longer be.
                await self.commit(
                    lambda table: (
                        carry_out(table, due, move)
                        if (table.turn, self._due_now(table)) == (turn, due)
                        else ()
                    )
                )
            self.take_attendance()  # The table may have emptied since its alarm was set.
            self.set_alarm()
        except Exception as error:
            if not isinstance(error, Unavailable):  # The store has logged that.
                log.exception("A table could not move, and will try again", extra={"table": self.table.code})
            self.take_charge(self.version)
            self.set_alarm(not_before=self._clock.now() + RETRY_AFTER)

    def _sender(self, key: str | None) -> int:
        seat = self.seat_of(key)
        if seat is None:
            raise Unproven("no_seat", Text("Only a seated player can do that. Send your seat’s token."))
        return seat
