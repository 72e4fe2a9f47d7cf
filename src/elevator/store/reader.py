"""Asks for the news of many logs in one query, since a node follows every move made at another."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Engine

from elevator.store.calls import in_thread, outcome_of

Row = tuple[int, float, str]
"""A change's version, time and events."""

_ASKED_AT_ONCE = 200
# Each is worded so that it must use the index. Given a plain join, PostgreSQL reads the whole table.
_NEWS = {
    "sqlite": """
        SELECT asked.key, version, at, events FROM json_each(?) AS asked CROSS JOIN changes
        ON code = json_extract(asked.value, '$[0]') AND version > json_extract(asked.value, '$[1]')
        ORDER BY version
    """,
    "postgresql": """
        SELECT place - 1, news.* FROM json_array_elements(%s::json) WITH ORDINALITY AS asked(log, place),
        LATERAL (
            SELECT version, at, events FROM changes WHERE code = log->>0 AND version > (log->>1)::int OFFSET 0
        ) AS news
        ORDER BY version
    """,
}


@dataclass(slots=True)
class _Question:
    code: str
    after: int
    answer: asyncio.Future[list[Row]]


class Reader:
    """A question waits for a query that begins after it, and so sees all that was acknowledged before it."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: list[_Question] = []
        self._asking: asyncio.Task[None] | None = None

    async def news(self, code: str, after: int) -> list[Row]:
        self._waiting.append(question := _Question(code, after, asyncio.Future()))
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(self._ask())
        return await outcome_of(question.answer)

    async def _ask(self) -> None:
        while waiting := [each for each in self._waiting if not each.answer.done()]:
            batch, self._waiting = waiting[:_ASKED_AT_ONCE], waiting[_ASKED_AT_ONCE:]
            try:
                found = await in_thread(partial(self.rows, [(each.code, each.after) for each in batch]))
            except Exception as error:
                for each in batch:
                    if not each.answer.done():
                        each.answer.set_exception(error)
            else:
                for each, rows in zip(batch, found, strict=True):
                    if not each.answer.done():
                        each.answer.set_result(rows)

    def rows(self, asked: Sequence[tuple[str, int]]) -> list[list[Row]]:
        """For each code, its changes after that version. It blocks."""
        found: list[list[Row]] = [[] for _ in asked]
        with self._engine.connect() as connection:
            news = connection.exec_driver_sql(_NEWS[self._engine.name], (json.dumps(asked),))
            for place, version, at, events in news.all():
                found[place].append((version, at, events))
        return found
