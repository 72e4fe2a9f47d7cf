import asyncio

import pytest

from elevator.rules.game import Game
from elevator.rules.parsing import read_rules
from elevator.workers.reviews import ReviewWorker
from tests.forked import worker_processes
from tests.support import states


@pytest.mark.anyio
async def test_a_review_stops_when_its_table_has_been_deleted():
    offered = []

    class DeletedTable:
        async def reviewed(self, _code, _game):
            return []

        async def keep(self, _code, _game, number, _review):
            offered.append(number)
            return False

    *_, game = states(Game.start(read_rules({"ladder": [1] * 5}), 3, 0), seed=1)
    before = asyncio.all_tasks()
    await ReviewWorker(DeletedTable()).rounds_of("CCCCC", 1, game, before_starting=lambda: None)
    await asyncio.wait(asyncio.all_tasks() - before)
    assert offered == [1]
    for worker in worker_processes():
        worker.join()
