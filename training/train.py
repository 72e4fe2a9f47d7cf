"""Trains the net by self-play on one CPU core. Run again with the same folder, it resumes."""

import argparse
import sys
import time
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from elevator.bots import kernel as k
from elevator.bots.net import HIDDEN_LAYERS, Net, one_thread
from training.self_play import Lessons, self_play
from training.tables import mixed_tables

CARD_UNITS, HIDDEN_UNITS = 48, (256, 192, 128)
ROUNDS_A_STEP, BATCH, TABLES = 1024, 1024, 20_000
SOFTNESS = 4.0
"""In logits. A choice is learned as if it were this much less certain, so a wrong one can still change."""
ENTROPY = 0.012
"""In stakes. The logits of two moves settle `SOFTNESS` apart for each `ENTROPY` between their worths."""
VALUE_WEIGHT = 0.1
WARM_UP_STEPS = 20

Weights = dict[str, Tensor]


def new_weights() -> Weights:
    sizes = (CARD_UNITS + k.INPUTS, *HIDDEN_UNITS, k.MOVES + CARD_UNITS + 1)
    shapes = {"card": (k.CARD_INPUTS, CARD_UNITS)} | dict(
        zip((*HIDDEN_LAYERS, "output"), pairwise(sizes), strict=True)
    )
    weights = {}
    for name, shape in shapes.items():
        weights[name] = nn.init.orthogonal_(torch.empty(shape), 0.05 if name == "output" else 2**0.5)
        weights[f"{name}_bias"] = torch.zeros(shape[1])
    return weights


def judge(weights: Weights, rows: k.Ints, seats: k.Ints) -> tuple[Tensor, Tensor]:
    """The logits and the edges of `Net.judge`, in a form that has gradients. Illegal moves are not masked."""

    def layer(name: str, inputs: Tensor) -> Tensor:
        return torch.addmm(weights[f"{name}_bias"], inputs, weights[name])

    inputs, _, card_inputs, places = map(torch.from_numpy, k.observe(rows, np.arange(len(rows)), seats))
    cards, hands = layer("card", card_inputs).relu_(), places[:, 0].contiguous()
    signal = torch.cat([torch.zeros(len(rows), cards.shape[1]).index_add_(0, hands, cards), inputs], 1)
    for name in HIDDEN_LAYERS:
        signal = layer(name, signal).relu_()
    logits, card_weights, edges = layer("output", signal).split([k.MOVES, cards.shape[1], 1], 1)
    scores = (cards * card_weights.index_select(0, hands)).sum(1)
    return logits.flatten().index_add(0, hands * k.MOVES + places[:, 1], scores).view_as(logits), edges[:, 0]


def learn(weights: Weights, optimiser: torch.optim.Optimizer, lessons: Lessons) -> None:
    order = torch.randperm(len(lessons.rows)).numpy()
    for batch in np.array_split(order, max(1, len(order) // BATCH)):
        logits, edges = judge(weights, lessons.rows[batch], lessons.seats[batch])
        outputs, targets, gains, tried = (
            torch.from_numpy(each[batch])
            for each in (lessons.outputs, lessons.edges, lessons.gains, lessons.tried)
        )
        made, other = logits.gather(1, outputs).unbind(1)
        lean = (other - made) / SOFTNESS
        chance = lean.sigmoid()
        spread = functional.softplus(lean) - chance * lean
        loss = VALUE_WEIGHT * (edges - targets).square() - tried * (chance * gains + ENTROPY * spread)
        optimiser.zero_grad()
        loss.mean().backward()
        optimiser.step()


def save(folder: Path, weights: Weights, optimiser: torch.optim.Optimizer, done: int) -> None:
    torch.save(
        {"weights": weights, "optimiser": optimiser.state_dict(), "done": done}, folder / "unfinished.pt"
    )
    (folder / "unfinished.pt").replace(folder / "checkpoint.pt")
    halves = {name: each.detach().numpy().astype(np.float16) for name, each in weights.items()}
    np.savez_compressed(folder / "weights.npz", allow_pickle=False, **halves)


def train(folder: Path, steps: int, seed: int, rate: float, start: Path | None) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    folder.mkdir(parents=True, exist_ok=True)
    saved = torch.load(path, weights_only=True) if (path := folder / "checkpoint.pt").exists() else None
    if saved:
        weights = saved["weights"]
    elif start:
        weights = {name: torch.from_numpy(each) for name, each in Net.load(start).weights.items()}
    else:
        weights = new_weights()
    optimiser = torch.optim.Adam([each.requires_grad_() for each in weights.values()], fused=True)
    if saved:
        optimiser.load_state_dict(saved["optimiser"])
    # The arrays share their memory with the tensors, so this net plays with whatever has been learned.
    net = Net({name: each.detach().numpy() for name, each in weights.items()})
    tables = mixed_tables(TABLES, Random(seed))
    for step in range(saved["done"] + 1 if saved else 1, steps + 1):
        # Seeded afresh, so that a resumed run takes the same steps as an unbroken one.
        rng = Random(f"{seed} {step}")
        torch.manual_seed(rng.getrandbits(60))
        lessons = self_play(net, tables.dealt(ROUNDS_A_STEP, rng), np.random.default_rng(rng.getrandbits(64)))
        optimiser.param_groups[0]["lr"] = rate * min(step / WARM_UP_STEPS, 1 - (step - 1) / steps)
        learn(weights, optimiser, lessons)
        if step % 50 == 0 or step == steps:
            save(folder, weights, optimiser, step)
            print(f"step {step} of {steps}: {time.process_time() / 60:.1f} CPU minutes", file=sys.stderr)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoint and weights.npz")
    parser.add_argument("--steps", type=int, default=2000, help=f"of {ROUNDS_A_STEP} rounds each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=6e-4, help="of learning, which falls to 0 by the end")
    parser.add_argument("--start", type=Path, help="the weights.npz of an earlier run, to learn on from")
    with one_thread():
        train(**vars(parser.parse_args()))
