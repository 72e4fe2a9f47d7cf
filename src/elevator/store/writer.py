"""One thread that commits whatever has queued up, since the wait for the disk limits moves a second."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from queue import SimpleQueue
from threading import Thread

from sqlalchemy import Connection, Engine, bindparam, delete, insert, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from elevator import metrics
from elevator.store.schema import changes, reviews, tables

_ERASED = "[]"
_THIS_LOG = update(tables).where(tables.c.code == bindparam("log"))
_ADVANCE = _THIS_LOG.where(tables.c.version == bindparam("after")).values(
    version=bindparam("to"), changed_at=bindparam("at"), due_at=bindparam("due")
)
_INSERT = insert(changes)


@dataclass(slots=True)
class Append:
    code: str
    version: int
    at: float
    events: str
    command: str | None
    due_at: float | None
    lobby: bool | None
    """None leaves it as it was."""
    erases: bool
    stored: asyncio.Future[None]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: SimpleQueue[Append | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def add(self, append: Append) -> None:
        self._waiting.put(append)

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            taken = [self._waiting.get()]
            taken += [self._waiting.get() for _ in range(self._waiting.qsize())]
            # Nobody waits for a cancelled one. In one order on every node, batches cannot deadlock.
            if batch := [each for each in taken if each and not each.stored.cancelled()]:
                self._write(sorted(batch, key=attrgetter("code")))
            if not all(taken):
                return

    def _write(self, batch: list[Append]) -> None:
        failure = None
        try:
            with metrics.COMMITS.time(), self._engine.begin() as connection:
                _insert(connection, batch)
                if any(each.stored.cancelled() for each in batch):
                    raise _GivenUp
            metrics.CHANGES.inc(len(batch))
        except Exception as error:
            failure = error
        if isinstance(failure, IntegrityError | _Gap | _GivenUp) and len(batch) > 1:  # The rest may be sound.
            self._write(batch[: len(batch) // 2])
            self._write(batch[len(batch) // 2 :])
        else:
            with suppress(RuntimeError):  # The loop has closed.
                batch[0].stored.get_loop().call_soon_threadsafe(_settle, batch, failure)


class _GivenUp(Exception):
    """Its sender was refused while the lock was awaited, so it must not be stored after all."""


class _Gap(SQLAlchemyError):
    """Writing on would leave a log with a change missing."""


def _settle(batch: list[Append], failure: Exception | None) -> None:
    for each in batch:
        if each.stored.cancelled():
            continue
        if failure:
            each.stored.set_exception(failure)
        else:
            each.stored.set_result(None)


def _insert(connection: Connection, batch: list[Append]) -> None:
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
    connection.execute(_INSERT, rows)
    steps = [
        {"log": each.code, "after": each.version - 1, "to": each.version, "at": each.at, "due": each.due_at}
        for each in batch
    ]
    if connection.execute(_ADVANCE, steps).rowcount != len(batch):
        raise _Gap("it is behind this node, as after a restore. Restart the node")
    for each in batch:
        if each.lobby is not None:
            connection.execute(_THIS_LOG.values(lobby=each.lobby), {"log": each.code})
        if each.erases:
            # The emptied rows stay a while, so that a stale writer still conflicts.
            earlier = update(changes).where(changes.c.code == each.code, changes.c.version < each.version)
            connection.execute(earlier.values(events=_ERASED))
            connection.execute(delete(reviews).where(reviews.c.code == each.code))
            connection.execute(_THIS_LOG.values(deleted=True), {"log": each.code})
