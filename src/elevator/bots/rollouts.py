"""Plays moves out on imagined deals, with the net in every seat."""

from dataclasses import dataclass

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.net import Net, trained
from elevator.rules.view import RoundView

TRACE = 0.75
"""The lambda of TD(lambda). At each of the seat's later moves, this share of the value comes from the rest
of the rollout. The remainder is the net's estimate, which ignores the imagined cards but is less noisy."""


@dataclass(frozen=True)
class Rollouts:
    """Each array has a row for each move, and a column for each deal."""

    edges: k.Floats
    """In stakes."""
    bids: k.Ints
    took: k.Ints


def calls_a_rollout(view: RoundView) -> float:
    """About how often the net is asked before the round ends. Most other moves are forced."""
    return view.bids.count(None) + 0.7 * max(1, (view.cards - 1) * view.players - len(view.plays))


def played_out(deals: k.Ints, seat: int, candidates: list[int], noise: k.Floats | None = None) -> Rollouts:
    """Every move is tried on the same deals, so that their luck cancels.

    `noise` are added to the net's logits, by deal, seat and move.
    """
    rows = np.tile(deals, (len(candidates), 1))
    k.make_all(rows, np.arange(len(rows)), np.full(len(rows), seat), np.repeat(candidates, len(deals)))
    deal_of = np.arange(len(rows)) % len(deals)
    edges = played_on(trained(), rows, np.full(len(rows), seat), TRACE, noise, deal_of)
    shape = len(candidates), len(deals)
    return Rollouts(
        edges.reshape(shape), rows[:, k.BIDS + seat].reshape(shape), rows[:, k.TOOK + seat].reshape(shape)
    )


def played_on(
    net: Net, rows: k.Ints, seat_of: k.Ints, trace: float, noise: k.Floats | None, deal_of: k.Ints
) -> k.Floats:
    """Plays each row to its end, and gives what it was worth to one of its seats."""
    edges, share = np.zeros(len(rows), np.float32), np.ones(len(rows), np.float32)
    while len(which := k.make_forced(rows)):
        seats = k.movers(rows, which)
        judged, is_own = net.judge(rows, which, seats), seats == seat_of[which]
        own = which[is_own]
        edges[own] += share[own] * (1 - trace) * judged.edges[is_own]
        share[own] *= trace
        if noise is not None:
            k.add_noise(judged.logits, judged.moves, noise, deal_of[which], seats)
        k.make_all(rows, which, seats, judged.best)
    edges += share * k.edges(rows)[np.arange(len(rows)), seat_of]
    return edges
