"""The `expert` bot: imagine the deals that explain the others' moves, and play the net's best few out.

Its effort is counted in calls of the net, never in seconds, so that a seed always gives the same move.
"""

from random import Random

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.beliefs import likely_deals
from elevator.bots.forehead import reading_the_bids
from elevator.bots.net import one_thread, preferences, strong
from elevator.bots.rollouts import calls_a_rollout, played_out
from elevator.bots.rows import MOVES
from elevator.rules.legality import Move
from elevator.rules.presets import DEFAULT_PRESET, PRESETS
from elevator.rules.trick import Trick
from elevator.rules.view import RoundView

CANDIDATES = 4
CALLS_ON_BELIEFS, CALLS_ON_ROLLOUTS = 5_000, 9_000
HUNCH, DOUBT = 0.004, 0.04
"""Before any rollout, a move is thought worse than the net's choice by HUNCH stakes for each unit of
log odds between them, give or take DOUBT."""


def expert(view: RoundView, rng: Random) -> Move:
    if view.seat is None:
        return strong(view, rng)
    if view.forehead:
        return reading_the_bids(view, view.seat)
    ranked = preferences(view, view.seat)[:CANDIDATES]
    candidates, odds = [move for move, _ in ranked], [odds for _, odds in ranked]
    if len(candidates) == 1:
        return MOVES[candidates[0]]
    with one_thread():
        deals = likely_deals(view, view.seat, CALLS_ON_BELIEFS, rng)
        deals = deals[: int(CALLS_ON_ROLLOUTS / calls_a_rollout(view) / len(candidates))]
        edges = played_out(deals, view.seat, candidates).edges
    gains = edges - edges[0]
    noise = gains.var(1) / len(deals)
    hunches = HUNCH * np.log(np.maximum(odds, 1e-20) / odds[0])
    worth = (gains.mean(1) * DOUBT**2 + hunches * noise) / (DOUBT**2 + noise)
    return MOVES[candidates[int(worth.argmax())]]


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
    played_out(likely_deals(view, 2, 10, Random(0)), 2, [k.BID])
