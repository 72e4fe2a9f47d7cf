"""One thread that commits whatever has queued up, since the wait for the disk limits moves a second."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from queue import SimpleQueue
from threading import Thread

from sqlalchemy import Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from elevator import metrics
from elevator.store.driver import Execute, transaction

_OPEN = "INSERT INTO tables (code, opened_at) VALUES (?, ?)"
_INSERT = "INSERT INTO changes (code, version, at, command, events) VALUES (?, ?, ?, ?, ?)"
_ADVANCE = """
    UPDATE tables SET version = version + 1, changed_at = ?, due_at = ?, lobby = coalesce(?, lobby)
    WHERE code = ? AND version = ?
"""
# The emptied rows stay a while, so that a stale writer still conflicts.
_EMPTY = "UPDATE changes SET events = '[]' WHERE code = ? AND version < ?"
_ERASE = ("DELETE FROM reviews WHERE code = ?", "UPDATE tables SET deleted = true WHERE code = ?")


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
            with metrics.COMMITS.time(), transaction(self._engine) as execute:
                _insert(execute, batch)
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


def _insert(execute: Execute, batch: list[Append]) -> None:
    if opened := [(each.code, each.at) for each in batch if each.version == 1]:
        execute(_OPEN, opened)
    execute(_INSERT, [(each.code, each.version, each.at, each.command, each.events) for each in batch])
    steps = [(each.at, each.due_at, each.lobby, each.code, each.version - 1) for each in batch]
    if execute(_ADVANCE, steps) != len(batch):
        raise _Gap("it is behind this node, as after a restore. Restart the node")
    if erased := [each for each in batch if each.erases]:
        execute(_EMPTY, [(each.code, each.version) for each in erased])
        for statement in _ERASE:
            execute(statement, [(each.code,) for each in erased])
