"""Trains the net by PPO self-play on one CPU core. Run again with the same folder, it resumes."""

import argparse
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn

from elevator.bots import kernel as k
from elevator.bots.rows import dice_from
from training.tables import draw_tables

HIDDEN = (256, 192, 128)
ROUNDS_A_STEP = 2048
BATCH = 2048
CLIP = 0.2
TRACE = 0.7
"""GAE's lambda. Low, because most of a round's result is the luck of the cards."""
ENTROPY = (0.02, 0.002)
"""Its value at the start of training, and at the end."""
ILLEGAL = -1e4


@dataclass
class Experience:
    inputs: Tensor
    illegal: Tensor
    chosen: Tensor
    log_odds: Tensor
    values: Tensor
    advantages: Tensor
    made: float


def new_net() -> nn.Sequential:
    """Its outputs are a logit for each move, then the expected edge."""
    layers: list[nn.Module] = []
    for inputs, outputs in zip((k.INPUTS, *HIDDEN), HIDDEN, strict=False):
        hidden = nn.Linear(inputs, outputs)
        nn.init.orthogonal_(hidden.weight, 2**0.5)
        layers += [hidden, nn.ReLU(inplace=True)]
    last = nn.Linear(HIDDEN[-1], k.MOVES + 1)
    nn.init.orthogonal_(last.weight, 0.05)
    return nn.Sequential(*layers, last)


def judge(net: nn.Module, inputs: Tensor, illegal: Tensor) -> tuple[Tensor, Tensor]:
    outputs = net(inputs)
    return outputs[:, :-1].masked_fill(illegal, ILLEGAL).log_softmax(1), outputs[:, -1]


def self_play(net: nn.Module, rows: k.Ints) -> Experience:
    steps, places = [], []
    while len(which := k.make_forced(rows)):
        seats = k.movers(rows, which)
        seen, moves = k.observe(rows, which, seats)
        inputs, illegal = torch.from_numpy(seen), torch.from_numpy(moves == k.NONE)
        log_odds, values = judge(net, inputs, illegal)
        running = log_odds.exp().cumsum(1)
        chosen = torch.searchsorted(running, (1 - torch.rand(len(which), 1)) * running[:, -1:])
        k.make_all(rows, which, seats, moves[np.arange(len(which)), chosen[:, 0].numpy()].astype(np.int64))
        steps.append((inputs, illegal, chosen, log_odds.gather(1, chosen)[:, 0], values))
        places.append((which, seats))

    # Each seat's next value, and its advantage so far, walking back from the round's edge.
    ahead, carried = k.edges(rows), np.zeros((len(rows), k.SEATS), np.float32)
    advantages = []
    for place, (*_, values) in zip(reversed(places), reversed(steps), strict=True):
        carried[place] = ahead[place] - values.numpy() + TRACE * carried[place]
        ahead[place] = values.numpy()
        advantages.append(torch.from_numpy(carried[place]))
    made = (rows[:, k.BIDS : k.BIDS + k.SEATS] == rows[:, k.TOOK : k.TOOK + k.SEATS]).sum()
    inputs, illegal, chosen, log_odds, values = (torch.cat(column) for column in zip(*steps, strict=True))
    return Experience(
        inputs,
        illegal,
        chosen,
        log_odds,
        values,
        torch.cat(advantages[::-1]),
        made / rows[:, k.PLAYERS].sum(),
    )


def learn(net: nn.Module, optimiser: torch.optim.Optimizer, played: Experience, entropy: float) -> None:
    targets = played.values + played.advantages
    advantages = played.advantages / played.advantages.std()
    for batch in torch.randperm(len(targets)).tensor_split(max(1, len(targets) // BATCH)):
        log_odds, values = judge(net, played.inputs[batch], played.illegal[batch])
        ratio = (log_odds.gather(1, played.chosen[batch])[:, 0] - played.log_odds[batch]).exp()
        gain = torch.minimum(ratio * advantages[batch], ratio.clamp(1 - CLIP, 1 + CLIP) * advantages[batch])
        spread = -(log_odds.exp() * log_odds).sum(1)
        net.zero_grad()
        (2 * (values - targets[batch]).square() - gain - entropy * spread).mean().backward()
        nn.utils.clip_grad_norm_(net.parameters(), 1.0)
        optimiser.step()


def export(net: nn.Sequential, path: Path) -> None:
    layers = [layer for layer in net if isinstance(layer, nn.Linear)]
    arrays = [
        each.detach().numpy().astype(np.float16) for layer in layers for each in (layer.weight.T, layer.bias)
    ]
    np.savez_compressed(path, *arrays)


def adopt(net: nn.Sequential, path: Path) -> None:
    with np.load(path) as stored:
        for parameter, name in zip(net.parameters(), stored.files, strict=True):
            parameter.data.copy_(torch.from_numpy(stored[name].T))


def train(folder: Path, steps: int, seed: int, rate: float, start: Path | None) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    net = new_net()
    if start:
        adopt(net, start)
    optimiser = torch.optim.Adam(net.parameters(), fused=True)
    checkpoint, done = folder / "checkpoint.pt", 0
    folder.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        net.load_state_dict(saved["net"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    tables, turns_card = draw_tables(10 * ROUNDS_A_STEP, Random(seed))
    for step in range(done + 1, steps + 1):
        # Seeded afresh, so that a resumed run takes the same steps as an unbroken one.
        rng = Random(f"{seed} {step}")
        torch.manual_seed(rng.getrandbits(60))
        drawn = rng.sample(range(len(tables)), ROUNDS_A_STEP)
        rows = tables[drawn]
        k.deal(rows, turns_card[drawn], dice_from(rng))
        with torch.no_grad():
            played = self_play(net, rows)
        left = 1 - (step - 1) / steps
        optimiser.param_groups[0]["lr"] = rate * left
        learn(net, optimiser, played, ENTROPY[1] + (ENTROPY[0] - ENTROPY[1]) * left)
        if step % 20 == 0 or step == steps:
            saved = {"net": net.state_dict(), "optimiser": optimiser.state_dict(), "done": step}
            torch.save(saved, folder / "unfinished.pt")
            (folder / "unfinished.pt").replace(checkpoint)
            export(net, folder / "weights.npz")
            minutes = time.process_time() / 60
            print(
                f"step {step} of {steps}: {played.made:.1%} of bids made, {minutes:.1f} CPU minutes",
                file=sys.stderr,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoint and weights.npz")
    parser.add_argument("--steps", type=int, default=2000, help=f"of {ROUNDS_A_STEP} rounds each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=1.2e-3, help="of learning, which falls to 0 by the end")
    parser.add_argument("--start", type=Path, help="the weights.npz of an earlier run, to learn on from")
    train(**vars(parser.parse_args()))
