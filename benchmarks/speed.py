"""Random rounds a second, deal included: 4 players, 10 cards.

The library takes turns with OpenSpiel and, if a commit is given, with that commit's library.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from random import Random
from statistics import fmean
from subprocess import PIPE
from tempfile import TemporaryDirectory

import pyspiel

import elevator

RELEASE = "17fed8e"
RNG = Random(1)
GAME = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 10})
TENS = elevator.choose_rules(ladder=[10] * 19)


def in_library() -> int:
    game = elevator.Game(TENS, players=4, seed=RNG.getrandbits(32))
    while not game.finished:
        game.play(RNG.choice(game.legal_moves()))
    return game.round


def in_open_spiel() -> int:
    """As its manual drives a game: the deal is drawn from the chance outcomes."""
    state = GAME.new_initial_state()
    while not state.is_terminal():
        chance = state.is_chance_node()
        state.apply_action(
            RNG.choice(state.chance_outcomes())[0] if chance else RNG.choice(state.legal_actions())
        )
    return 1


def in_open_spiel_lean() -> int:
    """The quickest that we could drive it: every outcome is as likely, so the legal actions serve."""
    state = GAME.new_initial_state()
    while not state.is_terminal():
        state.apply_action(RNG.choice(state.legal_actions()))
    return 1


def rate(play: Callable[[], int]) -> float:
    play()
    began, rounds = time.process_time(), 0
    while (spent := time.process_time() - began) < 0.2:
        rounds += play()
    return rounds / spent


@contextmanager
def source_of(commit: str) -> Iterator[dict[str, str]]:
    """Gives the environment in which Python imports that commit's package."""
    with TemporaryDirectory() as folder:
        source = subprocess.check_output(["git", "archive", commit, "src"])
        subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
        yield os.environ | {"PYTHONPATH": f"{folder}/src"}


@contextmanager
def answers_of(command: list[str], environment: Mapping[str, str]) -> Iterator[Callable[[str], str]]:
    """Runs a program that answers each line of its input with one line."""
    with subprocess.Popen(command, env=environment, stdin=PIPE, stdout=PIPE, text=True) as process:

        def ask(line: str) -> str:
            print(line, file=process.stdin, flush=True)
            return next(iter(process.stdout or ()))

        yield ask


@contextmanager
def library_of(commit: str, module: str) -> Iterator[Callable[[], float]]:
    """Gives what measures that commit's rate, in a process that runs the module on its source."""
    command = [sys.executable, "-m", module, "--on-request"]
    with source_of(commit) as environment, answers_of(command, environment) as ask:
        yield lambda: float(ask(""))


def compare(commit: str | None) -> None:
    with ExitStack() as running:
        measures: dict[str, Callable[[], float]] = {
            "The library": partial(rate, in_library),
            "OpenSpiel": partial(rate, in_open_spiel),
            "OpenSpiel, driven lean": partial(rate, in_open_spiel_lean),
        }
        if commit:
            measures[f"The library at {commit}"] = running.enter_context(
                library_of(commit, "benchmarks.speed")
            )
        # Short turns, so that all meet the same spells of a busy machine.
        turns = [[measure() for measure in measures.values()] for _ in range(20)]
    ours, *others = map(fmean, zip(*turns, strict=True))
    print(f"The library: {ours:,.0f}")
    for name, theirs in zip(list(measures)[1:], others, strict=True):
        print(f"{name}: {theirs:,.0f}. The library does {ours / theirs:.2f} times that")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?")
    parser.add_argument("--on-request", action="store_true", help="print one rate for each line of input")
    arguments = parser.parse_args()
    if arguments.on_request:
        for _request in sys.stdin:
            print(rate(in_library), flush=True)
    else:
        compare(arguments.commit)
