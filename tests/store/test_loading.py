"""Opening a log: once for all who ask, and from its latest checkpoint."""

import asyncio
from dataclasses import asdict

import pytest

from elevator.history.archive import Archive
from elevator.rules.record import record_of
from elevator.tables.view import view_of
from tests.tables.evening import Evening

pytestmark = pytest.mark.anyio


async def test_phones_share_one_load_that_skips_the_finished_games(store, monkeypatch):
    evening, records = Evening(store), []
    await evening.seat("Ada", "Bram", "Zoë", rules={"ladder": [1]})
    await evening.send("Ada", "set_tempo", speed="fast", timer=600)
    await evening.live.request_seat(1, "")
    for _ in range(4):
        await evening.finish()
        records.append(record_of(evening.table.game, evening.table.names))
        await evening.send("Ada", "react", reaction="bravo")
        await evening.send("Ada", "start")
    await evening.move()
    loads, from_checkpoint = [], store.from_checkpoint

    async def counted(*arguments):
        loads.append(await from_checkpoint(*arguments))
        return loads[-1]

    monkeypatch.setattr(store, "from_checkpoint", counted)
    restarted = Evening(store)
    live, *others = await asyncio.gather(*(restarted.tables.find(evening.table.code) for _ in range(4)))
    assert (list(map(len, loads)), others) == ([2], [live] * 3)
    assert view_of(live.table, evening.keys["Ada"]) == view_of(evening.table, evening.keys["Ada"])
    played = [await live.played(number) for number in (1, 2, 3, 4)]
    assert [record_of(each.game, each.names) for each in played] == records
    games = await Archive(restarted.node).games([live.table.code], charge=int)
    files = [asdict(record) | {"bots": [None] * 3} for record in records]
    assert [(game.summary.number, game.record) for game in games[:4]] == list(enumerate(files, 1))
    assert len(games) == 5
    await evening.send("Ada", "delete")
    assert await Archive(restarted.node).games([live.table.code], charge=int) == []
    await restarted.close()
    await evening.close()


async def test_a_summary_is_charged_for_only_when_its_log_has_changed(store):
    evening, charged = Evening(store), []
    await evening.seat("Ada", "Bram", "Zoë")
    archive, codes = Archive(evening.node), [evening.table.code]
    assert await archive.summaries(codes, charged.append) == await archive.summaries(codes, charged.append)
    await evening.move()
    await archive.summaries(codes, charged.append)
    assert charged == [4, 5]
    await evening.close()
