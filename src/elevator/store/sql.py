"""The `Store`, on SQLAlchemy Core."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter
from sqlalchemy import Column, Engine, select, update

from elevator.eventlog.changes import Change, Deleted, E, Kind
from elevator.eventlog.interfaces import UNSCHEDULED, Schedule
from elevator.store.calls import in_thread, outcome_of
from elevator.store.database import reading
from elevator.store.reader import Reader, Row, Since
from elevator.store.schema import changes, logs
from elevator.store.writer import Append, Writer

T = TypeVar("T")

_CLAIMED_AT_ONCE = 200
_CODES_A_QUERY = 500


class SqlStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._reading = reading(engine)
        self._reader = Reader(self._reading)
        self._writer = Writer(engine)

    def close(self) -> None:
        self._writer.close()
        self._engine.dispose()

    async def append(
        self,
        kind: Kind[E],
        code: str,
        change: Change[E],
        command: str | None = None,
        schedule: Schedule = UNSCHEDULED,
    ) -> None:
        append = Append(
            kind=kind.name,
            code=code,
            version=change.version,
            at=change.at,
            events=_codec(kind).dump_json(change.events).decode(),
            command=command,
            schedule=schedule,
            erases=Deleted() in change.events,
            stored=asyncio.Future(),
        )
        self._writer.add(append)
        await outcome_of(append.stored)

    async def changes(self, kind: Kind[E], code: str, after_version: int) -> Sequence[Change[E]]:
        def decoded(rows: list[Row]) -> list[Change[E]]:
            return [Change(version, at, _codec(kind).validate_json(events)) for version, at, events in rows]

        since = Since(code, after_version)
        if after_version:
            return decoded(await self._reader.changes(since))
        if (await self.kinds([code])).get(code) != kind.name:
            return []
        # A whole log can be long, so it is read by itself, and shorter reads do not wait for it.
        return await in_thread(lambda: decoded(self._reader.read([since])[since]))

    async def has_command(self, code: str, command: str) -> bool:
        def read() -> bool:
            with self._reading.connect() as connection:
                query = select(changes.c.version).filter_by(code=code, command=command)
                return connection.scalar(query) is not None

        return await in_thread(read)

    async def versions(self, codes: Collection[str]) -> Mapping[str, int]:
        return await self._by_code(logs.c.version, list(codes))

    async def kinds(self, codes: Collection[str]) -> Mapping[str, str]:
        return await self._by_code(logs.c.kind, list(codes))

    async def claim_due(self, before: float, until: float) -> Sequence[str]:
        def claim() -> Sequence[str]:
            overdue = select(logs.c.code).where(logs.c.due_at < before).limit(_CLAIMED_AT_ONCE)
            with self._reading.connect() as connection:  # An idle server then takes no write lock.
                if not connection.scalar(overdue):
                    return []
            free = overdue.with_for_update(key_share=True, skip_locked=True).scalar_subquery()
            with self._engine.begin() as connection:
                leased = update(logs).where(logs.c.code.in_(free)).values(due_at=until)
                return connection.scalars(leased.returning(logs.c.code)).all()

        return await in_thread(claim)

    async def _by_code(self, column: Column[T], codes: list[str]) -> dict[str, T]:
        def read() -> dict[str, T]:
            found: dict[str, T] = {}
            with self._reading.connect() as connection:
                for start in range(0, len(codes), _CODES_A_QUERY):
                    some = logs.c.code.in_(codes[start : start + _CODES_A_QUERY])
                    rows = connection.execute(select(logs.c.code, column).where(some))
                    found.update((code, value) for code, value in rows.all())
            return found

        return await in_thread(read)


@cache
def _codec(kind: Kind[Any]) -> TypeAdapter[tuple[Any, ...]]:
    events: Any = Annotated[kind.events, Field(discriminator="type")]
    return TypeAdapter(tuple[events, ...])
