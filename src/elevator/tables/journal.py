"""A stored log, in memory. A change goes one way through here: decide, store, then tell the watchers.

A journal is only a cache. The store's unique versions keep it right when it is behind.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Generic, Protocol, Self, TypeVar

from elevator.rules.errors import Refusal
from elevator.rules.text import Text
from elevator.tables.chores import Chores
from elevator.tables.errors import NotFound
from elevator.tables.events import Change, E
from elevator.tables.keys import CODE_LENGTH, key_of, new_code
from elevator.tables.ports import Clock, Conflict, Store


class State(Protocol):
    @property
    def code(self) -> str: ...

    @property
    def version(self) -> int: ...

    @property
    def deleted(self) -> bool: ...

    def after(self, change: Change[Any]) -> Self: ...


S = TypeVar("S", bound=State)


async def open_log(store: Store[E], clock: Clock, events: Sequence[E], code_length: int = CODE_LENGTH) -> str:
    """Stores the first change under a new code."""
    while True:
        with suppress(Conflict):  # The code is taken: draw another.
            code = new_code(code_length)
            await store.append(code, Change(1, clock.now(), tuple(events)), None, None)
            return code


class Journal(Generic[S, E]):
    def __init__(self, blank: S, store: Store[E], clock: Clock, chores: Chores) -> None:
        self.state = blank
        self.watchers: set[Callable[[], None]] = set()
        self._store = store
        self._clock = clock
        self._chores = chores
        self._lock = asyncio.Lock()

    async def commit(
        self, decision: Callable[[S], Sequence[E]], sent: tuple[str | None, str | int] | None = None
    ) -> None:
        """`sent` is a command's sender and id. With both, two clients that count from 1 do not collide."""
        command = key_of(f"{sent[0]} {sent[1]!r}")[:32] if sent else None
        # A sender who hangs up must not cut a change off between the store and the watchers.
        await asyncio.shield(self._chores.start(self._commit(decision, command)))

    async def _commit(self, decision: Callable[[S], Sequence[E]], command: str | None) -> None:
        async with self._lock:
            while True:
                state = self.state
                try:
                    self.require_kept()
                    return await self._store_events(decision(state), command)
                except (Refusal, Conflict):
                    await self.catch_up()
                    if command and await self._store.has_command(state.code, command):
                        return None
                    if self.state is state:
                        raise

    async def _store_events(self, events: Sequence[E], command: str | None) -> None:
        if not events and not command:  # A command that does nothing must do nothing when sent again.
            return
        change = Change(self.state.version + 1, self._clock.now(), tuple(events))
        state = self.state.after(change)
        await self._store.append(state.code, change, command, self._due_at(state))
        self._advance(state)

    def require_kept(self) -> None:
        if self.state.deleted:
            raise NotFound("deleted", Text("This was deleted by its host."))

    async def catch_up(self) -> None:
        """Applies what was stored without this journal knowing."""
        self.apply(await self._store.changes(self.state.code, self.state.version))

    def apply(self, changes: Sequence[Change[E]]) -> None:
        state = self.state
        for change in changes:
            if change.version > state.version:
                state = state.after(change)
        self._advance(state)

    def _advance(self, state: S) -> None:
        if state.version > self.state.version:
            self.state = state
            self._announce()

    def _announce(self) -> None:
        for on_change in self.watchers:
            on_change()

    def _due_at(self, state: S) -> float | None:
        """When something next happens by itself."""
        return None
