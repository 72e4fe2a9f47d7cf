"""The `strong` bot, which plays the net's first choice."""

from random import Random

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.certain import sound_moves
from elevator.bots.net import one_thread, softmax, trained
from elevator.bots.regular import regular
from elevator.bots.rows import MOVES, NUMBERS, current_row
from elevator.rules.moves import Move
from elevator.rules.view import RoundView

_ONLY_ROW = np.array([0])


def strong(view: RoundView, rng: Random) -> Move:
    # The net is never shown other people's cards, so a forehead round is left to plain counting.
    if view.seat is None or view.forehead:
        return regular(view, rng)
    return MOVES[preferences(view, view.seat)[0][0]]


def preferences(view: RoundView, seat: int) -> list[tuple[int, float]]:
    """The seat's sound moves with the odds that the net gives each, best first.

    Cards with no live card between them are equivalent, so one stands for them all.
    """
    rows = current_row(view)[None]
    with one_thread():
        judged = trained().judge(rows, _ONLY_ROW, np.array([seat]))
    sound = np.isin(judged.moves, [NUMBERS[move] for move in sound_moves(view, seat)])
    odds, moves = softmax(judged.logits[sound]), judged.moves[sound]
    kinds = k.alike(rows, _ONLY_ROW, judged.moves)[sound]
    ranked = [
        (int(moves[kinds == kind][odds[kinds == kind].argmax()]), float(odds[kinds == kind].sum()))
        for kind in np.unique(kinds)
    ]
    return sorted(ranked, key=lambda move: -move[1])


def touching(view: RoundView, seat: int) -> dict[Move, Move]:
    """For each legal move, the one that stands for it and for the cards that touch it."""
    rows = current_row(view)[None]
    _, moves, *_ = k.observe(rows, _ONLY_ROW, np.array([seat]))
    legal, kinds = moves != k.NONE, k.alike(rows, _ONLY_ROW, moves)
    first: dict[int, Move] = {}
    return {
        MOVES[move]: first.setdefault(kind, MOVES[move])
        for move, kind in zip(moves[legal].tolist(), kinds[legal].tolist(), strict=True)
    }
