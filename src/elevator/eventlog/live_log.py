"""A stored log, held in memory. Every change goes the same way: decide, store, then tell the watchers.

The copy in memory may be behind the store. It then fails to store its next version, catches up, and
decides again.
"""

import asyncio
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, Protocol, Self, TypeVar

from elevator.eventlog.changes import Change, Deleted, E, Kind
from elevator.eventlog.errors import NotFound, TooMany, Unavailable
from elevator.eventlog.interfaces import UNSCHEDULED, Conflict, Schedule
from elevator.eventlog.keys import key_of
from elevator.eventlog.node import Node
from elevator.rules.errors import Refusal
from elevator.rules.text import Text

MOST_SPECTATORS = 200
MOST_CONNECTIONS = 16
_RETRY_WATCHING_AFTER = 10.0
_REPLAYED_AT_ONCE = 100


class State(Protocol):
    """What a log's changes add up to. It is immutable."""

    @property
    def code(self) -> str: ...

    @property
    def version(self) -> int: ...

    @property
    def deleted(self) -> bool: ...

    def after(self, change: Change[Any]) -> Self: ...


S = TypeVar("S", bound=State)


async def replayed(state: S, changes: Sequence[Change[Any]]) -> S:
    for count, change in enumerate(changes, 1):
        state = state.after(change)
        if count % _REPLAYED_AT_ONCE == 0:  # A long log must not hold up the others.
            await asyncio.sleep(0)
    return state


class LiveLog(Generic[S, E]):
    most_changes = 10_000

    def __init__(self, kind: Kind[E], blank: S, node: Node) -> None:
        self.state = blank
        self.watchers: dict[Callable[[], None], str | None] = {}
        """Each watcher's callback, with its key. A spectator has no key."""
        self._kind = kind
        self._node = node
        self._clock = node.clock
        self._lock = asyncio.Lock()

    @property
    def version(self) -> int:
        return self.state.version

    @contextmanager
    def watched(self, key: str | None, on_change: Callable[[], None]) -> Iterator[None]:
        _require_room_to_watch(key, self.watchers.values())
        self.watchers[on_change] = key
        try:
            yield
        finally:
            del self.watchers[on_change]

    async def create(self, events: Sequence[E]) -> None:
        """Stores the first change. Raises `Conflict` if the code is taken."""
        await self._store(events, None)

    async def commit(
        self, decide: Callable[[S], Sequence[E]], sent: tuple[str | None, str | int] | None = None
    ) -> None:
        """`sent` is a command's sender and id. Both count, because two senders may choose the same id."""
        command = key_of(f"{sent[0]} {sent[1]!r}")[:32] if sent else None
        async with self._lock:
            while True:
                state = self.state
                try:
                    self.require_not_deleted()
                    return await self._store(decide(state), command)
                except Unavailable:
                    raise
                except (Refusal, Conflict):
                    await self.catch_up()
                    if command and await self._node.store.has_command(state.code, command):
                        return None
                    if self.state is state:
                        raise

    async def catch_up(self) -> None:
        """Applies the stored changes that are not in memory yet."""
        state = self.state
        changes = await self._node.store.changes(self._kind, state.code, state.version)
        self._advance(await replayed(state, changes))

    def require_not_deleted(self) -> None:
        if self.state.deleted:
            raise NotFound("deleted", Text("This has been deleted."))

    async def _store(self, events: Sequence[E], command: str | None) -> None:
        # A command with no events is stored all the same, so that it still does nothing when sent again.
        if not events and not command:
            return
        if self.version >= self.most_changes and not self._allowed_when_full(events):
            text = Text(
                "This has had the most changes that one can hold, {most}. Start a new one.",
                most=self.most_changes,
            )
            raise Refusal("log_full", text)
        change = Change(self.version + 1, self._clock.now(), tuple(events))
        state = self.state.after(change)
        await self._node.store.append(self._kind, state.code, change, command, self._schedule(state))
        self._node.publish_changed(state.code, state.version)
        self._stored(state)

    def _schedule(self, state: S) -> Schedule:
        return UNSCHEDULED

    def _stored(self, state: S) -> None:
        """Called when this node, and not another, has stored the change that led to this state."""
        self._advance(state)

    def _allowed_when_full(self, events: Sequence[E]) -> bool:
        return Deleted() in events

    def _advance(self, state: S) -> None:
        if state.version > self.state.version:
            self.state = state
            self._announce()

    def _announce(self) -> None:
        for on_change in self.watchers:
            on_change()


def _require_room_to_watch(key: str | None, keys: Collection[str | None]) -> None:
    same_key = sum(each == key for each in keys)
    if key is None and same_key >= MOST_SPECTATORS:
        text = Text("At most {most} people can watch at once.", most=MOST_SPECTATORS)
        raise TooMany("too_many_spectators", text, _RETRY_WATCHING_AFTER)
    if key and same_key >= MOST_CONNECTIONS:
        text = Text("A seat can have at most {most} connections open.", most=MOST_CONNECTIONS)
        raise TooMany("too_many_connections", text, _RETRY_WATCHING_AFTER)
