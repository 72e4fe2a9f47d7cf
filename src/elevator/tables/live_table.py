"""One table in memory: its commands, who is at it, and a timer for whatever is due next."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache

from elevator.coach.answers import Hint
from elevator.eventlog.errors import LogFull, Unauthorized, Unavailable, damaged
from elevator.eventlog.interfaces import Schedule, Timer
from elevator.eventlog.live_log import LiveLog, sent_by
from elevator.eventlog.node import Node
from elevator.eventlog.pages import replayed_from_checkpoint
from elevator.eventlog.token_request import TokenRequest
from elevator.rules.errors import Refusal
from elevator.rules.text import Text, Translate
from elevator.tables.bot_turns import BotTurns
from elevator.tables.chat.messages import Message, messages_for
from elevator.tables.commands import Command
from elevator.tables.decide import decide
from elevator.tables.due import Due, carry_out, deadline, next_due
from elevator.tables.events import TABLE, Event
from elevator.tables.game.events import HintTaken, SavedGameOpened
from elevator.tables.game.hints import view_to_hint
from elevator.tables.game.state import Played
from elevator.tables.permissions import Rights, rights_of, rights_of_spectator, sender_at
from elevator.tables.presence import Attendance, Presence, PresenceView, view_of_presence
from elevator.tables.room import brings_the_end_nearer, require_room_for_strangers
from elevator.tables.seating import decide as seating
from elevator.tables.seating.events import DeviceChanged
from elevator.tables.table import Table

log = logging.getLogger(__name__)

RETRY_AFTER = 2.0
UNUSED_LOBBY_KEPT_FOR = 7 * 24 * 3600
_RIGHTS_REMEMBERED = 64


class LiveTable(LiveLog[Table, Event]):
    most_changes = 50_000

    def __init__(self, code: str, node: Node, bots: BotTurns, pace: float) -> None:
        super().__init__(TABLE, Table(code), node)
        self.last_used = node.clock.now()
        self._pace = pace
        self._bots = bots
        self._presence = Presence(node.sightings, node.clock.now())
        self.attendance = self._attendance_now()
        """As the watchers were last told it. Commands are judged by the same, so both always agree."""
        self._rights_of = lru_cache(_RIGHTS_REMEMBERED)(rights_of)
        self._timer: Timer | None = None
        self._version_in_charge = 0

    @property
    def table(self) -> Table:
        return self.state

    @property
    def knows_who_is_absent(self) -> bool:
        return self._presence.knows_who_is_absent(self._clock.now())

    def presence(self, translate: Translate = str) -> PresenceView:
        attendance = self.attendance
        at = deadline(self.table, attendance.since)
        seconds_left = None if at is None else max(0.0, at - self._clock.now())
        return view_of_presence(self.table, attendance, seconds_left, translate)

    def is_looking(self, seat: int) -> bool:
        key = self.table.seats[seat].key
        return self.attendance.here[seat] and not self._presence.is_in_background(key, self._clock.now())

    def set_hidden(self, key: str | None, is_hidden: bool) -> None:
        if key:
            self._presence.set_hidden(key, is_hidden)

    def rights(self, key: str | None) -> Rights:
        return self.rights_of_seat(self.table.seating.seat_of(key))

    def rights_of_seat(self, seat: int | None) -> Rights:
        if seat is None:
            return rights_of_spectator(self.state.seating, self.attendance)
        return self._rights_of(sender_at(self.state, seat, self.attendance))

    def check(self, key: str | None) -> int | None:
        """The key's seat. It is None for a spectator, and for a key that is waiting for the host's answer."""
        self.require_not_deleted()
        seat = self.table.seating.seat_of(key)
        if key and seat is None and not self.table.seating.knows(key):
            raise Unauthorized("bad_token", Text("This token does not belong to a seat at this table."))
        return seat

    async def arrive(self, key: str | None) -> None:
        """Counts a request as being present, and gives a seat back to a person who has returned."""
        self.check(key)
        if key and seating.reclaim(self.table.seating, key):
            self._node.sightings.seen_here(key)
            await self._commit_if_room(lambda table: seating.reclaim(table.seating, key))
        if key is None or self.table.seating.seat_of(key) is None:
            return
        await self._note_look(key)
        self.last_used = self._clock.now()
        self._node.sightings.seen_here(key)
        if not self._presence.is_connected(key):
            self._announce_if_attendance_changed()

    @contextmanager
    def watched(self, key: str | None, on_change: Callable[[], None]) -> Iterator[None]:
        """A key that is still waiting for its seat counts as a spectator's."""
        with super().watched(None if self.table.seating.seat_of(key) is None else key, on_change):
            if key:
                self._presence.connect(key)
            try:
                yield
            finally:
                self.last_used = self._clock.now()
                if key:
                    self._presence.disconnect(key)

    async def join(self, request: TokenRequest, name: str) -> None:
        def joined(table: Table) -> Sequence[Event]:
            require_room_for_strangers(table, self.most_changes)
            return seating.join(table, name, request.key, self._connected_host is not None)

        await self.commit(joined, request.sent)
        await self.arrive(request.key)

    async def request_seat(self, request: TokenRequest, seat: int, name: str) -> None:
        """The token is a spectator's until the host grants the seat."""

        def requested(table: Table) -> Sequence[Event]:
            table.require_seats_can_change()
            require_room_for_strangers(table, self.most_changes)
            return seating.request_seat(table.seating, seat, name, request.key)

        await self.commit(requested, request.sent)

    async def withdraw_request(self, key: str | None) -> None:
        await self.commit(lambda table: seating.withdraw(table.seating, key))

    async def replace_token(self, request: TokenRequest, key: str | None) -> None:
        """The old key stops working, except to repeat this very request."""
        self.table.require_seats_can_change()
        with suppress(Unauthorized):  # The commit tells a repeat from a bad token.
            await self.arrive(key)
        await self.commit(lambda _table: [DeviceChanged(self._sender(key), request.key)], request.sent)
        await self.arrive(request.key)

    async def send(self, key: str | None, command: Command, translate: Translate = str) -> None:
        def decided(table: Table) -> Sequence[Event]:
            sender = sender_at(table, self._sender(key), self.attendance)
            if table.is_stranger(key):
                require_room_for_strangers(table, self.most_changes)
            return decide(table, sender, command, translate, self._clock.now())

        await self.arrive(key)
        await self.commit(decided, sent_by(key, command))

    async def messages(self, key: str | None) -> list[Message]:
        return await messages_for(self.table, self._sender(key), self._node.store)

    async def hint(self, key: str | None, turn: str) -> Hint:
        """The hint is returned only once the table has been told that it was taken."""

        def tell_the_table(table: Table) -> list[Event]:
            seat = self._sender(key)
            view_to_hint(table, seat, turn)
            return [] if (turn, seat) in table.started().hinted else [HintTaken(seat)]

        seat = self._sender(key)
        hint = await self._bots.hint(view_to_hint(self.table, seat, turn), turn, seat)
        await self.commit(tell_the_table)
        return hint

    async def played(self, number: int) -> Played:
        """One of the table's games, counting from 1. An earlier one is read from the store."""
        self.table.require_not_secret()
        return self.table.numbered_game(number) or await stored_game(self._node, self.table.code, number)

    def take_charge(self) -> None:
        """Makes this node the one that does what is due next, as storing a change also does."""
        self._version_in_charge = self.version
        self._set_timer()

    def check_presence(self) -> None:
        self._presence.refresh_connected()
        if self.table.seating.has_unseen and (host := self._connected_host):
            self._node.tasks.start(self._try_to_note_look(host))
        self._announce_if_attendance_changed()

    def cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    @property
    def _connected_host(self) -> str | None:
        """The host's key, while the table is on their screen."""
        seating = self.table.seating
        key = seating.seats[seating.host].key
        return key if key and seating.is_host(seating.host) and self._presence.is_on_screen(key) else None

    async def _note_look(self, key: str) -> None:
        if seating.look(self.table.seating, key):
            await self._commit_if_room(lambda table: seating.look(table.seating, key))

    async def _try_to_note_look(self, key: str) -> None:
        with suppress(Refusal):  # It is tried again at the next check.
            await self._note_look(key)

    async def _commit_if_room(self, decide: Callable[[Table], Sequence[Event]]) -> None:
        """For what follows from somebody's being here. A full log must not keep them from the table."""
        with suppress(LogFull):
            await self.commit(decide)

    def _is_long(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, SavedGameOpened) for event in events)

    def _schedule(self, state: Table) -> Schedule:
        due = next_due(state, self._pace, attended_since=None)
        expires_at = None if state.games_started else self._clock.now() + UNUSED_LOBBY_KEPT_FOR
        return Schedule(due.at if due else None, expires_at)

    def _stored(self, state: Table) -> None:
        self._version_in_charge = state.version
        super()._stored(state)

    def _allowed_when_full(self, events: Sequence[Event]) -> bool:
        return brings_the_end_nearer(self.table, events)

    def _attendance_now(self) -> Attendance:
        return self._presence.attendance(self.table, self._clock.now())

    def _announce_if_attendance_changed(self) -> None:
        if self._attendance_now() != self.attendance:
            self._announce()

    def _announce(self) -> None:
        self.attendance = self._attendance_now()
        super()._announce()
        self._set_timer()

    def _set_timer(self, not_before: float = 0.0) -> None:
        self.cancel_timer()
        if self._node.tasks.closed:
            return
        table = self.table
        self._bots.prepare(table)
        due = next_due(table, self._pace, self.attendance.since)
        # A move for an absent person is not stored as due, so any node that sees people here makes it.
        if due and (self._version_in_charge == table.version or self._schedule(table).due_at is None):
            if due.seat is not None and table.seats[due.seat].bot:
                self._bots.move(table, due.seat)
            self._timer = self._clock.call_at(max(due.at, not_before), self._on_timer)

    def _on_timer(self) -> None:
        if not self._node.tasks.closed:
            self._node.tasks.start(self._do_what_is_due())

    def _due_now(self, table: Table) -> Due | None:
        due = next_due(table, self._pace, self._attendance_now().since)
        return due if due and due.at <= self._clock.now() else None

    async def _do_what_is_due(self) -> None:
        try:
            if due := self._due_now(self.table):
                await self._carry_out(due)
            self._announce_if_attendance_changed()  # The table may have emptied since the timer was set.
            self._set_timer()
        except Exception as error:
            if self.table.deleted:  # That happened while a bot was thinking.
                return
            if not isinstance(error, Unavailable):  # The store has logged that one.
                log.exception("A table could not move, and will try again", extra={"table": self.table.code})
            self._version_in_charge = self.version
            self._set_timer(not_before=self._clock.now() + RETRY_AFTER)

    async def _carry_out(self, due: Due) -> None:
        def if_still_due(table: Table) -> list[Event]:
            # The table may have changed while the bot was thinking.
            return carry_out(table, due, move) if (table.turn, self._due_now(table)) == (turn, due) else []

        turn = self.table.turn
        move = None if due.seat is None else await self._bots.move(self.table, due.seat)
        await self.commit(if_still_due)

    def seated_key(self, key: str | None) -> str:
        """The key itself, unless it has no seat."""
        return str(self.table.seats[self._sender(key)].key)

    def _sender(self, key: str | None) -> int:
        seat = self.check(key)
        if seat is None:
            raise Unauthorized("no_seat", Text("Only a seated player can do that. Send your seat’s token."))
        return seat


async def stored_game(node: Node, code: str, number: int) -> Played:
    """It reads only that game's part of the table's log."""
    table = await replayed_from_checkpoint(node, TABLE, Table(code), number)
    if (played := table.numbered_game(number)) is None:
        raise damaged(code)
    return played
