"""Duplicate matches: one challenger against a table of one other bot, each deal played from every seat."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cache, partial
from math import sqrt
from multiprocessing.util import Finalize
from random import Random
from statistics import fmean, stdev
from string import ascii_uppercase

from elevator.bots.players import Bot
from elevator.bots.processes import worker_pool
from elevator.bots.protocol import entrant
from elevator.rules.game import Game
from elevator.rules.ladder import deal_cards, for_one_round, ladder, plans_of
from elevator.rules.legality import legal_moves
from elevator.rules.pack import pack
from elevator.rules.presets import Rules
from elevator.rules.record import Record, record_of
from elevator.rules.round import Round


@dataclass(frozen=True)
class Match:
    """Each side is a level, or a command that speaks the bot protocol."""

    challenger: str
    opponent: str
    rules: Rules
    players: int
    seed: int
    seconds: float = 30.0
    """What an outside bot has for each answer."""


@dataclass
class Side:
    made: list[bool] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)


@dataclass
class Tally:
    """There is one edge for each deal: the challenger's points a round minus the others' mean."""

    edges: list[float] = field(default_factory=list)
    challenger: Side = field(default_factory=Side)
    opponent: Side = field(default_factory=Side)
    records: list[Record] = field(default_factory=list)
    """Only in one deal's tally: its round as a game, by the challenger's seat."""

    def add(self, other: "Tally") -> None:
        self.edges += other.edges
        for ours, theirs in ((self.challenger, other.challenger), (self.opponent, other.opponent)):
            ours.made += theirs.made
            ours.seconds += theirs.seconds

    @property
    def edge(self) -> float:
        return fmean(self.edges)

    @property
    def error(self) -> float:
        return stdev(self.edges) / sqrt(len(self.edges))


def play_match(match: Match, deals: int, jobs: int) -> Iterator[Tally]:
    """The tally of each deal, in order. The results do not depend on `jobs`."""
    with worker_pool(min(jobs, deals)) as pool:
        yield from pool.map(partial(play_deal, match), range(deals))


def tally_of(match: Match, deals: int, jobs: int) -> Tally:
    tally = Tally()
    for deal in play_match(match, deals, jobs):
        tally.add(deal)
    return tally


def play_deal(match: Match, number: int) -> Tally:
    rules, players = match.rules, match.players
    # Each kind of round comes up equally: under `classic`, each hand size.
    plans = plans_of(rules, players)
    kinds = list(dict.fromkeys(plans))
    plan = kinds[number % len(kinds)]
    round_number = plans.index(plan) + 1
    cards = list(pack(rules, players))
    Random(f"deal {match.seed} {number}").shuffle(cards)
    dealt = Round.begin(rules, deal_cards(plan, players, 0, cards), (), ladder(rules, players))
    bots = [
        _entrant(name, side, match.seconds) for side, name in enumerate((match.challenger, match.opponent))
    ]
    tally, edges = Tally(), []
    for place in range(players):
        sides = [tally.challenger if seat == place else tally.opponent for seat in range(players)]
        now, rng = dealt, Random(f"bots {match.seed} {number} {place}")
        while now.result is None:
            seat = now.to_move[0]
            view, began = replace(now.view(seat), round=round_number), time.perf_counter()
            move = bots[seat != place](view, rng)
            if len(legal_moves(view)) > 1:
                sides[seat].seconds.append(time.perf_counter() - began)
            now = now.after(now.judge(now.view(seat), move))
        for side, bid, took in zip(sides, now.bids, now.took, strict=True):
            side.made.append(bid == took)
        edges.append(edge_of(now.result.points, place))
        tally.records.append(_record_of(now, place))
    tally.edges.append(fmean(edges))
    return tally


def _record_of(played: Round, challenger: int) -> Record:
    names = [f"Bot {letter}" for letter in ascii_uppercase[: played.players]]
    names[challenger] = "Challenger"
    rules = for_one_round(played.rules, played.deal)
    return record_of(Game(rules, played.players, (played.cards,), played.deal.dealer, (played,)), names)


def edge_of(points: Sequence[int], seat: int) -> float:
    return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)


@cache
def _entrant(name: str, _side: int, seconds: float) -> Bot:
    """An outside bot runs as long as the worker does. The two sides never share its process."""
    running = ExitStack()
    Finalize(None, running.close, exitpriority=0)
    return running.enter_context(entrant(name, seconds))
