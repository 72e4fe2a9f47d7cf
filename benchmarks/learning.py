"""Observed steps a CPU-second, with random moves: `rl.batch`, the plain environment, and OpenSpiel.

Each step has the mover's observation and legal moves. There are 4 players, with 10 cards each.
"""

import argparse
import sys
import tracemalloc
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from random import Random
from statistics import fmean

import numpy as np

from benchmarks.speed import GAME, RELEASE, TENS, library_of, rate
from elevator import rl

RNG, DICE = Random(1), np.random.default_rng(1)
GAMES = 1024


def in_open_spiel() -> int:
    state, steps = GAME.new_initial_state(), 0
    while not state.is_terminal():
        if not state.is_chance_node():
            state.information_state_tensor()
            steps += 1
        state.apply_action(RNG.choice(state.legal_actions()))
    return steps


def in_environment() -> Callable[[], int]:
    env = rl.env({"ladder": [10]})

    def play() -> int:
        env.reset()
        for _ in env.agent_iter():
            seen, _, over, *_ = env.last()
            env.step(None if over or not seen else RNG.choice(seen["action_mask"].nonzero()[0]))
        return 44

    return play


def in_batch(games: int) -> Callable[[], int]:
    batch = rl.batch(TENS, games=games, seed=1)

    def play() -> int:
        for _ in range(44):
            noise = np.frombuffer(DICE.bytes(batch.action_mask.size), np.uint8).reshape(games, -1) | 1
            batch.step((noise * batch.action_mask.view(np.uint8)).argmax(1))
        return 44 * games

    return play


def peak_memory(games: int) -> int:
    tracemalloc.start()
    in_batch(games)()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def compare(commit: str) -> None:
    plays = in_open_spiel, in_batch(GAMES), in_batch(10 * GAMES), in_environment()
    with ExitStack() as running:
        measures: list[Callable[[], float]] = [partial(rate, play) for play in plays]
        measures.append(running.enter_context(library_of(commit, "benchmarks.learning")))
        turns = [[measure() for measure in measures] for _ in range(20)]
    peer, batch, larger, plain, released = map(fmean, zip(*turns, strict=True))
    print(f"rl.batch: {batch:,.0f}, which is {batch / peer:.0f} times OpenSpiel's {peer:,.0f}")
    memory = peak_memory(10 * GAMES) / peak_memory(GAMES)
    print(f"Ten times the games: {10 * batch / larger:.1f} times the time, and {memory:.1f} times the memory")
    print(f"The environment: {plain:,.0f}, {plain / released:.1f} times the {released:,.0f} at {commit}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=RELEASE)
    parser.add_argument("--on-request", action="store_true", help="print one rate for each line of input")
    arguments = parser.parse_args()
    if arguments.on_request:
        for _request in sys.stdin:
            print(rate(in_environment()), flush=True)
    else:
        compare(arguments.commit)
