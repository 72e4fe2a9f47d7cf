"""Today's bots against those of an earlier commit, with 4 players."""

import argparse
import json
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Mapping
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.coach import PLAYERS, one_round
from benchmarks.levels import SEED
from benchmarks.speed import RELEASE, answers_of, source_of
from elevator.bots.levels import LEVELS
from elevator.bots.net import trained
from elevator.bots.position import position_of
from elevator.bots.threads import one_thread
from elevator.rules.legality import legal_moves
from elevator.rules.presets import PRESETS
from elevator.rules.replay import steps_of
from training.compare import edges_over
from training.older_nets import load_older

ELEVATOR = [sys.executable, "-c", "from elevator.cli import main; main()"]
WARM_UP = 20
"""The first moves also load the compiled code."""


def edge(level: str, deals: int, earlier: Mapping[str, str]) -> None:
    """The earlier arena holds the match, because its bots would refuse the rules that were added since."""
    todays = shlex.join(["env", "-u", "PYTHONPATH", *ELEVATOR, "bot", level, "--seed", str(SEED)])
    options = ["--deals", str(deals), "--seed", str(SEED), "--timeout", "300", "--json"]
    found = json.loads(subprocess.check_output([*ELEVATOR, "arena", todays, level, *options], env=earlier))
    print(f"`{level}`: {found['edge']:+.2f} ± {found['error']:.2f}")


def nets(deals: int, earlier: Mapping[str, str]) -> None:
    """The nets' first choices, on the kernel, which is quick enough to show a small edge."""
    older = load_older(Path(earlier["PYTHONPATH"], "elevator/bots/weights.npz"))
    for name, rules in PRESETS.items():
        with one_thread():
            edges = edges_over(trained(), older, rules, PLAYERS, deals, Random(SEED))
        print(f"| `{name}` | {edges.mean():+.2f} ± {edges.std() / len(edges) ** 0.5:.2f} |", flush=True)


def thinking(rounds: int, earlier: Mapping[str, str]) -> None:
    """Both experts get the same positions, and take turns to go first."""
    views = [
        view
        for number in range(rounds)
        for step in steps_of(one_round(["regular"] * PLAYERS, number))
        if len(legal_moves(view := step.before.view(step.fact.seat))) > 1
    ]
    # A game of one round would be played to win, and most rounds are played for points.
    lines = [
        json.dumps(position_of(view) | {"rules": "classic", "ladder": [view.cards] * 9}) for view in views
    ]
    command = [*ELEVATOR, "bot", "expert", "--seed", str(SEED)]
    with answers_of(command, os.environ) as todays, answers_of(command, earlier) as older:
        seconds: dict[object, list[float]] = {todays: [], older: []}
        for line, experts in zip(lines, cycle([(todays, older), (older, todays)])):
            for ask in experts:
                began = time.perf_counter()
                assert "error" not in json.loads(ask(line))
                seconds[ask].append(time.perf_counter() - began)
    print(f"{len(lines) - WARM_UP} moves")
    for share in (50, 99):
        now, before = (1000 * np.percentile(each[WARM_UP:], share) for each in seconds.values())
        print(f"p{share}: {now:.0f} ms, which is {now / before:.2f} times {before:.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=[*LEVELS, "nets", "thinking"], help="a level gives its edge")
    parser.add_argument("--deals", type=int, required=True)
    parser.add_argument("--commit", default=RELEASE)
    asked = parser.parse_args()
    with source_of(asked.commit) as environment:
        if asked.measure in LEVELS:
            edge(asked.measure, asked.deals, environment)
        else:
            {"nets": nets, "thinking": thinking}[asked.measure](asked.deals, environment)
