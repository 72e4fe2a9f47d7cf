"""Who sits at the learner's tables: itself, other nets, and itself in the styles that `expert` knows."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np
from numpy.random import Generator

from elevator.bots import kernel as k
from elevator.bots.net import Judgement, Net
from elevator.bots.styles import STYLES, USUAL_ODDS, noise_of_styles

MIXED_TABLES = 0.3
"""The share of rounds in which some seats are not the learner's. At the rest, every move is a lesson."""
RIVALS, STYLED = 0.4, 0.2
"""In those rounds, the share of seats that go to another net, and to the models of players."""
LOOSE_BIDDERS, LOOSENESS = 0.18, 12.0
"""Some of the learner's own seats bid loosely, so that it also learns to play after a poor bid."""


@dataclass(frozen=True)
class Seats:
    """Judges as a `Net` does, each seat with its own net. The arrays are by row and seat."""

    learner: Net
    rival: Net | None
    is_rival: k.Flags
    learns: k.Flags

    def at(self, rows: k.Ints) -> "Seats":
        return replace(self, is_rival=self.is_rival[rows], learns=self.learns[rows])

    def judge(self, rows: k.Ints, which: k.Ints, seats: k.Ints) -> Judgement:
        logits, edges = np.empty((len(which), k.MOVES), np.float32), np.empty(len(which), np.float32)
        is_rival = self.is_rival[which, seats]
        for net, own in ((self.learner, ~is_rival), (self.rival, is_rival)):
            if net and own.any():
                judged = net.judge(rows, which[own], seats[own])
                logits[own], edges[own] = judged.logits, judged.edges
        return Judgement(logits, edges)


def in_a_league(learner: Net, rival: Net | None, rows: k.Ints, dice: Generator) -> tuple[Seats, k.Floats]:
    """Also gives the noise, by row, seat and move, that makes a seat play in its style."""
    shape = len(rows), k.SEATS
    draw = np.where(dice.random((len(rows), 1)) < MIXED_TABLES, dice.random(shape), 1)
    is_rival, is_styled = (draw < RIVALS) & (rival is not None), (draw >= RIVALS) & (draw < RIVALS + STYLED)
    learns = ~is_rival & ~is_styled
    noise = _loose_bids(learns, dice)
    styles = dice.choice(len(STYLES), is_styled.sum(), p=USUAL_ODDS / USUAL_ODDS.sum())
    noise[is_styled] = noise_of_styles(styles, Random(dice.random()))
    return Seats(learner, rival, is_rival, learns), noise


def alone_against(learner: Net, rival: Net | None, rows: k.Ints, dice: Generator) -> tuple[Seats, k.Floats]:
    """The learner has one seat, and so learns only how to beat the rival."""
    learns = np.arange(k.SEATS) == dice.integers(rows[:, k.PLAYERS])[:, None]
    return Seats(learner, rival, ~learns, learns), _loose_bids(learns, dice)


def _loose_bids(learns: k.Flags, dice: Generator) -> k.Floats:
    loose = learns & (dice.random(learns.shape) < LOOSE_BIDDERS)
    noise = np.zeros((*learns.shape, k.MOVES), np.float32)
    noise[loose, k.BID :] = dice.gumbel(0, LOOSENESS, (loose.sum(), k.MOVES - k.BID))
    return noise
