"""Teaches a copy of the net to play as a level does. The level itself is too slow for a seat in training."""

import argparse
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch.nn import functional

from elevator.bots import kernel as k
from elevator.bots.net import trained
from elevator.bots.players import bot_for
from elevator.bots.rows import NUMBERS, current_row
from elevator.bots.threads import one_thread
from elevator.rules.ladder import deal_cards
from elevator.rules.legality import legal_moves
from elevator.rules.pack import pack
from elevator.rules.round import Round
from training.model import judge, net_of, save_weights, weights_of
from training.tables import mixed_rounds

BATCH, PASSES, RATE = 256, 4, 1.5e-3
SHARPNESS = 8.0
"""The trained net's logits are this many times further apart than a classifier's."""


def choices_of(level: str, rounds: int, rng: Random) -> tuple[k.Ints, k.Ints, k.Ints]:
    """The row, the seat and the move of each of the level's choices, in rounds against itself."""
    bot, found = bot_for(level), []
    for rules, players, plan in mixed_rounds(rounds, rng):
        cards = pack(rules, players)
        now = Round.begin(rules, deal_cards(plan, players, 0, rng.sample(cards, len(cards))))
        while now.to_move:
            view = now.view(seat := now.to_move[0])
            move = bot(view, rng)
            if len(legal_moves(view)) > 1:
                found.append((current_row(view), seat, NUMBERS[move]))
            now = now.after(now.judge(view, move))
    rows, seats, moves = map(np.array, zip(*found, strict=True))
    return rows, seats, moves


def imitate(level: str, output: Path, rounds: int) -> None:
    torch.set_num_threads(1)
    rows, seats, moves = choices_of(level, rounds, Random(0))
    held_out, kept = np.split(np.arange(len(rows)), [len(rows) // 20])
    weights, dice = weights_of(trained()), np.random.default_rng(0)
    batches = [
        each for _ in range(PASSES) for each in np.array_split(dice.permutation(kept), len(kept) // BATCH)
    ]
    optimiser = torch.optim.Adam([each.requires_grad_() for each in weights.values()])
    for step, batch in enumerate(batches):
        allowed = torch.from_numpy(k.observe(rows, batch, seats[batch])[1])
        logits = judge(weights, rows[batch], seats[batch])[0].masked_fill(~allowed, -torch.inf)
        optimiser.param_groups[0]["lr"] = RATE * (1 - step / len(batches))
        optimiser.zero_grad()
        functional.cross_entropy(logits / SHARPNESS, torch.from_numpy(moves[batch])).backward()
        optimiser.step()
    save_weights(weights, output)
    chosen = net_of(weights).judge(rows, held_out, seats[held_out]).logits.argmax(1)
    print(f"It makes {level}'s move in {(chosen == moves[held_out]).mean():.0%} of new choices.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=["beginner", "regular"])
    parser.add_argument("output", type=Path, help="where to write the weights")
    parser.add_argument("--rounds", type=int, default=3000)
    with one_thread():
        imitate(**vars(parser.parse_args()))
