"""The `expert` bot: imagine the deals that explain the others' moves, and play the net's best few out.

Its effort is counted in calls of the net, never in seconds, so that a seed always gives the same move.
"""

from dataclasses import dataclass
from itertools import compress
from math import inf
from random import Random
from statistics import NormalDist

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.beliefs import calls_a_deal, likely_deals
from elevator.bots.forehead import reading_the_bids
from elevator.bots.rollouts import TO_THE_END, Lookahead, calls_a_rollout, played_out
from elevator.bots.strong import Opinion, strong
from elevator.bots.styles import noise_of, odds_of_styles
from elevator.bots.threads import one_thread
from elevator.bots.winning import chances_of_winning, plays_to_win
from elevator.rules.moves import Move
from elevator.rules.presets import DEFAULT_PRESET, PRESETS
from elevator.rules.trick import Trick
from elevator.rules.view import RoundView

CALLS_ON_BELIEFS, CALLS_A_BATCH, MOST_CALLS = 4_000, 3_000, 28_000
FEWEST_DEALS, MOST_DEALS = 24, 1_000
WORTH_KNOWING = 0.0002
"""In stakes. A move is dropped when knowing its true worth would gain less than this on average."""


@dataclass(frozen=True)
class Aim:
    """What the search looks for. All worths are in stakes."""

    win: float
    """What winning the game is worth, on top of the round's edge."""
    lookahead: Lookahead
    candidates: int
    within: float
    """A move that the net puts further behind its first choice is not tried."""
    prior_error: float
    """How far the net's opinion of a move may be out."""


FOR_POINTS = Aim(
    win=0, lookahead=Lookahead(trace=0.7, choices=3), candidates=4, within=0.12, prior_error=0.03
)
TO_WIN = Aim(win=20, lookahead=TO_THE_END, candidates=8, within=inf, prior_error=2.0)


def expert(view: RoundView, rng: Random) -> Move:
    if view.seat is None:
        return strong(view, rng)
    if view.forehead:
        return reading_the_bids(view, view.seat)
    with one_thread():
        return _best_by_rollouts(view, view.seat, TO_WIN if plays_to_win(view) else FOR_POINTS, rng)


def _best_by_rollouts(view: RoundView, seat: int, aim: Aim, rng: Random) -> Move:
    """Most choices are clear after a batch or two of deals, which leaves time for the close ones."""
    opinion = Opinion(view, seat)
    moves = opinion.contenders(aim.candidates, aim.within)
    if len(moves) == 1:
        return moves[0]
    style_odds, count = odds_of_styles(view), min(MOST_DEALS, int(CALLS_ON_BELIEFS / calls_a_deal(view)))
    worths, leader, calls = np.empty((len(moves), 0), np.float32), moves[0], 0.0
    deals = styles = np.empty(0, np.int64)
    while len(moves) > 1 and calls < MOST_CALLS:
        if len(deals) < FEWEST_DEALS:
            deals, styles = likely_deals(view, seat, count, style_odds, rng)
            calls += CALLS_ON_BELIEFS
        cost = calls_a_rollout(view, aim.lookahead) * len(moves)
        size = min(len(deals), max(FEWEST_DEALS, int(CALLS_A_BATCH / cost)))
        worths = np.hstack(
            [worths, _worths(view, seat, aim, moves, deals[:size], noise_of(styles[:size], seat, rng))]
        )
        deals, styles, calls = deals[size:], styles[size:], calls + max(CALLS_A_BATCH / 2, cost * size)
        priors = -np.array([opinion.behind[move] for move in moves])
        first = int(against(0, worths, priors, aim.prior_error)[0].argmax())
        leads = zip(*against(first, worths, priors, aim.prior_error), strict=True)
        stays = [place == first or _worth_knowing(*lead) > WORTH_KNOWING for place, lead in enumerate(leads)]
        leader, moves, worths = moves[first], list(compress(moves, stays)), worths[stays]
    return leader


def _worths(
    view: RoundView, seat: int, aim: Aim, moves: list[Move], deals: k.Ints, noise: k.Floats
) -> k.Floats:
    played = played_out(deals, seat, moves, aim.lookahead, noise)
    if not aim.win:
        return played.edges
    wins = chances_of_winning(view, seat, played.rows.reshape(-1, k.COLUMNS))
    return played.edges + np.float32(aim.win) * wins.reshape(played.edges.shape)


def against(rival: int, worths: k.Floats, priors: k.Doubles, error: float) -> tuple[k.Doubles, k.Doubles]:
    """How much better than its rival each move is, weighing its rollouts against its prior, and the error."""
    gains = worths - worths[rival]
    noise = gains.var(1) / gains.shape[1]
    trust = error**2 / (error**2 + noise)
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
        totals=(0, 0, 0),
        ladder=(2,),
    )
    _best_by_rollouts(view, 2, TO_WIN, Random(0))
