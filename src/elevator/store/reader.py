"""Reads the new changes of many logs in one query, because a node follows every move made at another."""

import asyncio
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from sqlalchemy import Engine, Select, bindparam, or_, select

from elevator.store.calls import in_thread, outcome_of
from elevator.store.codec import Row
from elevator.store.schema import changes

_LOGS_A_QUERY = 32


class Since(NamedTuple):
    code: str
    version: int


class Reader:
    """Each read is answered by a query that begins after it, so it sees every change acknowledged before."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: list[tuple[Since, asyncio.Future[list[Row]]]] = []
        self._reading: asyncio.Task[None] | None = None

    async def changes(self, since: Since) -> list[Row]:
        answer = asyncio.Future[list[Row]]()
        self._waiting.append((since, answer))
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._answer_waiting())
        return await outcome_of(answer)

    def _read(self, asked: Sequence[Since]) -> dict[Since, list[Row]]:
        """This blocks, so it is called in a thread."""
        earliest = list({since.code: since for since in sorted(asked, reverse=True)}.values())
        by_code: dict[str, list[Row]] = {since.code: [] for since in earliest}
        with self._engine.connect() as connection:
            for start in range(0, len(earliest), _LOGS_A_QUERY):
                some = earliest[start : start + _LOGS_A_QUERY]
                values = {
                    f"{name}{n}": value
                    for n, each in enumerate(some)
                    for name, value in each._asdict().items()
                }
                for code, version, at, events in connection.execute(_query(len(some)), values).all():
                    by_code[code].append((version, at, events))
        return {since: [row for row in by_code[since.code] if row[0] > since.version] for since in asked}

    async def _answer_waiting(self) -> None:
        while batch := [(since, answer) for since, answer in self._waiting if not answer.done()]:
            self._waiting = []
            try:
                found = await in_thread(partial(self._read, [since for since, _ in batch]))
            except Exception as error:
                for _, answer in batch:
                    if not answer.done():
                        answer.set_exception(error)
            else:
                for since, answer in batch:
                    if not answer.done():
                        answer.set_result(found[since])


@cache
def _query(logs: int) -> Select[str, int, float, str]:
    wanted = (
        (changes.c.code == bindparam(f"code{n}")) & (changes.c.version > bindparam(f"version{n}"))
        for n in range(logs)
    )
    columns = changes.c.code, changes.c.version, changes.c.at, changes.c.events
    return select(*columns).where(or_(*wanted)).order_by(changes.c.version)
