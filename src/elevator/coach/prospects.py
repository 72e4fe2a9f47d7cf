"""What each move is worth to the seat that makes it: its chance of making the bid, and its points."""

from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from elevator.bots import kernel as k
from elevator.bots.beliefs import likely_deals
from elevator.bots.certain import sound_moves
from elevator.bots.forehead import chance_of_the_trick
from elevator.bots.net import one_thread
from elevator.bots.regular import leader_after
from elevator.bots.rollouts import calls_a_rollout, played_out
from elevator.bots.rows import NUMBERS
from elevator.bots.strong import touching
from elevator.rules.moves import Move
from elevator.rules.view import RoundView

FEWEST_DEALS = 12
CONTENDERS = 3
"""After a first look at every move, this many get the rest of the effort."""


@dataclass(frozen=True)
class Effort:
    """Effort is counted in calls of the net, so that the same position always gets the same answer."""

    beliefs: int
    rollouts: int
    most_deals: int


@dataclass(frozen=True)
class Prospect:
    made: NDArray[np.float64]
    points: NDArray[np.float64]
    """Both have an entry for each imagined deal, in the same order for every move."""
    edge: float = 0.0
    """Between moves that score alike, this prefers the safer one, or the one that sets somebody."""


def prospects(
    view: RoundView, seat: int, moves: list[Move], effort: Effort, rng: Random
) -> dict[Move, Prospect]:
    if view.forehead:
        return _on_foreheads(view, seat, moves)
    stands_for = touching(view, seat)
    kinds = list(dict.fromkeys(stands_for[move] for move in moves))
    rollouts = effort.rollouts / calls_a_rollout(view)
    with one_thread():
        deals = likely_deals(view, seat, effort.beliefs, rng)[: effort.most_deals]
        found: dict[Move, Prospect] = {}
        if len(kinds) > CONTENDERS and rollouts / len(kinds) < len(deals):
            first = max(FEWEST_DEALS, int(rollouts / 3 / len(kinds)))
            found = _tried(view, seat, kinds, deals[:first])
            kinds = sorted(kinds, key=lambda move: -found[move].edge)[:CONTENDERS]
            rollouts = max(rollouts * 2 / 3, first * CONTENDERS)
        found |= _tried(view, seat, kinds, deals[: max(FEWEST_DEALS, int(rollouts / len(kinds)))])
    return {move: found[stands_for[move]] for move in moves}


def best_of(view: RoundView, seat: int, found: dict[Move, Prospect]) -> Move:
    """The best of the moves that were tried on the most deals, because a few lucky deals prove nothing."""
    sound = list(found) if view.forehead else sound_moves(view, seat)
    return max(
        sound,
        key=lambda move: (len(found[move].points), round(found[move].points.mean(), 6), found[move].edge),
    )


def _tried(view: RoundView, seat: int, moves: list[Move], deals: k.Ints) -> dict[Move, Prospect]:
    counts = range(view.cards + 1)
    table = np.array([[view.points(seat, bid, took) for took in counts] for bid in counts], np.float64)
    out = played_out(deals, seat, [NUMBERS[move] for move in moves])
    return {
        move: Prospect((bids == took).astype(np.float64), table[bids, took], float(edges.mean()))
        for move, bids, took, edges in zip(moves, out.bids, out.took, out.edges, strict=True)
    }


def _on_foreheads(view: RoundView, seat: int, moves: list[Move]) -> dict[Move, Prospect]:
    """Here the chances are counted exactly, so one entry stands for every deal."""
    bids = {move: move if isinstance(move, int) else view.bids[seat] or 0 for move in moves}
    leaders = {move: leader_after(view, seat, bid) for move, bid in bids.items()}
    chances = {leader: chance_of_the_trick(view, seat, leader) for leader in set(leaders.values())}
    found = {}
    for move, bid in bids.items():
        wins = chances[leaders[move]]
        points = wins * view.points(seat, bid, 1) + (1 - wins) * view.points(seat, bid, 0)
        found[move] = Prospect(np.array([wins if bid else 1 - wins]), np.array([points]))
    return found
