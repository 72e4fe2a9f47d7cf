"""Samples deals of the hidden cards. The better a deal explains the others' moves, the likelier it is.

A player's moves depend on no hand but their own. So the hands are settled one seat at a time: imagine
them all, keep the deals in which this seat's moves make sense, and imagine the remaining hands afresh.
Weighing whole deals at once would leave only a handful that explain everybody.
"""

from random import Random

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.rows import current_row, dice_from, moments_of
from elevator.bots.styles import STYLES, chances_of
from elevator.rules.view import RoundView


def likely_deals(
    view: RoundView, seat: int, count: int, style_odds: k.Doubles, rng: Random, variety: float = 0
) -> tuple[k.Ints, k.Ints]:
    """The current position with every hand filled in, many times over, and each deal's styles by seat.

    `variety` is the least share of the hands imagined for a seat that must, in effect, be kept.
    """
    now, (rows, movers, moves) = current_row(view), moments_of(view)
    room = np.array([view.cards - len(view.played_by(other)) for other in range(view.players)])
    room[seat] = 0
    dice, draws = dice_from(rng), np.random.default_rng(rng.getrandbits(64))
    deals, styles = np.tile(now, (count, 1)), np.zeros((count, view.players), np.int64)
    for other in (each for each in range(view.players) if each != seat):
        k.imagine(deals, room, dice)
        pile = [k.HANDS + other, k.HANDS + other + k.TWICE]
        hands, where = np.unique(deals[:, pile], return_inverse=True, axis=0)
        weights = style_odds[other] * _likelihoods(
            hands, other, rows[movers == other], moves[movers == other]
        )
        style, kept = np.divmod(_resampled(_softened(weights[where], variety).T.ravel(), count, rng), count)
        deals, styles, room[other] = deals[kept], styles[kept], 0
        styles[:, other] = style
    order = draws.permutation(count)
    return deals[order], styles[order]


def calls_a_deal(view: RoundView) -> float:
    """At most about how often the net is asked about each imagined deal."""
    return max(1, (view.players - view.bids.count(None) + 0.7 * len(view.plays)) * (1 - 1 / view.players))


def _likelihoods(hands: k.Ints, seat: int, rows: k.Ints, moves: k.Ints) -> k.Doubles:
    """By hand and style, how likely the seat was to make these moves, had it that hand left now."""
    found = np.ones((len(hands), len(STYLES)))
    for row, move in zip(rows, moves, strict=True):
        imagined = np.tile(row, (len(hands), 1))
        k.add_to_hands(imagined, seat, hands)
        found *= chances_of(np.full(len(hands), move), imagined, np.full(len(hands), seat))
    return found


def _softened(weights: k.Doubles, variety: float) -> k.Doubles:
    """After many moves a few hands take all the weight, so the evidence is trusted less until more count."""
    while (by_hand := weights.sum(1)).sum() ** 2 < variety * len(by_hand) * (by_hand**2).sum():
        weights = weights * by_hand[:, None] ** -0.15
    return weights


def _resampled(weights: k.Doubles, count: int, rng: Random) -> k.Ints:
    """Systematic resampling: each index is drawn about as often as its weight says."""
    draws = (rng.random() + np.arange(count)) * weights.sum() / count
    return np.asarray(np.searchsorted(weights.cumsum()[:-1], draws))
