"""Plays rounds with the net, and then tries a second move at many of their choices, on the same deals.

The two moves meet the same cards, so most of the luck drops out of the difference between their results.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from elevator.bots import kernel as k
from elevator.bots.net import softmax
from elevator.bots.rollouts import Lookahead, played_on
from training.league import Seats

LOOKAHEAD = Lookahead(trace=0.5, choices=3)
"""Short, because much of a round's result is luck that has yet to come."""
CLOSE = 6.0
"""In logits. The further a second move is behind the first, the less often it is tried."""
FEWEST_TRIED = 0.08


@dataclass(frozen=True)
class Lessons:
    """Each array has a line for each choice."""

    rows: k.Ints
    seats: k.Ints
    moves: k.Ints
    """The move that was made, and the other one."""
    edges: k.Floats
    """What the move that was made led to."""
    gains: k.Floats
    """How much better the other move did."""
    tried: k.Flags
    """Whether the other move was tried."""


class Choices(NamedTuple):
    """Each array has a line for each choice. The edges and the logits are the chooser's own."""

    deals: k.Ints
    seats: k.Ints
    edges: k.Floats
    before: k.Ints
    made: k.Ints
    logits: k.Floats


def play_out(players: Seats, noise: k.Floats, rows: k.Ints) -> list[Choices]:
    """Plays the rows to the end, a choice in each at a time."""
    steps, which = [], np.arange(len(rows))
    while len(which := k.make_forced(rows, which)):
        seats = k.movers(rows, which)
        judged = players.judge(rows, which, seats)
        made = k.choose(judged.logits, noise, which, seats)
        steps.append(Choices(which, seats, judged.edges, rows[which], made, judged.logits))
        k.make_all(rows, which, seats, made)
    return steps


def joined(steps: list[Choices]) -> Choices:
    return Choices(*map(np.concatenate, zip(*steps, strict=True)))


def self_play(players: Seats, noise: k.Floats, rows: k.Ints, dice: Generator) -> Lessons:
    steps = play_out(players, noise, rows)
    choices = joined(steps)
    kept = players.learns[choices.deals, choices.seats]
    deals, seats, _, before, made, logits = Choices._make(each[kept] for each in choices)
    outcomes = _outcomes(k.edges(rows), steps)[kept]
    other, tried = _second_moves(logits, made, k.alike(before, np.arange(len(before)), seats), dice)
    branches, gains = before[tried], np.zeros(len(before), np.float32)
    k.make_all(branches, np.arange(len(branches)), seats[tried], other[tried])
    reached = played_on(players.at(deals[tried]), branches, seats[tried], LOOKAHEAD, noise, deals[tried])
    gains[tried] = reached - outcomes[tried, 0]
    return Lessons(before, seats, np.stack([made, other], 1), outcomes[:, 1], gains, tried)


def _outcomes(edges: k.Floats, steps: list[Choices]) -> k.Floats:
    """What each choice led to: as far ahead as `played_on` looks, and to the end of the round."""
    # By deal and seat: the worth of looking 1, 2… choices ahead, and last, of looking to the end.
    ahead, found = np.repeat(edges[..., None], LOOKAHEAD.choices + 1, 2), []
    for deals, seats, expected, *_ in reversed(steps):
        later = ahead[deals, seats]
        found.append(later[:, -2:])
        blended = (1 - LOOKAHEAD.trace) * expected[:, None] + LOOKAHEAD.trace * later
        ahead[deals, seats] = np.column_stack([expected, blended[:, :-2], blended[:, -1]])
    return np.concatenate(found[::-1])


def _second_moves(logits: k.Floats, made: k.Ints, kinds: k.Bytes, dice: Generator) -> tuple[k.Ints, k.Flags]:
    """For each choice, another move that is not equivalent to the one made, and whether to try it."""
    lines = np.arange(len(made))
    others = np.where(kinds == kinds[lines, made, None], -np.inf, logits)
    has_other = others.max(1) > -np.inf
    others[~has_other] = logits[~has_other]
    running = softmax(np.asarray(others / (CLOSE / 2), np.float32)).cumsum(1)
    other = (running > dice.random((len(made), 1)) * running[:, -1:]).argmax(1)
    behind = np.maximum(0, logits[lines, made] - logits[lines, other])
    return other, has_other & (dice.random(len(made)) < np.maximum(FEWEST_TRIED, 2 * np.exp(-behind / CLOSE)))
