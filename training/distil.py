"""Teaches a narrow net to judge as a wide one does, so that a search can call it many more times."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import torch
from torch import Tensor

from elevator.bots import kernel as k
from elevator.bots.net import STAKES_A_LOGIT
from elevator.bots.threads import one_thread
from training.league import in_a_league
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
from training.model import Weights, attention_to, judge, save_weights, weights_of
from training.older_nets import load_older
from training.self_play import Choices, joined, play_out
from training.tables import mixed_tables

SEED, RATE, VALUE_WEIGHT = 0, 2e-3, 0.05


def loss_of(weights: Weights, taught: Choices, batch: k.Ints) -> Tensor:
    """Each legal move learns how far it is behind the teacher's first choice."""
    logits, edges = judge(weights, taught.before[batch], taught.seats[batch])
    wanted = torch.from_numpy(taught.logits[batch])
    hands, moves = wanted.isfinite().nonzero(as_tuple=True)
    first = wanted.argmax(1)[hands]
    gaps, wanted_gaps = (each[hands, moves] - each[hands, first] for each in (logits, wanted))
    of_moves = (
        attention_to(torch.maximum(gaps, wanted_gaps)) * ((gaps - wanted_gaps) * STAKES_A_LOGIT).square()
    )
    of_edges = VALUE_WEIGHT * (edges - torch.from_numpy(taught.edges[batch])).square()
    return (of_moves.sum() + of_edges.sum()) / len(batch) / STAKES_A_LOGIT


def distil(wide: Path, start: Path, output: Path, steps: int, bfloat16: bool) -> None:
    set_up_torch(SEED)
    teacher = player_of(load_older(wide), bfloat16)
    weights, tables = weights_of(load_older(start)), mixed_tables(TABLES, Random(SEED))
    optimiser = optimiser_of(weights)

    def play(step: int) -> Choices:
        rows, dice = deal_step(tables, SEED, step)
        return joined(play_out(*in_a_league(teacher, None, rows, dice), rows))

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(play, 1)
        for step in range(1, steps + 1):
            taught, playing = playing.result(), thread.submit(play, step + 1)
            set_rate(optimiser, RATE, step, steps)
            learn(optimiser, partial(loss_of, weights, taught), len(taught.seats), bfloat16)
    save_weights(weights, output)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wide", type=Path)
    parser.add_argument("start", type=Path, help="the narrow net to learn on from")
    parser.add_argument("output", type=Path)
    parser.add_argument("--steps", type=int, default=1500, help=f"of {ROUNDS_A_STEP} rounds each")
    parser.add_argument("--bfloat16", action="store_true", help="quicker, on a CPU that has it")
    with one_thread():
        distil(**vars(parser.parse_args()))
