"""A table's log grows no faster than its games, and a long one is read a page at a time."""

import asyncio

import pytest

from elevator.eventlog.changes import Change
from elevator.eventlog.pages import PAGE_BYTES
from elevator.history.archive import Archive
from elevator.tables.chat.commands import LONGEST
from elevator.tables.chat.state import KEPT, Said
from elevator.tables.events import TABLE
from tests.tables.evening import Budget, Evening

pytestmark = pytest.mark.anyio


@pytest.fixture
async def evening(store):
    evening = Evening(store)
    await evening.seat("Ada", "Bram", rules={"ladder": [1]})
    yield evening
    await evening.close()


async def test_a_full_chat_and_150_rematches_take_under_3_mb(evening, store):
    for _ in range(KEPT):
        await evening.send("Bram", "say", text="🂡" * LONGEST)
        evening.clock.time += 3
    for _ in range(150):
        await evening.send("Ada", "end")
        await evening.send("Ada", "start")
    assert sum((await store.sizes(TABLE, evening.table.code, "whole")).values()) < 3_000_000
    assert len(await evening.live.messages(evening.keys["Ada"])) == KEPT


async def test_all_who_ask_for_a_long_log_share_one_reading_of_it_in_pages(evening, store, monkeypatch):
    code, pages, between = evening.table.code, [], store.between
    await evening.finish()
    await evening.send("Ada", "say", text="Hello")
    (said,) = await store.changes(TABLE, code, evening.table.version - 1)
    large = Said(0, "x" * (PAGE_BYTES // 3))
    for version in range(said.version + 1, said.version + 10):
        await store.append(TABLE, code, Change(version, said.at, (large,)))

    async def counted(kind, code, first, last):
        pages.append(range(first, last + 1))
        return await between(kind, code, first, last)

    monkeypatch.setattr(store, "between", counted)
    archive, charged, sizes = Archive(evening.node), Budget(), await store.sizes(TABLE, code, "whole")
    replies = await asyncio.gather(*(archive.summaries([code], charged) for _ in range(16)))
    assert [len(games) for games in replies] == [1] * 16
    assert [version for page in pages for version in page] == list(sizes)
    assert max(sum(sizes[version] for version in page) for page in pages) <= PAGE_BYTES
    assert charged == [sum(sizes.values()) // 250]
