"""One deal, with every card in it. Only a view of it leaves the rules."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from elevator.rules.cards import HIDDEN, Card, Play, card_of, sorted_hand
from elevator.rules.facts import BidPlaced, CardPlayed, Dealt
from elevator.rules.legality import Move, why_not_bid, why_not_play
from elevator.rules.presets import Rules
from elevator.rules.trick import Trick, beats
from elevator.rules.view import RoundPhase, RoundView


@dataclass(frozen=True, slots=True)
class Round:
    rules: Rules
    deal: Dealt
    hands: tuple[tuple[Card, ...], ...]
    """The cards still held."""
    bids: tuple[int | None, ...]
    took: tuple[int, ...]
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    points: tuple[int, ...] | None = None

    @classmethod
    def begin(cls, rules: Rules, deal: Dealt) -> Self:
        players = len(deal.hands)
        hands = tuple(sorted_hand(hand, deal.trump) for hand in deal.hands)
        return cls(rules, deal, hands, (None,) * players, (0,) * players, Trick((deal.dealer + 1) % players))

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def cards(self) -> int:
        return len(self.deal.hands[0])

    @property
    def phase(self) -> RoundPhase:
        if None in self.bids:
            return "bidding"
        return "playing" if self.points is None else "scored"

    @property
    def sealed(self) -> bool:
        return self.rules.bidding == "together" and None in self.bids

    @property
    def moves_made(self) -> int:
        bids = self.players - self.bids.count(None)
        return bids + len(self.tricks) * self.players + len(self.trick.plays)

    @property
    def to_move(self) -> tuple[int, ...]:
        if self.phase == "playing":
            return ((self.trick.leader + len(self.trick.plays)) % self.players,)
        from_left = ((self.deal.dealer + step) % self.players for step in range(1, self.players + 1))
        bidders = tuple(seat for seat in from_left if self.bids[seat] is None)
        return bidders if self.sealed else bidders[:1]

    def view(self, seat: int | None) -> RoundView:
        hand = () if seat is None else self.hands[seat]
        seen = None
        if self.deal.forehead:
            hand = (HIDDEN,) * len(hand)
            # A spectator sees no held card: a player could otherwise watch their own table.
            seen = tuple(
                held[0] if held and seat not in (None, other) else None
                for other, held in enumerate(self.hands)
            )
        bids = self.bids
        if self.sealed:
            bids = tuple(bid if other == seat else None for other, bid in enumerate(bids))
        return RoundView(
            rules=self.rules,
            seat=seat,
            phase=self.phase,
            dealer=self.deal.dealer,
            cards=self.cards,
            turned=self.deal.turned,
            trump=self.deal.trump,
            hand=hand,
            seen=seen,
            bids=bids,
            to_move=self.to_move,
            tricks=self.tricks,
            trick=self.trick,
            took=self.took,
        )

    def judge(self, seat: int, move: Move) -> BidPlaced | CardPlayed:
        """The fact that a legal move makes. Raises a `Refusal` for any other move."""
        view = self.view(seat)
        if refusal := why_not_bid(view, move) if isinstance(move, int) else why_not_play(view, move):
            raise refusal
        if isinstance(move, int):
            return BidPlaced(seat, move)
        return self._verdict(seat, self.hands[seat][0] if move == HIDDEN else move)

    def _verdict(self, seat: int, play: Play) -> CardPlayed:
        winner, best = self.trick.winner, self.trick.best(self.players)
        if winner is None or best is None or beats(play, best, self.deal.trump):
            winner = seat
        if sum(map(len, self.hands)) > 1:
            return CardPlayed(seat, play, winner, None)
        took = _with(self.took, winner, self.took[winner] + 1)
        points = tuple(self.rules.scoring.points(bid or 0, n) for bid, n in zip(self.bids, took, strict=True))
        return CardPlayed(seat, play, winner, points)

    def after(self, fact: BidPlaced | CardPlayed) -> Self:
        if isinstance(fact, BidPlaced):
            return replace(self, bids=_with(self.bids, fact.seat, fact.bid))
        played = card_of(fact.play)
        hands = _with(self.hands, fact.seat, tuple(card for card in self.hands[fact.seat] if card != played))
        trick = Trick(self.trick.leader, (*self.trick.plays, fact.play), fact.winner)
        if len(trick.plays) < self.players:
            return replace(self, hands=hands, trick=trick)
        return replace(
            self,
            hands=hands,
            took=_with(self.took, fact.winner, self.took[fact.winner] + 1),
            trick=Trick(fact.winner),
            tricks=(*self.tricks, trick),
            points=fact.points,
        )


T = TypeVar("T")


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
