import asyncio
from multiprocessing import active_children

from elevator.bots.thinker import LONGEST_QUEUE, Thinker
from tests.support import dealt

VIEW = dealt(["AS KS", "2H 3H", "2C 3C"], turned="2S").round.view(0)


async def until_the_real_level_moves(thinker, caplog):
    while True:
        caplog.clear()
        assert await thinker.move("expert", VIEW) == 2
        if not caplog.records:
            return
        await asyncio.sleep(0.2)


def test_a_cheaper_level_moves_and_says_so_while_the_worker_loads_is_swamped_or_dies(caplog):
    async def evening():
        thinker = Thinker()
        assert await thinker.move("expert", VIEW) == 2
        assert "in place of expert: its kernel is still being loaded" in caplog.text
        await until_the_real_level_moves(thinker, caplog)

        crowd = [thinker.move("expert", VIEW) for _ in range(LONGEST_QUEUE + 1)]
        assert set(await asyncio.gather(*crowd)) == {2}
        assert caplog.text.count("A strong bot moved in place of expert: too many bots") == 1

        (worker,) = active_children()
        worker.kill()
        assert await thinker.move("expert", VIEW) == 2
        assert "BrokenProcessPool" in caplog.text
        await until_the_real_level_moves(thinker, caplog)
        thinker.close()

    asyncio.run(evening())
