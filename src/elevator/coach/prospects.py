"""What each move is worth to the seat that makes it: its chance of making the bid, and its points.

Hints and reviews use the same deals and the same choice of the best move, so they cannot disagree.
"""

from dataclasses import dataclass
from random import Random

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.beliefs import likely_deals
from elevator.bots.counting import Count
from elevator.bots.forehead import chance_of_the_trick
from elevator.bots.regular import leader_after
from elevator.bots.rollouts import TO_THE_END, played_out
from elevator.bots.search import FOR_POINTS, against
from elevator.bots.strong import Opinion
from elevator.bots.styles import USUAL_ODDS
from elevator.bots.threads import one_thread
from elevator.coach.answers import LEAST_CHANCE
from elevator.coach.outlook import tricks_on_foreheads
from elevator.rules.moves import Move
from elevator.rules.view import RoundView

DEALS, HANDS_IMAGINED = 256, 512
VARIETY = 0.5
"""Without this, a chance late in a long round would rest on a handful of hands."""
FIRST_LOOK, LONG_SHOT = 64, 0.02
"""A move that makes its bid less often than this on the first deals is not tried on the rest."""
CONTENDERS, WITHIN = 3, 0.04
"""So many of the net's best moves, within so many stakes of its first, are always tried in full."""
SLIGHT = 0.05
"""A loss below this share of a made bid's points is not worth anybody's attention."""


@dataclass(frozen=True)
class Effort:
    """A longer look, on other deals, checks an answer that is going to be kept."""

    times: int = 1
    seed: str = ""


USUAL_EFFORT = Effort()


@dataclass(frozen=True)
class Prospect:
    chance: float
    points: k.Doubles
    edges: k.Floats
    """Both have an entry for each imagined deal, in the same order for every move."""

    @property
    def worth(self) -> float:
        return float(self.points.mean())


def slight_loss(view: RoundView) -> float:
    points = view.rules.scoring.points
    return SLIGHT * max(1, abs(points(1, 1) - points(1, 0)))


def is_about_as_good(view: RoundView, behind: float) -> bool:
    """Whether a move that scores so many points fewer is well within a slight loss."""
    return behind <= slight_loss(view) / 2


def prospects(
    view: RoundView, seat: int, moves: list[Move], effort: Effort = USUAL_EFFORT
) -> tuple[Move, dict[Move, Prospect]]:
    """The best of these moves and the net's favourites, and the prospect of each."""
    if view.forehead:
        found = _on_foreheads(view, seat, moves)
        return max(found, key=lambda move: found[move].worth), found
    opinion = Opinion(view, seat)
    in_full = opinion.contenders(CONTENDERS, WITHIN)
    others = list(dict.fromkeys(same for move in moves if (same := opinion.stands_for[move]) not in in_full))
    with one_thread():
        deals = _imagined(view, seat, effort.times * HANDS_IMAGINED, effort.seed)[: effort.times * DEALS]
        first_deals = deals[: effort.times * FIRST_LOOK]
        found = _tried(view, seat, others, first_deals) if len(others) > CONTENDERS else {}
        in_full += [move for move in others if move not in found or found[move].chance > LONG_SHOT]
        found |= _tried(view, seat, in_full, deals)
    best = _best(view, opinion, {move: found[move] for move in opinion.ranked if move in in_full})
    return best, {move: found[same] for move, same in opinion.stands_for.items() if same in found}


def worth_of(view: RoundView, seat: int, move: Move) -> float:
    """A quick figure for the points that a move can expect."""
    with one_thread():
        return _tried(view, seat, [move], _imagined(view, seat, FIRST_LOOK))[move].worth


def _best(view: RoundView, opinion: Opinion, found: dict[Move, Prospect]) -> Move:
    """Among the moves that score about the most, the choice is made as `expert` makes it.

    Those are well within a slight loss of the top, so no review can blame the one that is chosen.
    """
    top = max(each.worth for each in found.values())
    close = [move for move, each in found.items() if is_about_as_good(view, top - each.worth)]
    edges, priors = np.array([found[move].edges for move in close]), [-opinion.behind[move] for move in close]
    return close[against(0, edges, np.array(priors), FOR_POINTS.prior_error)[0].argmax()]


def _imagined(view: RoundView, seat: int, count: int, seed: str = "") -> k.Ints:
    """The seed leaves out the totals and the round's number, so a position gets one answer in any game."""
    position = (seat, view.dealer, view.turned, view.trump, view.hand, view.bids, view.plays)
    odds = np.tile(USUAL_ODDS.astype(np.float64), (view.players, 1))
    return likely_deals(view, seat, count, odds, Random(repr(position) + seed), VARIETY)[0]


def _tried(view: RoundView, seat: int, moves: list[Move], deals: k.Ints) -> dict[Move, Prospect]:
    no_noise = np.zeros((len(deals), view.players, k.MOVES), np.float32)
    played, count, found = played_out(deals, seat, moves, TO_THE_END, no_noise), Count(view, seat), {}
    for move, rows, edges in zip(moves, played.rows, played.edges, strict=True):
        made = float((rows[:, k.BIDS + seat] == rows[:, k.TOOK + seat]).mean())
        chance = _estimate(made) if (proven := count.outcome(move)) is None else float(proven)
        found[move] = Prospect(chance, k.all_points(rows)[:, seat].astype(np.float64), edges)
    return found


def _on_foreheads(view: RoundView, seat: int, moves: list[Move]) -> dict[Move, Prospect]:
    """Here every card that the seat could hold is weighed, so one entry stands for every deal."""
    bids = {move: move if isinstance(move, int) else view.bids[seat] or 0 for move in moves}
    leaders = {move: leader_after(view, seat, bid) for move, bid in bids.items()}
    chances = {leader: chance_of_the_trick(view, seat, leader) for leader in set(leaders.values())}
    found = {}
    for move, bid in bids.items():
        wins = chances[leaders[move]]
        made = wins if bid else 1 - wins
        points = wins * view.points(seat, bid, 1) + (1 - wins) * view.points(seat, bid, 0)
        ends = tricks_on_foreheads(view, seat, bid)
        chance = float(bid in ends) if len(ends) == 1 else _estimate(made)
        found[move] = Prospect(chance, np.array([points]), np.zeros(1, np.float32))
    return found


def _estimate(chance: float) -> float:
    return min(max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE)
