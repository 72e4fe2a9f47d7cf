import json
import shlex
import subprocess
import sys
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elevator.bots import protocol
from elevator.bots.players import bot_for
from elevator.bots.position import position_of, read_position
from elevator.bots.protocol import answer
from tests.server import ELEVATOR
from tests.support import games, states

POSITION = {
    **{"rules": {"preset": "classic"}, "players": 4, "dealer": 3, "seat": 1, "cards": 2, "turned": "9D"},
    **{"hand": ["KD", "5C"], "bids": [1, None, None, None], "plays": []},
}
BIDS = [1, 0, 0, 0]


def ask(**changes):
    return answer(lambda view: bot_for("regular")(view, Random(0)), json.dumps(POSITION | changes).encode())


@given(games(), st.integers(0, 10**6))
def test_a_position_reads_back_as_the_same_view(game, seed):
    for state in Random(seed).sample([each for each in states(game, seed) if each.round.to_move], 4):
        view = state.round.view(state.round.to_move[0])
        read = read_position(json.loads(json.dumps(position_of(view))))
        # A position does not say who has put in a sealed bid.
        assert (replace(read, to_move=view.to_move) if view.sealed else read) == view


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": 11}, "2 to 10"),
        ({"ladder": [1, 3]}, "no round of 2 cards"),
        ({"ladder": [1, 2], "round": 1}, "round cannot"),
        ({"totals": [1, 2]}, "each of the 4 seats"),
        ({"rules": {"packs": 2}, "hand": ["9D", "9D"]}, "9D appears three times"),
        ({"seat": 4}, "seat must be a whole number from 0 to 3"),
        ({"seat": 2}, "not seat 2’s move"),
        ({"cards": 14}, "from 1 to 13"),
        ({"hand": ["KD"]}, "should hold 2 cards"),
        ({"hand": ["KD", "9D"]}, "9D appears twice"),
        ({"hand": ["KD", "JK"]}, "hand cannot hold 'JK'"),
        ({"trump": "S"}, "the turned card is 9D"),
        ({"bids": [1, None]}, "each of the 4 seats"),
        ({"bids": [True, None, None, None]}, "bids cannot hold True"),
        ({"bids": [None, None, 1, None]}, "Seat 2 cannot have made the move 1"),
        ({"bids": [1, 1, 0, 0], "plays": ["2S"]}, "may not bid 0"),
        ({"plays": ["2S"]}, "until everybody has bid"),
        ({"bids": BIDS, "hand": ["5C"], "plays": ["2C", "KD", "3C", "4C"]}, "must follow suit"),
        ({"seen": [None] * 4, "hand": ["??"]}, "one card"),
    ],
)
def test_a_position_that_cannot_be_says_why(changes, cause):
    assert cause in ask(**changes)["error"]


odd = st.sampled_from([None, True, -1, 0, 1, 3, 1.5, "", "AS", "JK", "JK:H", "??", "S", {}, []])


@given(
    st.dictionaries(
        st.sampled_from([*POSITION, "trump", "seen"]), odd | st.lists(odd, max_size=5), max_size=3
    )
)
def test_any_position_gets_one_answer(changes):
    assert set(ask(**changes)) in ({"bid"}, {"play"}, {"error"})


def test_the_command_answers_each_line_as_it_comes_and_reads_on_after_an_error():
    lines = [
        b"\xff",
        json.dumps(POSITION).encode(),
        json.dumps(POSITION | {"bids": BIDS, "plays": ["2C"]}).encode(),
    ]
    answers = []
    with subprocess.Popen(
        [ELEVATOR, "bot", "expert"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as bot:
        for line in lines:
            bot.stdin.write(line + b"\n")
            answers.append(json.loads(bot.stdout.readline()))
    assert "not valid JSON" in answers[0]["error"]
    assert (answers[1:], bot.returncode) == ([{"bid": 1}, {"play": "5C"}], 0)


def arena(*arguments):
    return subprocess.run(
        [ELEVATOR, "arena", *arguments, "--seed", "1", "--deals", "20"], capture_output=True, text=True
    )


def test_an_outside_bot_gets_the_same_result_as_its_level_on_any_number_of_cores():
    rules = ["--rules", '{"joker": true, "forehead": "all", "bidding": "together"}']
    inside = arena("regular", "beginner", *rules, "--jobs", "2").stdout
    outside = arena(shlex.join([str(ELEVATOR), "bot", "regular"]), "beginner", *rules, "--jobs", "1").stdout
    edge = inside.splitlines()[0].partition("over beginner: ")[2]
    assert float(edge.split()[0]) > 0
    assert outside.splitlines()[0].endswith(edge)


def test_duplicate_deals_cancel_the_luck_between_equals():
    assert "0.00 ± 0.00" in arena("beginner", "beginner", "--jobs", "1").stdout


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("pass", "stopped without answering"),
        ("import sys; sys.stdin.read()", "gave no answer in 3 seconds"),
        ("input(); print('{\"bid\": 99}')", "when its legal moves were"),
        ("input(); print('hello')", "answered 'hello'"),
    ],
)
def test_an_outside_bot_that_crashes_hangs_or_cheats_is_reported_by_name(tmp_path, script, fault):
    (tmp_path / "shady.py").write_text(script)
    command = shlex.join([sys.executable, str(tmp_path / "shady.py")])
    done = arena("random", command, "--jobs", "1", "--timeout", "3" if "seconds" in fault else "60")
    assert (done.returncode, done.stdout) == (2, "")
    assert "shady.py" in done.stderr
    assert fault in done.stderr
    assert "Traceback" not in done.stderr


def test_a_windows_command_keeps_its_backslashes(monkeypatch):
    command = r'"C:\Program Files\bot.exe" C:\bots\mine.py'
    monkeypatch.setattr(protocol, "sys", SimpleNamespace(platform="win32"))
    assert protocol._arguments(command) == command
