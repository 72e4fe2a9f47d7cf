import json
import shlex
import subprocess
import sys
from pathlib import Path

from tests.forked import elevator

EXAMPLES = Path(__file__).parents[2] / "examples"


def edge_over_random(*arguments):
    command = shlex.join([sys.executable, *map(str, arguments)])
    done = elevator(
        "arena", command, "random", "--ladder", "3", "--deals", "25", "--jobs", "1", "--seed", "1", "--json"
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["edge"]


def test_the_monte_carlo_bot_beats_chance():
    assert edge_over_random(EXAMPLES / "monte_carlo.py", 4) > 1


def test_the_agent_learns_to_beat_chance(tmp_path):
    subprocess.run(
        [sys.executable, EXAMPLES / "agent.py", tmp_path / "agent.npz", "--minutes", "0.04"], check=True
    )
    assert edge_over_random(EXAMPLES / "agent.py", tmp_path / "agent.npz") > 1
