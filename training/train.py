"""Trains the net by self-play on a CPU. Run again with the same folder and options, it resumes."""

import argparse
import sys
import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import torch

from elevator.bots.threads import one_thread
from elevator.rules.presets import DEFAULT_PRESET, PRESETS
from training.league import alone_against, in_a_league
from training.learning import (
    ROUNDS_A_STEP,
    TABLES,
    deal_step,
    learn,
    optimiser_of,
    player_of,
    set_rate,
    set_up_torch,
)
from training.model import Weights, loss_of, net_of, new_weights, save_weights, weights_of
from training.older_nets import load_older
from training.self_play import Lessons, self_play
from training.tables import mixed_tables, tables_under

PLAYING_AT_ONCE = 2
STEPS_A_CHECKPOINT = 100


def save(folder: Path, weights: Weights, optimiser: torch.optim.Optimizer, done: int) -> None:
    torch.save(
        {"weights": weights, "optimiser": optimiser.state_dict(), "done": done}, folder / "unfinished.pt"
    )
    (folder / "unfinished.pt").replace(folder / "checkpoint.pt")
    save_weights(weights, folder / "weights.npz")


@dataclass(frozen=True)
class Run:
    folder: Path
    steps: int
    seed: int
    rate: float
    start: Path | None
    rivals: list[Path]
    exploit: bool
    bfloat16: bool


def train(run: Run) -> None:
    set_up_torch(run.seed)
    run.folder.mkdir(parents=True, exist_ok=True)
    saved = torch.load(path, weights_only=True) if (path := run.folder / "checkpoint.pt").exists() else None
    if saved:
        weights = saved["weights"]
    elif run.start:
        weights = weights_of(load_older(run.start))
    else:
        weights = new_weights()
    optimiser = optimiser_of(weights)
    if saved:
        optimiser.load_state_dict(saved["optimiser"])
    first, steps = saved["done"] + 1 if saved else 1, run.steps
    tables = (
        tables_under(PRESETS[DEFAULT_PRESET], 4) if run.exploit else mixed_tables(TABLES, Random(run.seed))
    )
    rivals, seat = list(map(load_older, run.rivals)), alone_against if run.exploit else in_a_league

    def play(step: int) -> Future[Lessons]:
        rows, dice = deal_step(tables, run.seed, step)
        learner = player_of(net_of(weights), run.bfloat16)
        rival = rivals[step % len(rivals)] if rivals else None
        return threads.submit(self_play, *seat(learner, rival, rows, dice), rows, dice)

    # The next steps' rounds are played on other cores while this one's are learned from.
    with ThreadPoolExecutor(PLAYING_AT_ONCE) as threads:
        playing = deque(map(play, range(first, first + PLAYING_AT_ONCE)))
        for step in range(first, steps + 1):
            playing.append(play(step + PLAYING_AT_ONCE))
            lessons = playing.popleft().result()
            set_rate(optimiser, run.rate, step, steps)
            learn(optimiser, partial(loss_of, weights, lessons), len(lessons.rows), run.bfloat16)
            if step % STEPS_A_CHECKPOINT == 0 or step == steps:
                save(run.folder, weights, optimiser, step)
                print(f"step {step} of {steps}: {time.process_time() / 60:.1f} CPU minutes", file=sys.stderr)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoint and weights.npz")
    parser.add_argument("--steps", type=int, default=4500, help=f"of {ROUNDS_A_STEP} rounds each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=5e-3, help="of learning, which falls to 0 by the end")
    parser.add_argument("--start", type=Path, help="the weights.npz of an earlier run, to learn on from")
    parser.add_argument(
        "--rivals", type=Path, nargs="+", default=[], help="other nets, which take some seats"
    )
    parser.add_argument(
        "--exploit", action="store_true", help="learn only to beat the rivals, at Classic for four"
    )
    parser.add_argument("--bfloat16", action="store_true", help="quicker, on a CPU that has it")
    with one_thread():
        train(Run(**vars(parser.parse_args())))
