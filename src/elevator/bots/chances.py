"""Rough odds that a card takes a trick. They are estimates even at 0 and 1: `counting` has the proofs."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb, pow, prod, sqrt

from elevator.bots.counting import cards_possible, unseen_cards
from elevator.rules.cards import JOKER, SUITS, Card, Play, Suit, card_of, rank_of, suit_of
from elevator.rules.trick import beats, from_left_of
from elevator.rules.view import BidStatus, RoundView

# These weights were fitted by the net's verdicts, and then by matches with and without trump.
TRUMP_DODGE = 0.55
"""How fast spare tricks let a trump keep out of a higher one's way."""
TRUMP_GUARD = 0.75
"""How much each other trump in the hand adds to that."""
DUCKED = {"bidding": 0.6, "playing": 0.79}
"""How often a higher card lets a plain one win, when no lower card is left to throw under it."""
DUCKED_WITHOUT_TRUMP = 0.25
"""The same with no trump, where those who want tricks have only their high cards to take them with."""
GUARDED = 0.75
"""How often a higher card lets a plain one win, when a lower card is left to throw under it."""
RUFF = 0.93
"""How often somebody who could trump a trick does."""
LEAD = 0.01
"""How much likelier than one in four a suit is to be led, given the chance to lead it oneself."""
KEENNESS: dict[BidStatus | None, float] = {"short": 0.8, "exact": 0.1, "lost": 0.6, None: 1.0}
"""By how their bid stands, how often somebody takes a trick that they could duck."""


class Odds:
    def __init__(
        self, view: RoundView, seat: int, leader: int | None = None, draws_trump: bool = False
    ) -> None:
        """`leader` is a guess at who leads, for when that depends on the bids.

        With `draws_trump`, these are the odds once everybody who can has followed a trump lead.
        """
        self.view = view
        self.seat = seat
        self.leader = view.leader if leader is None else leader
        self.unseen = unseen_cards(view)
        self.by_suit = {suit: [card for card in self.unseen if suit_of(card) == suit] for suit in SUITS}
        self.held = min(1.0, len(view.hand) / max(1, len(self.unseen)))
        """The chance that a given player holds a given unseen card."""
        self.dealt = min(1.0, self.held * (view.players - 1))
        """The chance that anybody does."""
        self._possible, self._shown = cards_possible(view), view.dealer_holds
        trumps = len(self.by_suit[view.trump]) if view.trump else 0
        had_trump = self._holds_one_of(trumps)
        self._has_trump = sum(_binomial(trumps, self.held)[2:]) if draws_trump else had_trump
        self._keeps_trump = self._has_trump / had_trump if had_trump else 0.0

    def later(self, card: Card) -> float:
        """The chance that this card takes one of the tricks to come."""
        if card == JOKER:
            return 1.0
        return self._trump_later(card) if card[1] == self.view.trump else self._plain_later(card)

    def now(self, play: Play) -> float:
        """The chance that this card takes the trick in play."""
        view = self.view
        best = view.trick.best(view.players)
        if best and not beats(play, best, view.trump):
            return 0.0
        if card_of(play) == JOKER:
            return 1.0
        chance = 1.0
        for step in range(1, view.players - len(view.trick.plays)):
            chance *= 1 - self._overtakes((self.seat + step) % view.players, play, view.trick.led or play[1])
        return chance

    def if_led(self, card: Card) -> float:
        """The chance that this card takes the next trick, if the seat leads it."""
        if card == JOKER:
            return 1.0
        others = from_left_of(self.seat, self.view.players)[:-1]
        return prod(1 - self._overtakes(other, card, card[1]) for other in others)

    def _overtakes(self, other: int, card: Card, led: Suit) -> float:
        view = self.view
        follows = self._holds(other, self.by_suit[led])
        over = self._holds(other, (each for each in self.by_suit[card[1]] if rank_of(each) > rank_of(card)))
        ruffs = 0.0
        if card[1] == view.trump:
            over *= self._keeps_trump
        if card[1] != led:
            ruffs, over = (1 - follows) * over, 0.0
        elif view.trump and led != view.trump:
            ruffs = (1 - follows) * self._holds(other, self.by_suit[view.trump]) * self._keeps_trump
        joker = self.held if JOKER in self.unseen else 0.0
        threat = min(1.0, over + ruffs + joker)
        if len(view.hand) == 1 or view.rules.must_beat:
            return threat
        lower = self._holds(other, (each for each in self.by_suit[card[1]] if rank_of(each) < rank_of(card)))
        forced = min(threat, over * (1 - lower) + ruffs * view.rules.must_trump)
        return forced + (threat - forced) * KEENNESS[view.bid_status(other)]

    def _trump_later(self, card: Card) -> float:
        hand = self.view.hand
        guards = sum(suit_of(held) == card[1] for held in hand) - 1
        dodge = 1 + TRUMP_DODGE * sqrt(len(hand) - 1) + TRUMP_GUARD * guards
        return pow(1 - self.dealt / dodge, self._rivals(card) + (JOKER in self.unseen) / len(hand))

    def _plain_later(self, card: Card) -> float:
        """A plain card waits for the higher ones to fall, and then needs its suit led and not trumped."""
        mine = [rank_of(held) for held in self.view.hand if suit_of(held) == card[1]]
        above = sum(rank > rank_of(card) for rank in mine)
        guards = len(mine) - 1 - above
        ducked = DUCKED[self.view.phase] if self.view.trump else DUCKED_WITHOUT_TRUMP
        ducked *= 1 - 1 / len(self.view.hand)
        chance = 0.0
        for out, odds in enumerate(_binomial(self._rivals(card), self.dealt)):
            waited = min(out, guards)
            chance += (
                odds * GUARDED**waited * ducked ** (out - waited) * self._lasts(card[1], above + waited + 1)
            )
        return chance * (1 - self.dealt * (JOKER in self.unseen) / len(self.view.hand))

    def _lasts(self, suit: Suit, leads: int) -> float:
        """The chance that a suit is led so many times, and that the last of them is not trumped."""
        view = self.view
        tricks = len(view.hand)
        on_lead = view.phase == "bidding" and self.leader == self.seat
        led = sum(_binomial(tricks - on_lead, 0.25 + LEAD * (1 - 1 / tricks))[leads - on_lead :])
        if not view.trump:
            return led
        void = sum(_binomial(len(self.by_suit[suit]), self.held)[:leads])
        willing = RUFF if tricks > 1 and not (view.rules.must_trump or view.rules.must_beat) else 1.0
        ruff = void * self._has_trump * willing
        return led * (1 - ruff) ** (view.players - 1)

    def _higher(self, card: Card) -> int:
        rank = rank_of(card)
        return sum(rank_of(other) > rank for other in self.by_suit[card[1]])

    def _rivals(self, card: Card) -> int:
        """With two packs, an equal card also wins if it is played first."""
        return self._higher(card) + self.by_suit[card[1]].count(card)

    def _holds(self, other: int, cards: Iterable[Card]) -> float:
        """The chance that a player holds any of these unseen cards."""
        possible = [card for card in cards if card in self._possible[other]]
        return (
            1.0
            if other == self.view.dealer and self._shown in possible
            else self._holds_one_of(len(possible))
        )

    def _holds_one_of(self, count: float) -> float:
        return 1 - pow(1 - self.held, count)


@lru_cache(maxsize=4096)
def _binomial(tries: int, chance: float) -> tuple[float, ...]:
    """The odds of exactly 0, 1, 2… successes."""
    return tuple(comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(tries + 1))
