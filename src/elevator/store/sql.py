"""The `Store`, on SQLAlchemy Core."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Any, Generic

from pydantic import Field, TypeAdapter
from sqlalchemy import Engine, bindparam, select, update

from elevator.store.calls import in_thread, outcome_of
from elevator.store.database import reading
from elevator.store.reader import Reader, Row
from elevator.store.schema import changes, tables
from elevator.store.writer import Append, Writer
from elevator.tables.events import Change, Deleted, E, Event, GameStarted
from elevator.tables.keys import is_code

_CLAIMED_AT_ONCE = 200
_ASKED_AT_ONCE = 500

_VERSIONS = select(tables.c.code, tables.c.version).where(
    tables.c.code.in_(bindparam("logs", expanding=True))
)


class SqlStore(Generic[E]):
    def __init__(self, engine: Engine, events: Any = Event) -> None:  # noqa: ANN401
        """`events` is the union of what these logs hold. The length of a code tells one kind from another."""
        self._events: TypeAdapter[tuple[E, ...]] = TypeAdapter(
            tuple[Annotated[events, Field(discriminator="type")], ...]
        )
        self._engine = engine
        self._reading = reading(engine)
        self._reader = Reader(self._reading)
        self._writer = Writer(engine)

    def close(self) -> None:
        self._writer.close()
        self._engine.dispose()

    async def append(self, code: str, change: Change[E], command: str | None, due_at: float | None) -> None:
        kinds = set(map(type, change.events))
        lobby = _is_lobby(code, change.version, kinds)
        events, stored = self._events.dump_json(change.events).decode(), asyncio.Future[None]()
        self._writer.add(
            Append(code, change.version, change.at, events, command, due_at, lobby, Deleted in kinds, stored)
        )
        await outcome_of(stored)

    async def changes(self, code: str, after_version: int) -> Sequence[Change[E]]:
        def read(rows: list[Row]) -> list[Change[E]]:
            return [Change(version, at, self._events.validate_json(events)) for version, at, events in rows]

        if after_version:
            return read(await self._reader.news(code, after_version))
        # A whole log can be long, so nobody's news waits for it.
        return await in_thread(lambda: read(self._reader.rows([(code, 0)])[0]))

    async def has_command(self, code: str, command: str) -> bool:
        def read() -> bool:
            with self._reading.connect() as connection:
                query = select(changes.c.version).where(changes.c.code == code, changes.c.command == command)
                return connection.scalar(query) is not None

        return await in_thread(read)

    async def versions(self, codes: Collection[str]) -> Mapping[str, int]:
        def read() -> dict[str, int]:
            found: dict[str, int] = {}
            with self._reading.connect() as connection:
                for start in range(0, len(asked), _ASKED_AT_ONCE):
                    rows = connection.execute(_VERSIONS, {"logs": asked[start : start + _ASKED_AT_ONCE]})
                    found.update((code, version) for code, version in rows.all())
            return found

        asked = list(codes)
        return await in_thread(read)

    async def claim_due(self, before: float, until: float) -> Sequence[str]:
        def claim() -> Sequence[str]:
            overdue = select(tables.c.code).where(tables.c.due_at < before).limit(_CLAIMED_AT_ONCE)
            with self._reading.connect() as connection:  # An idle server takes no write lock.
                if not connection.scalar(overdue):
                    return []
            free = overdue.with_for_update(key_share=True, skip_locked=True).scalar_subquery()
            with self._engine.begin() as connection:
                leased = update(tables).where(tables.c.code.in_(free)).values(due_at=until)
                return connection.scalars(leased.returning(tables.c.code)).all()

        return await in_thread(claim)


def _is_lobby(code: str, version: int, kinds: set[type]) -> bool | None:
    """A table is one from its opening to its first game. None leaves it as it was."""
    if GameStarted in kinds:
        return False
    return True if version == 1 and is_code(code) else None
