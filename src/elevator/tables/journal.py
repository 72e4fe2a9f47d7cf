"""A stored log, in memory. A change goes one way through here: decide, store, then tell the watchers.

A journal is only a cache. The store's unique versions keep it right when it is behind.
"""

import asyncio
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Generic, Protocol, Self, TypeVar

from elevator.rules.errors import Refusal
from elevator.rules.text import Text
from elevator.tables.errors import NotFound, TooMany, Unavailable
from elevator.tables.events import Change, Deleted, E
from elevator.tables.keys import key_of, new_code
from elevator.tables.node import Node
from elevator.tables.ports import Clock, Conflict, Store

MOST_SPECTATORS = 200
MOST_CONNECTIONS = 16
_PLACE_FREES_AFTER = 10.0
_DRAWS, _SHORT_DRAWS = 100, 3
_REPLAYED_AT_ONCE = 100


class State(Protocol):
    @property
    def code(self) -> str: ...

    @property
    def version(self) -> int: ...

    @property
    def deleted(self) -> bool: ...

    def after(self, change: Change[Any]) -> Self: ...


S = TypeVar("S", bound=State)


async def open_log(store: Store[E], clock: Clock, events: Sequence[E], lengths: tuple[int, ...]) -> str:
    """Stores the first change under a new code."""
    for draw in range(_DRAWS):
        with suppress(Conflict):  # The code is taken: draw another.
            code = new_code(lengths[0 if draw < _SHORT_DRAWS else -1])
            await store.append(code, Change(1, clock.now(), tuple(events)), None, None)
            return code
    raise Unavailable("unavailable", Text("This server has used up nearly all of its codes."))


async def replayed(state: S, changes: Sequence[Change[Any]]) -> S:
    for count, change in enumerate(changes, 1):
        state = state.after(change)
        if count % _REPLAYED_AT_ONCE == 0:  # A long log must not hold up the other tables.
            await asyncio.sleep(0)
    return state


class Journal(Generic[S, E]):
    most_changes = 10_000

    def __init__(self, blank: S, store: Store[E], node: Node) -> None:
        self.state = blank
        self.watchers: dict[Callable[[], None], str | None] = {}
        """With the key of each, which is None for a spectator."""
        self._store = store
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

    async def commit(
        self, decision: Callable[[S], Sequence[E]], sent: tuple[str | None, str | int] | None = None
    ) -> None:
        """`sent` is a command's sender and id. With both, two clients that count from 1 do not collide."""
        command = key_of(f"{sent[0]} {sent[1]!r}")[:32] if sent else None
        async with self._lock:
            while True:
                state = self.state
                try:
                    self.require_kept()
                    return await self._store_events(decision(state), command)
                except Unavailable:
                    raise
                except (Refusal, Conflict):
                    await self.catch_up()
                    if command and await self._store.has_command(state.code, command):
                        return None
                    if self.state is state:
                        raise

    async def _store_events(self, events: Sequence[E], command: str | None) -> None:
        if not events and not command:  # A command that does nothing must do nothing when sent again.
            return
        if self.version >= self.most_changes and not self._winds_up(events):
            text = Text(
                "This has had the most changes that one can hold, {most}. Start a new one.",
                most=self.most_changes,
            )
            raise Refusal("log_full", text)
        change = Change(self.version + 1, self._clock.now(), tuple(events))
        state = self.state.after(change)
        await self._append(state, change, command)
        self._node.tell_changed(state.code, state.version)
        self.advance(state)

    async def _append(self, state: S, change: Change[E], command: str | None) -> None:
        await self._store.append(state.code, change, command, None)

    def _winds_up(self, events: Sequence[E]) -> bool:
        """Whether even a full log takes these."""
        return Deleted() in events

    def require_kept(self) -> None:
        if self.state.deleted:
            raise NotFound("deleted", Text("This has been deleted."))

    async def catch_up(self) -> None:
        """Applies what was stored without this journal knowing."""
        state = self.state
        self.advance(await replayed(state, await self._store.changes(state.code, state.version)))

    def advance(self, state: S) -> None:
        if state.version > self.state.version:
            self.state = state
            self._announce()

    def _announce(self) -> None:
        for on_change in self.watchers:
            on_change()


def _require_room_to_watch(key: str | None, keys: Collection[str | None]) -> None:
    alike = sum(each == key for each in keys)
    if key is None and alike >= MOST_SPECTATORS:
        text = Text("At most {most} people can watch at once.", most=MOST_SPECTATORS)
        raise TooMany("too_many_spectators", text, _PLACE_FREES_AFTER)
    if key and alike >= MOST_CONNECTIONS:
        text = Text("A seat can have at most {most} connections open.", most=MOST_CONNECTIONS)
        raise TooMany("too_many_connections", text, _PLACE_FREES_AFTER)
