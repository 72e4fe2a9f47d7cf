"""The `strong` bot, which plays the net's first choice. It needs NumPy, and runs without Numba."""

from random import Random

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.net import STAKES_A_LOGIT, trained
from elevator.bots.regular import regular
from elevator.bots.rows import MOVES, NUMBERS, current_row
from elevator.rules.moves import Move
from elevator.rules.view import RoundView


def strong(view: RoundView, rng: Random) -> Move:
    # The net is never shown other people's cards, so a forehead round is left to plain counting.
    if view.seat is None or view.forehead:
        return regular(view, rng)
    return Opinion(view, view.seat).ranked[0]


def strong_moves(rows: k.Ints, which: k.Ints, seats: k.Ints) -> k.Ints:
    """The same choice in many rows at once. None of them may be a forehead round."""
    logits = trained().judge(rows, which, seats).logits
    return np.asarray(np.where(k.sound(rows, which, seats), logits, -np.inf).argmax(1))


class Opinion:
    """What the net thinks of a seat's legal moves, before any search."""

    def __init__(self, view: RoundView, seat: int) -> None:
        asked = current_row(view)[None], np.array([0]), np.array([seat])
        logits, kinds = trained().judge(*asked).logits[0], k.alike(*asked)[0]
        best_first = sorted(np.flatnonzero(np.isfinite(logits)), key=lambda move: -logits[move])
        first_of: dict[int, Move] = {}
        self.stands_for = {MOVES[move]: first_of.setdefault(kinds[move], MOVES[move]) for move in best_first}
        """Cards with no live card between them are equivalent, so one stands for them all."""
        sound = k.sound(*asked)[0]
        self.ranked = [move for move in first_of.values() if sound[NUMBERS[move]]]
        """The sound moves that stand for the others, best first."""
        top = logits[NUMBERS[self.ranked[0]]]
        self.behind = {
            move: float(top - logits[NUMBERS[same]]) * STAKES_A_LOGIT
            for move, same in self.stands_for.items()
        }
        """In stakes, how much worse each move is thought to be than the first of `ranked`."""

    def contenders(self, most: int, within: float) -> list[Move]:
        return [move for move in self.ranked[:most] if self.behind[move] < within]
