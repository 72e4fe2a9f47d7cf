"""The net of `elevator.bots.net` in PyTorch, where it has gradients, and what it is taught."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from elevator.bots import kernel as k
from elevator.bots.net import CARD_LAYERS, HIDDEN_LAYERS, STAKES_A_LOGIT, Net
from training.bfloat16 import rounded_up
from training.self_play import Lessons

UNITS = (80, 48, 224, 160, 128)
"""In each layer of a net that starts from nothing."""
CLOSE, LEAST_ATTENTION = 4.0, 0.03
"""Most attention goes to pairs of moves within about `CLOSE` logits, since their order could still change."""
VALUE_WEIGHT = 0.012

BIDS = k.MOVES - k.BID

Weights = dict[str, Tensor]


def new_weights(units: Sequence[int] = UNITS) -> Weights:
    of_cards, of_hands = units[: len(CARD_LAYERS)], units[len(CARD_LAYERS) :]
    hidden = (of_cards[-1] + k.INPUTS, *of_hands, BIDS + of_cards[-1] + 1)
    shapes = (*pairwise((k.CARD_INPUTS, *of_cards)), *pairwise(hidden))
    weights = {}
    for name, shape in zip((*CARD_LAYERS, *HIDDEN_LAYERS, "output"), shapes, strict=True):
        weights[name] = nn.init.orthogonal_(torch.empty(shape), 0.05 if name == "output" else 1)
        weights[f"{name}_bias"] = torch.zeros(shape[1])
    return weights


def judge(weights: Weights, rows: k.Ints, seats: k.Ints) -> tuple[Tensor, Tensor]:
    """The logits and the edges of `Net.judge`, except that illegal moves are not masked."""

    def layer(name: str, inputs: Tensor) -> Tensor:
        return torch.addmm(weights[f"{name}_bias"], inputs, weights[name])

    inputs, _, cards, places = map(torch.from_numpy, k.observe(rows, np.arange(len(rows)), seats))
    cards = functional.pad(cards, (0, 0, 0, rounded_up(len(cards)) - len(cards)))
    hands = places[:, 0].contiguous()
    for name in CARD_LAYERS:
        cards = layer(name, cards).relu_()
    cards = cards[: len(places)].float()
    signal = torch.cat([torch.zeros(len(rows), cards.shape[1]).index_add_(0, hands, cards), inputs], 1)
    for name in HIDDEN_LAYERS:
        signal = layer(name, signal).relu_()
    bids, card_weights, edges = layer("output", signal).float().split([BIDS, cards.shape[1], 1], 1)
    scores = (cards * card_weights.index_select(0, hands)).sum(1)
    logits = functional.pad(bids, (k.BID, 0)).flatten().index_add(0, hands * k.MOVES + places[:, 1], scores)
    return logits.view(len(rows), k.MOVES), edges[:, 0]


def attention_to(gaps: Tensor) -> Tensor:
    chance = (gaps.detach() / CLOSE).sigmoid()
    return (chance * (1 - chance)).clamp(min=LEAST_ATTENTION)


def loss_of(weights: Weights, lessons: Lessons, batch: k.Ints) -> Tensor:
    """Two moves' logits learn the difference between their results, and the edge learns the first one's."""
    logits, edges = judge(weights, lessons.rows[batch], lessons.seats[batch])
    moves, outcomes, gains, tried = (
        torch.from_numpy(each[batch]) for each in (lessons.moves, lessons.edges, lessons.gains, lessons.tried)
    )
    made, other = logits.gather(1, moves).unbind(1)
    of_moves = tried * attention_to(other - made) * ((other - made) * STAKES_A_LOGIT - gains).square()
    return (of_moves + VALUE_WEIGHT * (edges - outcomes).square()).mean() / STAKES_A_LOGIT


def weights_of(net: Net) -> Weights:
    return {name: torch.from_numpy(each) for name, each in net.weights.items()}


def net_of(weights: Weights) -> Net:
    """A copy, which later learning does not change."""
    return Net({name: each.detach().numpy().copy() for name, each in weights.items()})


def save_weights(weights: Weights, path: Path) -> None:
    halves = {name: each.detach().numpy().astype(np.float16) for name, each in weights.items()}
    np.savez_compressed(path, allow_pickle=False, **halves)
