"""Deletes abandoned lobbies, and games past the operator's retention time."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import ColumnElement, Engine, delete, false, func, select, update

from elevator.store.calls import in_thread
from elevator.store.database import reading
from elevator.store.schema import changes, tables
from elevator.tables.events import Change, Deleted, Event
from elevator.tables.keys import GROUP_CODE_LENGTHS
from elevator.tables.ports import Clock, Conflict, Store

log = logging.getLogger(__name__)

DAY = 24 * 3600
LOBBY_DAYS = 7
_AT_ONCE = 500


class Expiry:
    def __init__(self, engine: Engine, store: Store[Event], clock: Clock, keep_days: int | None) -> None:
        self._engine = engine
        self._store = store
        self._clock = clock
        self._keep_days = keep_days

    async def sweep(self) -> None:
        """A log is deleted as its host would delete it, so one that moves meanwhile is spared."""
        now = self._clock.now()
        abandoned = tables.c.lobby & (tables.c.changed_at < now - LOBBY_DAYS * DAY)
        past_keeping: ColumnElement[bool] = false()
        if self._keep_days is not None:  # A group holds no games, only their codes.
            old = tables.c.changed_at < now - self._keep_days * DAY
            past_keeping = old & func.length(tables.c.code).not_in(GROUP_CODE_LENGTHS)
        while logs := await self._find(~tables.c.deleted & (abandoned | past_keeping)):
            for code, version in logs:
                with suppress(Conflict):
                    await self._store.append(code, Change(version + 1, now, (Deleted(),)), None, None)
            log.info("Lobbies or games expired", extra={"count": len(logs)})
        # After a day, no node can still hold them.
        while logs := await self._find(tables.c.deleted & (tables.c.changed_at < now - DAY)):
            for each in logs:
                await self._clear(*each)

    async def _find(self, condition: ColumnElement[bool]) -> Sequence[tuple[str, int]]:
        def read() -> list[tuple[str, int]]:
            query = select(tables.c.code, tables.c.version).where(condition).limit(_AT_ONCE)
            with reading(self._engine).connect() as connection:
                return [(code, version) for code, version in connection.execute(query)]

        return await in_thread(read)

    async def _clear(self, code: str, version: int) -> None:
        """Its code stays taken, since groups and people's devices may still hold it."""

        def write() -> None:
            with self._engine.begin() as connection:
                connection.execute(delete(changes).filter_by(code=code).where(changes.c.version < version))
                connection.execute(update(tables).filter_by(code=code).values(changed_at=None))

        await in_thread(write)
