"""Two real nodes on one PostgreSQL, with no sticky sessions."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from tests.live import live
from tests.server import Server, eventually, finished, has_move, play_until
from tests.support import dealt


@pytest.fixture
def nodes(postgres, tmp_path):
    """They start together on an empty database, which only one of them may migrate."""
    db = postgres.new_database()
    with ExitStack() as running, ThreadPoolExecutor(2) as threads:
        yield list(
            threads.map(lambda name: running.enter_context(Server(tmp_path / name, db=db, pace=0.05)), "ab")
        )


def test_one_table_is_played_over_two_nodes_and_one_is_killed(nodes):
    first, second = nodes
    ada, bram = first.table("Ada", "Bram", rules={"ladder": [2, 3, 2]}, bots=2)
    bram = bram.at(second)
    with live(bram) as socket:
        socket.view()
        version = ada.do("start", id="go")["version"]
        assert bram.view["version"] >= version
        assert ada.at(second).do("start", id="go")["game_number"] == 1
        play_until([ada, bram], lambda view: view["round"] == 2 and view["plays"])
        first.kill()
        last = play_until([ada.at(second), bram])
        assert socket.view(finished)["game"]["totals"] == last["game"]["totals"]


def test_presence_scorepads_and_leases_are_shared(nodes):
    first, second = nodes
    ada, bram, _ = first.rigged(dealt(["AH 2S", "3H KC", "4S 5D"]))
    with live(bram.at(second)):
        eventually(lambda: ada.get("/presence").json()["here"][1], seconds=10)
        assert ada.send("stand_in", seat=1).json()["code"] == "still_here"

    pen = first.pad("Ada", "Bram")
    with live(pen.spectator.at(second)) as follower:
        pen.do("adjust", player=1, points=4)
        assert follower.view(lambda view: view["totals"] == [0, 4])

    # As a node leaves it that took the lease on a bot's move, and then died.
    ada, *_ = first.rigged(dealt(["AH 2S", "3H KC", "4S 5D"]), 1, bots=(1, 2))
    with psycopg.connect(first.db, autocommit=True) as database:
        database.execute("UPDATE logs SET due_at = %s WHERE code = %s", [time.time() + 0.5, ada.code])
        version = "SELECT version FROM logs WHERE code = %s"
        eventually(lambda: database.execute(version, [ada.code]).fetchone()[0] >= 3, seconds=20)
    assert has_move(ada.view)
