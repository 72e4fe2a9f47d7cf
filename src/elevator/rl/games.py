"""Many whole games on the kernel's rows. A row is one round, so the rest of each game is kept beside it."""

from dataclasses import replace
from random import Random

import numpy as np

from elevator.bots import kernel as k
from elevator.bots.rows import MOVES, blank_row, cards_in, dice_from
from elevator.rl.encoding import Positions
from elevator.rules.cards import SUITS
from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.ladder import plans_of
from elevator.rules.presets import Rules
from elevator.rules.replay import round_after
from elevator.rules.scoring import RUNS, run_after
from elevator.rules.trick import from_left_of
from elevator.rules.view import RoundView

_RUN_AFTER = np.array(
    [[[run_after(run, cards, made) for run in RUNS] for made in (False, True)] for cards in (1, 2)]
)


class Games:
    """Every array has a line for each game."""

    def __init__(self, rules: Rules, players: int, count: int, rng: Random) -> None:
        blank = Game.start(rules, players, 0)
        self._rules, self._ladder, self._players = blank.rules, blank.ladder, players
        plans = plans_of(rules, players)
        by_dealer = {
            plan: [blank_row(rules, players, plan.cards, dealer, plan.trump) for dealer in range(players)]
            for plan in set(plans)
        }
        self._blank_rows = np.array([by_dealer[plan] for plan in plans])
        self._turns_card = np.array([plan.turns_card for plan in plans])
        self._is_forehead = np.array([plan.forehead for plan in plans])
        self._dice, self._draws = dice_from(rng), np.random.default_rng(rng.getrandbits(64))

        self.every = np.arange(count)
        self.rows = np.empty((count, k.COLUMNS), np.int64)
        self._round = np.zeros(count, np.int64)
        """From 0."""
        self._totals = np.zeros((count, players), np.int64)
        self._dealt = np.empty((count, 2, players), np.int64)
        """The hands as they were dealt: each card once, and the cards that came twice."""
        self._played = np.empty((count, players, max(self._ladder)), np.int8)
        """By seat and trick, the card."""
        self._moves = np.empty((count, players * max(self._ladder)), np.int8)
        """The plays in order, each joker with the suit that it named."""
        self._deal(self.every, self._draws.integers(players, size=count), np.zeros_like(self._totals))

    @property
    def forehead(self) -> k.Flags:
        return self._is_forehead[self._round]

    def make(self, which: k.Ints, seats: k.Ints, moves: k.Ints, points: k.Ints, ended: k.Flags) -> None:
        """Makes legal moves, and adds any round's `points` and any game that has `ended` to those two."""
        is_card = moves < k.BID
        playing, plays = which[is_card], moves[is_card]
        tricks = self.rows[playing, k.TRICKS_DONE]
        self._played[playing, seats[is_card], tricks] = np.minimum(plays, k.JOKER)
        self._moves[playing, tricks * self._players + self.rows[playing, k.IN_TRICK]] = plays
        k.make_all(self.rows, which, seats, moves)
        if len(scored := playing[self.rows[playing, k.TRICKS_DONE] == self.rows[playing, k.CARDS]]):
            self._score(scored, points, ended)

    def positions(self, seats: k.Ints) -> Positions:
        rows = self.rows
        return Positions(
            seat=seats,
            legal=k.all_legal(rows, seats),
            bidding=rows[:, k.BIDS_IN] < self._players,
            forehead=self.forehead,
            cards=rows[:, k.CARDS],
            turned=rows[:, k.TURNED],
            trump=rows[:, k.TRUMP],
            led=rows[:, k.LED],
            dealer=rows[:, k.DEALER],
            leader=rows[:, k.LEADER],
            winner=rows[:, k.WINNER],
            tricks_done=rows[:, k.TRICKS_DONE],
            hands=self._by_seat(rows, k.HANDS),
            held_twice=self._by_seat(rows, k.HANDS + k.TWICE),
            bids=self._by_seat(rows, k.BIDS),
            took=self._by_seat(rows, k.TOOK),
            runs=self._by_seat(rows, k.RUNS),
            played=self._played,
        )

    def view(self, game: int, seat: int) -> RoundView:
        """The rules play the round again, up to this move."""
        row, number = self.rows[game].tolist(), int(self._round[game])
        deal = Dealt(
            dealer=row[k.DEALER],
            hands=tuple(map(cards_in, *self._dealt[game].tolist())),
            turned=None if row[k.TURNED] == k.NONE else k.CARD_NAMES[row[k.TURNED]],
            trump=None if row[k.TRUMP] == k.NONE else SUITS[row[k.TRUMP]],
            forehead=bool(self._is_forehead[number]),
        )
        bids = [row[k.BIDS + each] for each in from_left_of(deal.dealer, self._players)][: row[k.BIDS_IN]]
        plays = self._moves[game, : row[k.TRICKS_DONE] * self._players + row[k.IN_TRICK]].tolist()
        return replace(
            round_after(self._rules, deal, [*bids, *(MOVES[play] for play in plays)]).view(seat),
            totals=tuple(self._totals[game].tolist()),
            round=number + 1,
            ladder=self._ladder,
            runs=tuple(row[k.RUNS : k.RUNS + self._players]),
        )

    def _score(self, which: k.Ints, points: k.Ints, ended: k.Flags) -> None:
        rows = self.rows[which]
        scored, runs = k.all_points(rows)[:, : self._players], self._by_seat(rows, k.RUNS)
        if self._rules.scoring.streak:
            made = self._by_seat(rows, k.BIDS) == self._by_seat(rows, k.TOOK)
            runs = _RUN_AFTER[(rows[:, [k.CARDS]] > 1).astype(int), made.astype(int), runs - RUNS.start]
        points[which] += scored
        self._totals[which] += scored
        self._round[which] += 1
        dealers, is_over = (rows[:, k.DEALER] + 1) % self._players, self._round[which] == len(self._ladder)
        over = which[is_over]
        ended[over], self._round[over], self._totals[over], runs[is_over] = True, 0, 0, 0
        dealers[is_over] = self._draws.integers(self._players, size=len(over))
        self._deal(which, dealers, runs)

    def _deal(self, which: k.Ints, dealers: k.Ints, runs: k.Ints) -> None:
        rows = self._blank_rows[self._round[which], dealers]
        self._by_seat(rows, k.RUNS)[:] = runs
        k.deal(rows, self._turns_card[self._round[which]], self._dice)
        self.rows[which], self._played[which] = rows, k.NONE
        self._dealt[which] = np.stack([self._by_seat(rows, pile) for pile in (k.HANDS, k.HANDS + k.TWICE)], 1)

    def _by_seat(self, rows: k.Ints, first: int) -> k.Ints:
        return rows[:, first : first + self._players]
