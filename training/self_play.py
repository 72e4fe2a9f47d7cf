"""Plays rounds with the net, and then tries a second move at many of their choices, on the same deals.

The two moves meet the same cards, so most of the luck drops out of the difference between their results.
"""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from elevator.bots import kernel as k
from elevator.bots.net import Net, softmax
from elevator.bots.rollouts import played_on

TRACE = 0.6
"""The lambda of TD(lambda). Low, because much of a round's result is luck that has yet to come."""
LOOSE_BIDDERS, LOOSE_PLAYERS, LOOSENESS = 0.3, 0.15, 6.0
"""People are not like the net, so some seats choose loosely. Nothing is learned at a loose player's seat."""
CLOSE = 6.0
"""In logits. The further a second move is behind the first, the less often it is tried."""
FEWEST_TRIED = 0.08


@dataclass(frozen=True)
class Lessons:
    """Each array has a line for each choice."""

    rows: k.Ints
    seats: k.Ints
    outputs: k.Ints
    """The net's output for the move that was made, and for the other one."""
    edges: k.Floats
    """What the move that was made led to."""
    gains: k.Floats
    """How much better the other move did."""
    tried: k.Floats
    """1 if the other move was tried, and otherwise 0."""


def self_play(net: Net, rows: k.Ints, dice: Generator) -> Lessons:
    noise, careful = _noise(len(rows), dice)
    steps = []
    while len(which := k.make_forced(rows)):
        seats = k.movers(rows, which)
        judged = net.judge(rows, which, seats)
        logits = judged.logits.copy()
        k.add_noise(judged.logits, judged.moves, noise, which, seats)
        made = judged.logits.argmax(1)
        other, tried = _second_moves(logits, made, k.alike(rows, which, judged.moves), dice)
        move = judged.moves[np.arange(len(which)), other].astype(np.int64)
        steps.append((which, seats, judged.edges, rows[which], np.stack([made, other], 1), move, tried))
        k.make_all(rows, which, seats, judged.best)

    ahead, returns = k.edges(rows), []
    for which, seats, expected, *_ in reversed(steps):
        returns.append(ahead[which, seats])
        ahead[which, seats] = (1 - TRACE) * expected + TRACE * returns[-1]
    deals, seats, _, before, outputs, moves, tried = map(np.concatenate, zip(*steps, strict=True))
    edges, kept = np.concatenate(returns[::-1]), careful[deals, seats]

    tried &= kept
    branches, gains = before[tried], np.zeros(len(edges), np.float32)
    k.make_all(branches, np.arange(len(branches)), seats[tried], moves[tried])
    gains[tried] = played_on(net, branches, seats[tried], TRACE, noise, deals[tried]) - edges[tried]
    return Lessons(
        before[kept], seats[kept], outputs[kept], edges[kept], gains[kept], tried[kept].astype(np.float32)
    )


def _noise(deals: int, dice: Generator) -> tuple[k.Floats, np.ndarray]:
    """Noise by deal, seat and move, and which seats play their cards without any."""
    style = dice.random((deals, k.SEATS))
    loose = style < LOOSE_BIDDERS
    noise = np.zeros((deals, k.SEATS, k.MOVES), np.float32)
    noise[loose] = dice.gumbel(0, LOOSENESS, (loose.sum(), k.MOVES))
    noise[style >= LOOSE_PLAYERS, : k.BID] = 0
    return noise, style >= LOOSE_PLAYERS


def _second_moves(
    logits: k.Floats, made: k.Ints, kinds: k.Bytes, dice: Generator
) -> tuple[k.Ints, np.ndarray]:
    """For each choice, another move that is not equivalent to the one made, and whether to try it."""
    lines = np.arange(len(made))
    others = np.where(kinds == kinds[lines, made, None], -np.inf, logits)
    has_other = others.max(1) > -np.inf
    others[~has_other] = logits[~has_other]
    running = softmax(np.asarray(others / (CLOSE / 2), np.float32)).cumsum(1)
    other = (running > dice.random((len(made), 1)) * running[:, -1:]).argmax(1)
    behind = np.maximum(0, logits[lines, made] - logits[lines, other])
    return other, has_other & (dice.random(len(made)) < np.maximum(FEWEST_TRIED, 2 * np.exp(-behind / CLOSE)))
