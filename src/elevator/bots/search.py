"""The `expert` bot: imagine the hidden cards, believe the deals that explain the others' moves,
and play each promising move out on those same deals, with the net in every seat.

Its effort is counted in calls of the net, never in seconds, so that a seed always gives the same move.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray

from elevator.bots import kernel as k
from elevator.bots.net import judge, one_thread, preferences, softmax, strong
from elevator.bots.rows import MOVES, current_row, dice_from, first_row, history
from elevator.rules.legality import Move
from elevator.rules.presets import DEFAULT_PRESET, PRESETS
from elevator.rules.trick import Trick
from elevator.rules.view import RoundView

Weights = NDArray[np.float64]

CANDIDATES = 4
WORTH_A_LOOK = 0.003
"""The least odds, by the net, at which a move is tried."""
CALLS_ON_BIDS, CALLS_ON_PLAYS, CALLS_ON_ROLLOUTS = 2_500, 5_000, 9_500
MOST_DEALS = 1_200
TEMPERATURE = 1.5
"""Above 1, because the others do not play exactly as the net would."""
FLOOR = 0.03
"""The least likelihood of any legal move, so that one odd move cannot rule the real deal out."""
CAUTION = 0.7
"""The standard errors by which a move must beat the net's own choice."""


def expert(view: RoundView, rng: Random) -> Move:
    if view.seat is None or view.forehead:
        return strong(view, rng)
    candidates = [move for move, odds in preferences(view, view.seat)[:CANDIDATES] if odds >= WORTH_A_LOOK]
    if len(candidates) == 1:
        return MOVES[candidates[0]]
    choices_left = view.bids.count(None) + 0.75 * max(1, (view.cards - 1) * view.players - len(view.plays))
    with one_thread():
        deals, weights = _likely_deals(view, view.seat, rng)
        deals, weights = _thinned(deals, weights, CALLS_ON_ROLLOUTS / choices_left / len(candidates), rng)
        edges = _played_out(deals, view.seat, candidates)
    gains = edges - edges[0]
    means = gains @ weights
    errors = np.sqrt((gains - means[:, None]) ** 2 @ weights**2)
    return MOVES[candidates[int(np.argmax(means - CAUTION * errors))]]


def warm_up() -> None:
    """Searches one small position, which calls every compiled function that a real one does."""
    view = RoundView(
        PRESETS[DEFAULT_PRESET],
        2,
        "bidding",
        0,
        1,
        None,
        None,
        ("AS",),
        None,
        (None, 0, None),
        (2,),
        (),
        Trick(1),
        (0, 0, 0),
    )
    deals, _weights = _likely_deals(view, 2, Random(0))
    _played_out(deals, 2, [k.BID])


def _likely_deals(view: RoundView, seat: int, rng: Random) -> tuple[k.Ints, Weights]:
    """Whole deals, brought up to this moment, each weighted by how well it explains the others' moves."""
    moves = history(view)
    bids, plays = [move for move in moves if move[1] >= k.BID], [move for move in moves if move[1] < k.BID]
    deals = _imagined(view, min(MOST_DEALS, CALLS_ON_BIDS // max(1, len(bids) - 1)), rng)
    weights = _replay(deals, seat, bids)
    deals, weights = _thinned(deals, weights, CALLS_ON_PLAYS / max(1, 0.6 * len(plays)), rng)
    return deals, weights * _replay(deals, seat, plays)


def _imagined(view: RoundView, count: int, rng: Random) -> k.Ints:
    start, seats = first_row(view), view.players
    known = start[k.HANDS : k.HANDS + seats]
    unseen = int(start[k.POOL] & ~known.sum())
    room = [view.cards - int(hand).bit_count() for hand in known]
    voids = current_row(view)[k.VOIDS : k.VOIDS + seats]
    deals = np.tile(start, (count, 1))
    k.imagine(
        deals, unseen, np.array([*room, unseen.bit_count() - sum(room)]), np.append(voids, 0), dice_from(rng)
    )
    return deals


def _replay(deals: k.Ints, seat: int, moves: list[tuple[int, int]]) -> Weights:
    """Makes these moves in every deal, and returns how likely the others were to make them."""
    likelihood = np.ones(len(deals))
    everyone = np.arange(len(deals))
    for mover, move in moves:
        if mover != seat and len(which := k.with_a_choice(deals, mover)):
            logits, slots = judge(deals, which, np.full(len(which), mover))
            likelihood[which] *= FLOOR + (1 - FLOOR) * softmax(logits / TEMPERATURE)[slots == move]
        k.make_all(deals, everyone, np.full(len(deals), mover), np.full(len(deals), move))
    return likelihood


def _thinned(deals: k.Ints, weights: Weights, most: float, rng: Random) -> tuple[k.Ints, Weights]:
    """Priority sampling: fewer deals and no repeats, with weights that still stand for them all."""
    count = int(most)
    if count < len(deals):
        priorities = weights / (1 - np.random.default_rng(rng.getrandbits(64)).random(len(deals)))
        order = np.argsort(-priorities)
        deals, weights = deals[order[:count]], np.maximum(weights[order[:count]], priorities[order[count]])
    return deals, weights / weights.sum()


def _played_out(deals: k.Ints, seat: int, candidates: list[int]) -> k.Floats:
    """The seat's edge at the round's end, for each candidate in each deal."""
    rows = np.tile(deals, (len(candidates), 1))
    k.make_all(rows, np.arange(len(rows)), np.full(len(rows), seat), np.repeat(candidates, len(deals)))
    while len(which := k.make_forced(rows)):
        seats = k.movers(rows, which)
        logits, moves = judge(rows, which, seats)
        k.make_all(rows, which, seats, moves[np.arange(len(which)), logits.argmax(1)].astype(np.int64))
    return k.edges(rows)[:, seat].reshape(len(candidates), -1)
