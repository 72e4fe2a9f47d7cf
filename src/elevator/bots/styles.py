"""A few models of how somebody plays, and how well each explains what a seat has done."""

from random import Random

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.net import quick, softmax
from elevator.bots.rows import moments_of
from elevator.rules.view import RoundView

STYLES = {
    # The odds of meeting it, its temperature in logits, its share of moves made at random, and the logits
    # that it adds to a bid for each trick. The random share keeps one odd move from ruling a deal out.
    "sharp": (0.45, 1.0, 0.01, 0.0),
    "good": (0.1, 6.0, 0.03, 0.0),
    "fair": (0.25, 16.0, 0.08, -7.0),
    "careless": (0.08, 30.0, 0.2, 0.0),
    "timid": (0.06, 14.0, 0.08, -30.0),
    "bold": (0.06, 14.0, 0.08, 12.0),
}
USUAL_ODDS, _TEMPERATURES, _SLIPS, _LEANS = np.array(list(STYLES.values()), np.float32).T
_SHIFTS = np.outer(_LEANS, np.maximum(0, np.arange(k.MOVES) - k.BID)).astype(np.float32)
_DOUBT = 0.05
"""People change how they play, and seats change hands, so no style is ever ruled out."""


def chances_of(moves: k.Ints, rows: k.Ints, seats: k.Ints) -> k.Floats:
    """By row and style, the chance that the row's seat makes its move."""
    chances = np.ones((len(rows), len(STYLES)), np.float32)
    if len(which := k.with_a_choice(rows, seats)):
        logits = quick().judge(rows, which, seats[which]).logits
        kinds = k.alike(rows, which, seats[which])
        ever_legal = np.isfinite(logits).any(0)
        same = (kinds == kinds[np.arange(len(which)), moves[which], None])[:, None, ever_legal]
        odds = softmax((logits[:, None, ever_legal] + _SHIFTS[:, ever_legal]) / _TEMPERATURES[:, None])
        at_random = 1 / np.isfinite(logits).sum(1, keepdims=True)
        chances[which] = _SLIPS * at_random + (1 - _SLIPS) * (odds * same).sum(2) / same.sum(2)
    return chances


def odds_of_styles(view: RoundView) -> k.Doubles:
    """By seat and style, going by the latest rounds. Once a round is over, all its hands are known."""
    odds = np.tile(USUAL_ODDS.astype(np.float64), (view.players, 1))
    for past in view.past:
        if not past.forehead:
            rows, seats, moves = moments_of(past)
            np.multiply.at(odds, seats, chances_of(moves, rows, seats))
            odds = (1 - _DOUBT) * odds / odds.sum(1, keepdims=True) + _DOUBT * USUAL_ODDS
    return odds


def noise_of(styles: k.Ints, seat: int, rng: Random) -> k.Floats:
    """By deal, seat and move. Added to the logits, it makes each seat but this one play in its style."""
    noise = noise_of_styles(styles, rng)
    noise[:, seat] = 0
    return noise


def noise_of_styles(styles: k.Ints, rng: Random) -> k.Floats:
    dice = np.random.default_rng(rng.getrandbits(64))
    gumbel = -np.log(dice.standard_exponential((*styles.shape, k.MOVES), np.float32) + 1e-20)
    return np.asarray(_SHIFTS[styles] + _TEMPERATURES[styles, None] * gumbel)
