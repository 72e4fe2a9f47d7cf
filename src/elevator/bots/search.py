"""The `expert` bot: imagine the deals that explain the others' moves, and play the net's best few out.

Its effort is counted in calls of the net, never in seconds, so that a seed always gives the same move.
"""

from random import Random
from statistics import NormalDist

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.beliefs import Weights, likely_deals, noise_for_others
from elevator.bots.forehead import reading_the_bids
from elevator.bots.net import one_thread
from elevator.bots.rollouts import calls_a_rollout, played_out
from elevator.bots.rows import MOVES
from elevator.bots.strong import preferences, strong
from elevator.rules.moves import Move
from elevator.rules.presets import DEFAULT_PRESET, PRESETS
from elevator.rules.trick import Trick
from elevator.rules.view import RoundView

CANDIDATES = 4
CALLS_ON_BELIEFS, CALLS_A_BATCH, MOST_CALLS = 4_000, 3_000, 42_000
FEWEST_DEALS = 24
PRIOR_SLOPE, PRIOR_ERROR = 0.003, 0.05
"""Before any rollout, a move is thought worse than the net's choice by PRIOR_SLOPE stakes for each
unit of log odds between them, give or take PRIOR_ERROR."""
WORTH_KNOWING = 0.0002
"""In stakes. A move is dropped when knowing its true worth would gain less than this on average."""


def expert(view: RoundView, rng: Random) -> Move:
    if view.seat is None:
        return strong(view, rng)
    if view.forehead:
        return reading_the_bids(view, view.seat)
    ranked = preferences(view, view.seat)[:CANDIDATES]
    with one_thread():
        return MOVES[_best_by_rollouts(view, view.seat, ranked, rng)]


def _best_by_rollouts(view: RoundView, seat: int, ranked: list[tuple[int, float]], rng: Random) -> int:
    """Most choices are clear after a batch or two of deals, which leaves time for the close ones."""
    moves = np.array([move for move, _ in ranked])
    priors = PRIOR_SLOPE * np.log([max(odds, 1e-20) for _, odds in ranked])
    edges = np.empty((len(moves), 0), np.float32)
    deals, calls, leader = np.empty((0, k.COLUMNS), np.int64), 0.0, int(moves[0])
    while len(moves) > 1 and calls < MOST_CALLS:
        if len(deals) < FEWEST_DEALS:
            deals, calls = likely_deals(view, seat, CALLS_ON_BELIEFS, rng), calls + CALLS_ON_BELIEFS
        cost = calls_a_rollout(view) * len(moves)
        batch, deals = np.split(deals, [max(FEWEST_DEALS, int(CALLS_A_BATCH / cost))])
        noise = noise_for_others(len(batch), view.players, seat, rng)
        edges = np.hstack([edges, played_out(batch, seat, moves.tolist(), noise).edges])
        calls += max(CALLS_A_BATCH / 2, cost * len(batch))
        first = int(_against(0, edges, priors)[0].argmax())
        leader = int(moves[first])
        stays = [
            _worth_knowing(*each) > WORTH_KNOWING
            for each in zip(*_against(first, edges, priors), strict=True)
        ]
        stays[first] = True
        moves, priors, edges = moves[stays], priors[stays], edges[stays]
    return leader


def _against(rival: int, edges: k.Floats, priors: Weights) -> tuple[Weights, Weights]:
    """How much better than its rival each move is now thought to be, and the error of that."""
    gains = edges - edges[rival]
    noise = gains.var(1) / gains.shape[1]
    trust = PRIOR_ERROR**2 / (PRIOR_ERROR**2 + noise)
    return trust * gains.mean(1) + (1 - trust) * (priors - priors[rival]), np.sqrt(trust * noise)


def _worth_knowing(lead: float, error: float) -> float:
    if not error:
        return 0.0
    belief = NormalDist(lead, error)
    return error**2 * belief.pdf(0) + lead * (1 - belief.cdf(0))


def warm_up() -> None:
    """Searches one small position, which calls every compiled function that a real one does."""
    view = RoundView(
        rules=PRESETS[DEFAULT_PRESET],
        seat=2,
        phase="bidding",
        dealer=0,
        cards=2,
        turned=None,
        trump=None,
        hand=("QS", "4C"),
        seen=None,
        bids=(None, 0, None),
        to_move=(2,),
        tricks=(),
        trick=Trick(1),
        took=(0, 0, 0),
    )
    preferences(view, 2)
    played_out(likely_deals(view, 2, 10, Random(0)), 2, [k.BID], noise_for_others(10, 3, 2, Random(0)))
