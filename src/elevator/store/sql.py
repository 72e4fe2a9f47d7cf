"""The `Store`, on SQLAlchemy Core.

One thread does all the writing, and commits whatever has queued up in one transaction,
because the wait for the disk is what limits moves a second.
"""

import asyncio
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Annotated, Any, Generic

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, Engine, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from elevator.rules.text import Text
from elevator.store.schema import changes, reviews, tables
from elevator.tables.errors import Unavailable
from elevator.tables.events import Change, Deleted, E, Event
from elevator.tables.ports import Conflict

ERASED = "[]"

_SET_DUE = update(tables).where(tables.c.code == bindparam("table")).values(due_at=bindparam("due"))
_CHANGES = (
    select(changes.c.version, changes.c.at, changes.c.events)
    .where(changes.c.code == bindparam("table"), changes.c.version > bindparam("after"))
    .order_by(changes.c.version)
)


@dataclass(slots=True)
class _Append:
    code: str
    version: int
    at: float
    events: str
    command: str | None
    due_at: float | None
    erases: bool
    stored: Future[None] = field(default_factory=Future)


class SqlStore(Generic[E]):
    def __init__(self, engine: Engine, events: Any = Event) -> None:  # noqa: ANN401
        """`events` is the union of what these logs hold. The length of a code tells one kind from another."""
        self._events: TypeAdapter[tuple[E, ...]] = TypeAdapter(
            tuple[Annotated[events, Field(discriminator="type")], ...]
        )
        self._engine = engine
        self._reader = engine.execution_options(read_only=True)
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: SimpleQueue[_Append] = SimpleQueue()

    def close(self) -> None:
        self._writer.shutdown()
        self._engine.dispose()

    async def append(self, code: str, change: Change[E], command: str | None, due_at: float | None) -> None:
        events = self._events.dump_json(change.events).decode()
        append = _Append(code, change.version, change.at, events, command, due_at, Deleted() in change.events)
        append.stored.set_running_or_notify_cancel()  # Once queued, it cannot be called back.
        self._waiting.put(append)
        self._writer.submit(self._write_waiting)
        with failures_as_refusals():
            await asyncio.wrap_future(append.stored)

    async def changes(self, code: str, after_version: int) -> Sequence[Change[E]]:
        def read() -> list[Change[E]]:
            with self._reader.connect() as connection:
                rows = connection.execute(_CHANGES, {"table": code, "after": after_version})
                return [Change(row.version, row.at, self._events.validate_json(row.events)) for row in rows]

        with failures_as_refusals():
            return await asyncio.to_thread(read)

    async def has_command(self, code: str, command: str) -> bool:
        def read() -> bool:
            with self._reader.connect() as connection:
                query = select(changes.c.version).where(changes.c.code == code, changes.c.command == command)
                return connection.scalar(query) is not None

        with failures_as_refusals():
            return await asyncio.to_thread(read)

    async def claim_due(self, before: float, until: float) -> Sequence[str]:
        def claim() -> Sequence[str]:
            with self._reader.connect() as connection:  # An idle server takes no write lock.
                if not connection.scalar(select(tables.c.code).where(tables.c.due_at < before).limit(1)):
                    return []
            with self._engine.begin() as connection:
                overdue = update(tables).where(tables.c.due_at < before).values(due_at=until)
                return connection.scalars(overdue.returning(tables.c.code)).all()

        with failures_as_refusals():
            return await asyncio.wrap_future(self._writer.submit(claim))

    def _write_waiting(self) -> None:
        if batch := [self._waiting.get() for _ in range(self._waiting.qsize())]:
            self._write(batch)

    def _write(self, batch: list[_Append]) -> None:
        try:
            with self._engine.begin() as connection:
                _insert(connection, batch)
        except Exception as error:
            for append in batch:
                if isinstance(error, IntegrityError) and len(batch) > 1:
                    self._write([append])  # Only the one that conflicts should fail.
                else:
                    append.stored.set_exception(error)
        else:
            for append in batch:
                append.stored.set_result(None)


def _insert(connection: Connection, batch: list[_Append]) -> None:
    if opened := [{"code": each.code, "opened_at": each.at} for each in batch if each.version == 1]:
        connection.execute(insert(tables), opened)
    rows = [
        {
            "code": each.code,
            "version": each.version,
            "at": each.at,
            "command": each.command,
            "events": each.events,
        }
        for each in batch
    ]
    connection.execute(insert(changes), rows)
    for each in (each for each in batch if each.erases):
        # The emptied rows stay, so that the code is never drawn again and a stale writer still conflicts.
        earlier = update(changes).where(changes.c.code == each.code, changes.c.version < each.version)
        connection.execute(earlier.values(events=ERASED))
        connection.execute(delete(reviews).where(reviews.c.code == each.code))
    connection.execute(_SET_DUE, [{"table": each.code, "due": each.due_at} for each in batch])


@contextmanager
def failures_as_refusals() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise Conflict from error
    except SQLAlchemyError as error:
        text = Text("The server cannot use its database just now. Nothing was changed: try again.")
        raise Unavailable("unavailable", text) from error
