import asyncio

from elevator.eventlog.errors import Unavailable
from elevator.workers import bots as bots_module
from elevator.workers.bots import LONGEST_QUEUE, BotWorker
from tests.forked import worker_processes
from tests.support import dealt

VIEW = dealt(["AS KS", "2H 3H", "2C 3C"], turned="2S").round.view(0)


async def until_the_real_level_moves(bots, caplog):
    while True:
        caplog.clear()
        assert await bots.move("expert", VIEW) == 2
        if not caplog.records:
            return
        await asyncio.sleep(0.2)


def test_a_cheaper_level_moves_and_says_so_while_the_worker_loads_is_swamped_or_dies(caplog, monkeypatch):
    async def evening():
        bots = BotWorker()
        assert await bots.move("expert", VIEW) == 2
        assert "in place of expert: its kernel is still being loaded" in caplog.text
        await until_the_real_level_moves(bots, caplog)

        crowd = [bots.move("expert", VIEW) for _ in range(LONGEST_QUEUE + 1)]
        assert set(await asyncio.gather(*crowd)) == {2}
        assert caplog.text.count("A strong bot moved in place of expert: too many bots") == 1

        crowd = [bots.own_move("expert", VIEW) for _ in range(LONGEST_QUEUE + 1)]
        *moves, last, meanwhile = await asyncio.gather(
            *crowd, bots.own_move("strong", VIEW), return_exceptions=True
        )
        assert (set(moves), type(last), meanwhile) == ({2}, Unavailable, 2)

        with monkeypatch.context() as slow_computer:
            slow_computer.setattr(bots_module, "PATIENCE", 0)
            assert await bots.move("expert", VIEW) == 2
            assert "in place of expert: TimeoutError" in caplog.text
            assert (await bots.hint(VIEW, 0)).best == 2

        (worker,) = worker_processes()
        worker.kill()
        assert await bots.move("expert", VIEW) == 2
        assert "BrokenProcessPool" in caplog.text
        await until_the_real_level_moves(bots, caplog)
        bots.close()

    asyncio.run(evening())
