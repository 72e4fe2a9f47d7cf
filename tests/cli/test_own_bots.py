"""A bot of one's own, as a command: in whole games, in the arena, and at a real table."""

import json
import shlex
import subprocess
import sys

import pytest

import elevator as library
from tests.forked import elevator
from tests.server import ELEVATOR, play_until

FIRST_MOVE = "import elevator, sys; elevator.run_bot(lambda view: elevator.legal_moves(view)[0])"
COMMAND = shlex.join([sys.executable, "-c", FIRST_MOVE])
RULES = {"preset": "pocha", "ladder": [1, 12], "forehead": "all", "bidding": "together"}


def test_simulate_takes_a_command_for_any_seat():
    done = elevator(
        "simulate", "--players", "3", "--ladder", "5,6", "--no-hook", "--bot", f"regular,{COMMAND},regular"
    )
    assert [each["bids"][1] for each in json.loads(done.stdout)["rounds"]] == [0, 0]


def test_the_arena_saves_each_round_for_the_replay_and_the_coach(server, tmp_path):
    match = [
        "arena",
        "regular",
        "beginner",
        "--rules",
        "nomination",
        "--deals",
        "5",
        "--jobs",
        "1",
        "--json",
        "--save",
        str(tmp_path),
    ]
    edge, edges = json.loads(elevator(*match).stdout)["edge"], []
    for file in sorted(tmp_path.iterdir()):
        game = library.Game.load(file)
        own = game.totals[game.players.index("Challenger")]
        edges.append(own - (sum(game.totals) - own) / 3)
    assert (len(edges), sum(edges) / 20) == (20, pytest.approx(edge))
    assert server.http.post("/api/records", content=file.read_bytes()).status_code == 200
    assert "another match’s games" in elevator(*match).stderr


@pytest.fixture
def sit(server, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    started = []

    def start(player, host):
        command = [ELEVATOR, "bot", player, f"{server.url}/t/{host.code}", "--once"]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        assert " bot" in started[-1].stderr.readline()
        return started[-1]

    yield start
    for bot in started:
        bot.kill()
        bot.communicate()


def test_a_bot_sits_down_by_the_link_and_takes_its_seat_again_after_a_stop(server, sit):
    (host,) = server.table("Ada", rules=RULES, bots=1)
    sit(COMMAND, host).kill()
    assert [seat["name"] for seat in host.do("start")["seats"]][-1] == "Guest bot"
    bot = sit(COMMAND, host)
    view = play_until([host])
    assert bot.wait(30) == 0
    assert bot.stdout.read().endswith(f"Guest bot {view['game']['totals'][2]}\n")
    assert view["own_rounds"][2] == [1, 2]


def test_in_a_game_that_is_on_it_asks_for_a_built_in_bots_seat(server, sit):
    (host,) = server.table("Ada", rules={"ladder": [1, 2]}, bots=1, start=True)
    bot = sit("beginner", host)
    (request,) = host.view["requests"]
    host.do("answer", request=request["id"], grant=True)
    assert play_until([host])["seats"][1]["name"] == "Beginner bot"
    assert bot.wait(30) == 0


def test_a_program_that_cannot_answer_takes_no_seat(server):
    (host,) = server.table("Ada")
    done = elevator("bot", shlex.join([sys.executable, "missing.py"]), f"{server.url}/t/{host.code}")
    assert (done.returncode, "stopped without answering" in done.stderr) == (2, True)
    assert len(host.view["seats"]) == 1


@pytest.mark.parametrize("alone", ["python my_bot.py", "http://localhost:8000/t/KHDSX"])
def test_a_table_needs_both_a_player_and_a_link(alone):
    assert "and then the table’s link" in elevator("bot", alone).stderr


def test_a_bot_that_the_host_removes_says_so(server, sit):
    (host,) = server.table("Ada")
    bot = sit("beginner", host)
    host.do("remove", name="Beginner bot")
    assert bot.wait(30) == 2
    assert "no longer has a seat" in bot.stderr.read()
