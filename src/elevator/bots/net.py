"""The trained net: from what a seat sees, to a logit for each move and the edge that the seat expects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

import numpy as np

from elevator.bots import kernel as k

WEIGHTS, QUICK_WEIGHTS = (Path(__file__).with_name(name) for name in ("weights.npz", "quick.npz"))
CARD_LAYERS = ("first_card", "second_card")
HIDDEN_LAYERS = ("first", "second", "third")
STAKES_A_LOGIT = 0.004
"""How much better the net expects a move to do, for each logit by which it leads another."""


@dataclass(frozen=True)
class Judgement:
    """Each array has a line for each seat that was asked about."""

    logits: k.Floats
    """By move, and minus infinity for an illegal one."""
    edges: k.Floats


class Judge(Protocol):
    def judge(self, rows: k.Ints, which: k.Ints, seats: k.Ints) -> Judgement: ...


@dataclass(frozen=True)
class Net:
    """Every card goes through the card layers. Their outputs score that card, and their sum is an input."""

    weights: Mapping[str, k.Floats]

    @classmethod
    def load(cls, path: Path) -> "Net":
        with np.load(path, allow_pickle=False) as stored:
            return cls({name: np.ascontiguousarray(stored[name], np.float32) for name in stored.files})

    def judge(self, rows: k.Ints, which: k.Ints, seats: k.Ints) -> Judgement:
        inputs, allowed, cards, places = k.observe(rows, which, seats)
        cards = self.through(CARD_LAYERS, cards)
        outputs = self.through(HIDDEN_LAYERS, with_hands(inputs, cards, places)) @ self.weights["output"]
        outputs += self.weights["output_bias"]
        return Judgement(k.legal_logits(outputs, allowed, cards, places), outputs[:, -1])

    def through(self, layers: Sequence[str], signal: k.Floats) -> k.Floats:
        for name in layers:
            signal = signal @ self.weights[name]
            k.rectify(signal, self.weights[f"{name}_bias"])
        return signal


def with_hands(inputs: k.Floats, cards: k.Floats, places: k.Ints) -> k.Floats:
    """What the hidden layers read: the sum of each hand's cards, and then its inputs."""
    signal = np.zeros((len(inputs), cards.shape[1] + k.INPUTS), np.float32)
    k.add_up_cards(cards, places, signal)
    signal[:, cards.shape[1] :] = inputs
    return signal


@cache
def trained() -> Net:
    return Net.load(WEIGHTS)


@cache
def quick() -> Net:
    """A narrow copy of the trained net, for the searches, which call it thousands of times for a move."""
    return Net.load(QUICK_WEIGHTS)


def softmax(logits: k.Floats) -> k.Floats:
    raised: k.Floats = np.exp(logits - logits.max(-1, keepdims=True))
    raised /= raised.sum(-1, keepdims=True)
    return raised
