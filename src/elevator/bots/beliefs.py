"""Samples deals of the hidden cards. The better a deal explains the others' moves, the likelier it is.

A player's moves depend on no hand but their own. So the hands are settled one seat at a time: imagine
them all, keep the deals in which this seat's moves make sense, and imagine the remaining hands afresh.
Weighing whole deals at once would leave only a handful that explain everybody.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray

from elevator.bots import kernel as k
from elevator.bots.net import softmax, trained
from elevator.bots.rows import current_row, dice_from, first_row, history
from elevator.rules.view import RoundView

Weights = NDArray[np.float64]

STYLES = ((0.5, 1.5, 0.02), (0.5, 7.0, 0.1))
"""A player is like the net or only roughly so: the odds of each, its temperature, and its share of
moves at random. That share keeps one odd move from ruling the real deal out."""
MOST_DEALS = 1_000


def likely_deals(view: RoundView, seat: int, calls: int, rng: Random) -> k.Ints:
    """The current position with every hand filled in, many times over, using about so many net calls."""
    now, moments = current_row(view), _moments(view, seat)
    count = min(MOST_DEALS, calls // max(1, sum(map(len, moments.values()))))
    room = np.array([view.cards - len(view.played_by(other)) for other in range(view.players)])
    room[seat] = 0
    voids, dice = now[k.VOIDS : k.VOIDS + view.players], dice_from(rng)
    deals = np.tile(now, (count, 1))
    for other, moves in moments.items():
        k.imagine(deals, room, voids, dice)
        pile = [k.HANDS + other, k.HANDS + other + k.TWICE]
        hands, where = np.unique(deals[:, pile], return_inverse=True, axis=0)
        deals = deals[_resampled(_likelihood(hands, other, moves)[where], rng)]
        room[other] = 0
    k.imagine(deals, room, voids, dice)
    return deals[np.random.default_rng(rng.getrandbits(64)).permutation(count)]


def noise_for_others(deals: int, players: int, seat: int, rng: Random) -> k.Floats:
    """Gumbel noise for each deal, seat and move. Added to the logits, it makes a player choose loosely."""
    dice = np.random.default_rng(rng.getrandbits(64))
    odds, temperature, _ = STYLES[-1]
    loose = dice.random((deals, players, 1)) < odds
    loose[:, seat] = False
    return (loose * dice.gumbel(0, temperature, (deals, players, k.MOVES))).astype(np.float32)


def _moments(view: RoundView, seat: int) -> dict[int, list[tuple[k.Ints, int]]]:
    """For each other seat that has moved, the row before each of its moves, and the move."""
    row = first_row(view)
    moments: dict[int, list[tuple[k.Ints, int]]] = {}
    for mover, move in history(view):
        if mover != seat:
            moments.setdefault(mover, []).append((row.copy(), move))
        k.make(row, mover, move)
    return moments


def _likelihood(hands: k.Ints, seat: int, moments: list[tuple[k.Ints, int]]) -> Weights:
    """How likely the seat was to make these moves, had it each of these hands left now."""
    by_style = np.outer([odds for odds, *_ in STYLES], np.ones(len(hands)))
    for row, move in moments:
        rows = np.tile(row, (len(hands), 1))
        k.add_to_hands(rows, seat, hands)
        if not len(which := k.with_a_choice(rows, seat)):
            continue
        judged = trained().judge(rows, which, np.full(len(which), seat))
        logits, moves, kinds = judged.logits, judged.moves, k.alike(rows, which, judged.moves)
        same = kinds == kinds[moves == move][:, None]
        at_random = 1 / (moves != k.NONE).sum(1)
        for likelihood, (_, temperature, slips) in zip(by_style, STYLES, strict=True):
            chosen = (softmax(logits / temperature) * same).sum(1) / same.sum(1)
            likelihood[which] *= slips * at_random + (1 - slips) * chosen
    return np.asarray(by_style.sum(0))


def _resampled(weights: Weights, rng: Random) -> k.Ints:
    """Systematic resampling: each index is drawn about as often as its weight says."""
    draws = (rng.random() + np.arange(len(weights))) * weights.mean()
    return np.asarray(np.searchsorted(weights.cumsum()[:-1], draws))
