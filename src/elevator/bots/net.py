"""The trained net, and the `strong` bot, which plays its first choice."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from elevator.bots import kernel as k
from elevator.bots.certain import sound_moves
from elevator.bots.regular import regular
from elevator.bots.rows import MOVES, NUMBERS, current_row
from elevator.rules.moves import Move
from elevator.rules.view import RoundView

_WEIGHTS = Path(__file__).with_name("weights.npz")
_THREADS = ThreadpoolController()
_FOLLOWS_IN_SUIT = np.array([output < k.JOKER and output % 13 > 0 for output in range(k.MOVES)])


def strong(view: RoundView, rng: Random) -> Move:
    # The net is never shown other people's cards, so a forehead round is left to plain counting.
    if view.seat is None or view.forehead:
        return regular(view, rng)
    return MOVES[preferences(view, view.seat)[0][0]]


def preferences(view: RoundView, seat: int) -> list[tuple[int, float]]:
    """The seat's sound moves with the odds that the net gives each, best first.

    Cards with no live card between them are equivalent, so one stands for them all.
    """
    with one_thread():
        logits, moves, _ = judge(current_row(view)[None], np.array([0]), np.array([seat]))
    sound = np.isin(moves, [NUMBERS[move] for move in sound_moves(view, seat)])
    odds, kinds, moves = softmax(logits[sound]), alike(moves)[sound], moves[sound]
    ranked = [
        (int(moves[kinds == kind][odds[kinds == kind].argmax()]), float(odds[kinds == kind].sum()))
        for kind in np.unique(kinds)
    ]
    return sorted(ranked, key=lambda move: -move[1])


def touching(view: RoundView, seat: int) -> dict[Move, Move]:
    """For each legal move, the one that stands for it and for the cards that touch it."""
    _, moves = k.observe(current_row(view)[None], np.array([0]), np.array([seat]))
    legal = moves != k.NONE
    first: dict[int, Move] = {}
    return {
        MOVES[move]: first.setdefault(kind, MOVES[move])
        for move, kind in zip(moves[legal].tolist(), alike(moves)[legal].tolist(), strict=True)
    }


def judge(rows: k.Ints, which: k.Ints, seats: k.Ints) -> tuple[k.Floats, NDArray[np.int8], k.Floats]:
    """A logit for each of the net's outputs, the move behind it, and the edge that the seat expects."""
    signal, moves = k.observe(rows, which, seats)
    *hidden, (weights, bias) = _layers()
    for inner_weights, inner_bias in hidden:
        signal = signal @ inner_weights
        k.rectify(signal, inner_bias)
    outputs = signal @ weights
    return k.legal_logits(outputs, bias, moves), moves, outputs[:, -1] + bias[-1]


def alike(moves: NDArray[np.int8]) -> k.Ints:
    """Numbers the net's outputs so that cards with no live card between them share a number."""
    legal = moves != k.NONE
    touches = legal & np.roll(legal, 1, axis=1) & _FOLLOWS_IN_SUIT
    return np.cumsum(~touches, axis=1)


def softmax(logits: k.Floats) -> k.Floats:
    raised: k.Floats = np.exp(logits - logits.max(-1, keepdims=True))
    raised /= raised.sum(-1, keepdims=True)
    return raised


@contextmanager
def one_thread() -> Iterator[None]:
    """Matrices this small gain nothing from more threads, and the other cores have tables to serve."""
    with _THREADS.limit(limits=1):
        yield


@cache
def _layers() -> list[tuple[k.Floats, k.Floats]]:
    with np.load(_WEIGHTS, allow_pickle=False) as stored:
        arrays = [np.ascontiguousarray(stored[name], np.float32) for name in stored.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))
