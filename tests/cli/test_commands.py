import json
import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import fields
from importlib.metadata import version

import httpx
import pytest
import typer

from elevator.cli import app
from elevator.rules.presets import Rules
from tests.forked import elevator
from tests.server import ELEVATOR
from tests.support import as_far_as


@pytest.fixture(autouse=True)
def wide_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")


def records(*arguments):
    done = elevator("simulate", *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_simulate_prints_one_record_a_line_and_a_seed_repeats_them():
    arguments = ["--rules", "quick", "--players", "5", "--games", "3", "--bot", "random", "--seed"]
    games = records(*arguments, "7")
    assert [(len(game["players"]), len(game["rounds"])) for game in games] == [(5, 9)] * 3
    assert set(games[0]["rounds"][0]) == {
        "dealer",
        "hands",
        "turned",
        "trump",
        "bids",
        "plays",
        "took",
        "points",
    }
    assert games[0] != games[1]
    assert games == records(*arguments, "7") != records(*arguments, "8")


def test_simulate_takes_a_level_for_each_seat():
    games = records(
        "--rules", "plump", "--players", "3", "--bot", "random, regular,random", "--games", "8", "--seed", "1"
    )
    first, second, third = map(sum, zip(*(game["totals"] for game in games), strict=True))
    assert second > 1.2 * max(first, third)


def test_the_arena_prints_json():
    done = elevator("arena", "regular", "random", "--players", "2", "--deals", "200", "--seed", "1", "--json")
    result = json.loads(done.stdout)
    assert result["edge"] > 2 * result["error"] > 0
    assert result["challenger"]["made"] > result["opponent"]["made"]


def test_flags_are_laid_over_json_rules_and_every_field_is_written_out():
    (game,) = records(
        "--rules", '{"preset": "rikiki", "joker": true}', "--ladder", "3,1", "--no-trump", "2", "--no-hook"
    )
    assert set(game["rules"]) == {each.name for each in fields(Rules)}
    expected = {
        **{
            "preset": "rikiki",
            "pack": "trimmed",
            "ladder": [3, 1],
            "top": 3,
            "trump": "turned",
            "no_trump": [2],
        },
        **{"hook": False, "bidding": "in-turn", "forehead": "off", "joker": True, "sips": False},
        "scoring": {"bonus": 1, "per_bid": 1, "per_square": 0, "zero": None, "per_took": 0, "per_off": 1},
    }
    assert as_far_as(game["rules"], expected) == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate --rules whist", "preset cannot be 'whist'"),
        ("simulate --rules {oops", "not valid JSON"),
        ("simulate --players 11", "2 to 10 players, not 11"),
        ("simulate --rules romanian --players 7", "at most 6 players, not 7"),
        ("simulate --bot random,regular", "2 bots for 4 players"),
        ("simulate --players 7 --top 8", "cannot deal 8"),
        ("simulate --bot genius", "'genius' is neither a level"),
        ("simulate --games 0", "--games"),
        ("simulate --hook --bidding together", "nobody bids last"),
        ("serve --db elevator.db", "sqlite:///"),
        ("serve --db sqlite://", "needs a file"),
        ("serve --db sqlite:///x.db?timeout=abc", "sqlite:///"),
        ("serve --pace nan", "--pace"),
        ("serve --port 70000", "--port"),
    ],
)
def test_bad_input_exits_2_with_its_cause(arguments, cause):
    done = elevator(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --rules quick >/dev/full", "No space left"),
        ("--version >/dev/full", "No space left"),
        ("simulate >&-", "Standard output is closed"),
        ("bot regular <&-", "Standard input is closed"),
        ("score - <&-", "Standard input is closed"),
        ("play <&-", "needs a terminal"),
        (f"serve --metrics-port 1 --metrics-host {'x' * 70}", "Cannot listen"),
        ("serve --port 0 --db postgresql://127.0.0.1/cards?port=abc", "cannot be opened"),
        ("serve --port 0 --db postgresql://127.0.0.1:abc/cards", "must be a URL"),
        ("serve --port 0 --db postgresql://127.0.0.1:99999/cards", "cannot be opened"),
        ("serve --port 0 --db sqlite:///a%00b.db", "NUL"),
        ("backup copy.db --db sqlite:///a%00b.db", "NUL"),
        (f"serve --port 0 --db sqlite:///{'x' * 300}.db", "too long"),
        (f"backup {'x' * 300}.db --db sqlite:///empty.db", "too long"),
    ],
    ids=lambda text: text[:40],
)
def test_trouble_with_files_and_addresses_gets_one_sentence(line, cause, tmp_path):
    (tmp_path / "empty.db").touch()
    done = subprocess.run(
        f"{ELEVATOR} {line}", shell=True, cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, cause in done.stderr, done.stderr.count("\n")) == (2, True, 1), done.stderr


def test_a_port_in_use_is_named(server, tmp_path):
    done = elevator("serve", "--db", f"sqlite:///{tmp_path}/other.db", "--port", str(server.port))
    assert done.returncode == 2
    assert f"Port {server.port} is already in use" in done.stderr


def test_serve_reads_its_variables_opens_a_browser_and_stops_on_ctrl_c(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(
        f'#!/bin/sh\necho "$1" > "{tmp_path}/part" && mv "{tmp_path}/part" "{tmp_path}/opened"\n'
    )
    browser.chmod(0o755)
    variables = {
        "ELEVATOR_PORT": "0",
        "BROWSER": str(browser),
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": str(tmp_path),
    }
    with subprocess.Popen(
        [ELEVATOR, "serve"], env=variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            url = process.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert httpx.get(f"{url}/healthz", trust_env=False, timeout=20).status_code == 200
            while not (tmp_path / "opened").exists():
                time.sleep(0.01)
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.wait(), json.loads(process.stderr.read())["message"]) == (0, "Serving")
    assert (tmp_path / "opened").read_text().strip() == url
    assert list(tmp_path.rglob("elevator/elevator.db"))


def test_help_loads_nothing_heavy_and_every_command_has_an_example():
    program = "import sys, elevator.cli; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert not loaded & {"numba", "numpy", "typst", "textual", "fastapi", "uvicorn", "sqlalchemy", "openpyxl"}
    for name, command in typer.main.get_command(app).commands.items():
        assert re.search(rf"Example: .*elevator {name}", command.help), name


def test_version_and_completion():
    assert (
        subprocess.check_output([ELEVATOR, "--version"], text=True)
        == f"elevator {version('elevator-cards')}\n"
    )
    asking = {"_ELEVATOR_COMPLETE": "complete_bash", "COMP_WORDS": "elevator s", "COMP_CWORD": "1"}
    offered = subprocess.check_output([ELEVATOR], env=os.environ | asking, text=True)
    assert set(offered.split()) == {"serve", "score", "sheet", "simulate"}
