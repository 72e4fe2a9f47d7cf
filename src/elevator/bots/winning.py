"""In a game's last rounds, points matter only for the chance of winning it."""

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.net import softmax
from elevator.rules.view import RoundView

LAST_ROUNDS = 2
_SPREAD = 0.3
"""In stakes. A lead this large, with a round still to come, about trebles a seat's odds against another's."""


def plays_to_win(view: RoundView) -> bool:
    """While the totals are level, the most points are also about the best way to win."""
    return len(view.ladder) - view.round < LAST_ROUNDS and len(set(view.totals)) > 1


def chances_of_winning(view: RoundView, seat: int, finished: k.Ints) -> k.Floats:
    """For each row of this round played to its end. A shared first place counts as a share of a win."""
    totals = k.all_points(finished)[:, : view.players] + view.totals
    gaps = totals - totals.max(1, keepdims=True)
    if rounds_left := len(view.ladder) - view.round:
        spread = _SPREAD * k.stake(finished[0]) * rounds_left**0.5
        return softmax((gaps / spread).astype(np.float32))[:, seat]
    return np.asarray((gaps[:, seat] == 0) / (gaps == 0).sum(1), np.float32)
