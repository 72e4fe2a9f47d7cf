"""Plays moves out on imagined deals, with the quick net in every seat."""

from dataclasses import dataclass

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.net import Judge, quick
from elevator.bots.rows import NUMBERS
from elevator.rules.moves import Move
from elevator.rules.presets import MAX_HAND
from elevator.rules.view import RoundView


@dataclass(frozen=True)
class Lookahead:
    """How a rollout is valued. The net's estimate ignores the imagined cards, but it is less noisy."""

    trace: float
    """The lambda of TD(lambda). At each of the seat's later choices, this share of the value comes from the
    rest of the rollout, and the remainder from the net's estimate."""
    choices: int
    """The rollout stops when the seat has had so many."""


TO_THE_END = Lookahead(trace=0.7, choices=MAX_HAND + 1)


@dataclass(frozen=True)
class Rollouts:
    """Each array has a line for each move, and a column for each deal."""

    edges: k.Floats
    """In stakes."""
    rows: k.Ints
    """Where each rollout stopped."""


def calls_a_rollout(view: RoundView, lookahead: Lookahead) -> float:
    """About how often the net is asked before a rollout stops. Most other moves are forced."""
    to_the_end = view.bids.count(None) + 0.7 * max(1, (view.cards - 1) * view.players - len(view.plays))
    return min(to_the_end, lookahead.choices * view.players)


def played_out(
    deals: k.Ints, seat: int, moves: list[Move], lookahead: Lookahead, noise: k.Floats
) -> Rollouts:
    """Every move is tried on the same deals, so that their luck cancels.

    `noise` is added to the net's logits, by deal, seat and move.
    """
    rows = np.tile(deals, (len(moves), 1))
    every, seats = np.arange(len(rows)), np.full(len(rows), seat)
    k.make_all(rows, every, seats, np.repeat([NUMBERS[move] for move in moves], len(deals)))
    edges = played_on(quick(), rows, seats, lookahead, noise, every % len(deals))
    return Rollouts(edges.reshape(len(moves), -1), rows.reshape(len(moves), len(deals), -1))


def played_on(
    net: Judge, rows: k.Ints, seat_of: k.Ints, lookahead: Lookahead, noise: k.Floats, deal_of: k.Ints
) -> k.Floats:
    """Plays each row on, and gives what it is worth to one of its seats."""
    edges, share = np.zeros(len(rows), np.float32), np.ones(len(rows), np.float32)
    choices, which = np.zeros(len(rows), np.int64), np.arange(len(rows))
    while len(which := k.make_forced(rows, which)):
        seats = k.movers(rows, which)
        judged, is_own = net.judge(rows, which, seats), seats == seat_of[which]
        own = which[is_own]
        choices[own] += 1
        kept = np.where(choices[own] < lookahead.choices, lookahead.trace, 0)
        edges[own] += share[own] * (1 - kept) * judged.edges[is_own]
        share[own] *= kept
        k.make_all(rows, which, seats, k.choose(judged.logits, noise, deal_of[which], seats))
        which = which[choices[which] < lookahead.choices]
    edges += share * k.edges(rows)[np.arange(len(rows)), seat_of]
    return edges
