"""What one seat may know. Bots, screens and the legality checks all work from these."""

from dataclasses import dataclass, field
from typing import Literal

from elevator.rules.cards import Card, Play, Suit, card_of
from elevator.rules.pack import pack
from elevator.rules.presets import Rules
from elevator.rules.trick import Trick

RoundPhase = Literal["bidding", "playing", "scored"]
Balance = Literal["over", "under", "even"]
BidStatus = Literal["short", "exact", "lost"]
"""A seat needs more tricks, has exactly its bid, or can no longer make it."""


def balance(cards: int, bid_total: int) -> Balance:
    return "over" if bid_total > cards else "under" if bid_total < cards else "even"


@dataclass(frozen=True, slots=True)
class RoundView:
    rules: Rules
    seat: int | None
    """None for a spectator."""
    phase: RoundPhase
    dealer: int
    cards: int
    turned: Card | None
    trump: Suit | None
    hand: tuple[Card, ...]
    seen: tuple[Card | None, ...] | None
    """In a forehead round, the cards on show by seat; otherwise None."""
    bids: tuple[int | None, ...]
    to_move: tuple[int, ...]
    """One seat, or every seat that still owes a sealed bid."""
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    trick: Trick
    took: tuple[int, ...]
    totals: tuple[int, ...] = ()
    """By seat, with this round's points once it is scored."""
    round: int = 1
    """The round's number, from 1."""
    ladder: tuple[int, ...] = ()
    runs: tuple[int, ...] = ()
    """By seat, the bids made in a row toward a streak or, below 0, missed. All 0 if streaks do not score."""
    past: tuple["RoundView", ...] = field(default=(), repr=False, compare=False)
    """The game's latest few rounds before this one, as anybody who watched saw them."""

    @property
    def players(self) -> int:
        return len(self.bids)

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple([play for trick in (*self.tricks, self.trick) for play in trick.plays])

    @property
    def forehead(self) -> bool:
        return self.seen is not None

    @property
    def undealt(self) -> int:
        return len(pack(self.rules, self.players)) - self.cards * self.players

    @property
    def out_of_play(self) -> Card | None:
        """The turned card, unless it is the dealer's own."""
        return None if self.rules.last_card and not self.undealt else self.turned

    @property
    def dealer_holds(self) -> Card | None:
        """The card that the dealer showed for trump, until they play it."""
        if self.turned is None or self.out_of_play:
            return None
        return None if self.turned in map(card_of, self.played_by(self.dealer)) else self.turned

    @property
    def sealed(self) -> bool:
        return self.phase == "bidding" and self.rules.bidding == "together"

    @property
    def bid_total(self) -> int | None:
        return None if self.sealed else sum(filter(None, self.bids))

    @property
    def balance(self) -> Balance | None:
        """How the bids compare with the tricks, once they are all in."""
        return None if self.phase == "bidding" else balance(self.cards, self.bid_total or 0)

    @property
    def leader(self) -> int | None:
        """Who leads this trick. None while that depends on bids that are still to come."""
        return None if self.phase == "bidding" and self.rules.lead == "highest" else self.trick.leader

    def points(self, seat: int, bid: int, took: int) -> int:
        """What a seat would score in this round, with any streak that it would complete."""
        return self.rules.scoring.points(bid, took, self.cards, self.runs[seat] if self.runs else 0)

    def played_by(self, seat: int) -> tuple[Play, ...]:
        """A seat's plays, trick by trick."""
        players = len(self.bids)
        finished = [trick.plays[(seat - trick.leader) % players] for trick in self.tricks]
        place = (seat - self.trick.leader) % players
        return (*finished, *self.trick.plays[place : place + 1])

    def has_played(self, seat: int) -> bool:
        """Whether the seat has a card on the trick in play."""
        return (seat - self.trick.leader) % len(self.bids) < len(self.trick.plays)

    def tricks_open_to(self, seat: int) -> int:
        """The tricks to come, without this one if the seat's card on it is already beaten."""
        return self.cards - len(self.tricks) - (self.trick.winner != seat and self.has_played(seat))

    def bid_status(self, seat: int) -> BidStatus | None:
        """What anybody at the table can tell, without seeing the seat's hand."""
        bid = self.bids[seat]
        if bid is None:
            return None
        needed = bid - self.took[seat]
        if needed == 0:
            return "exact"
        return "short" if 0 < needed <= self.tricks_open_to(seat) else "lost"

    def is_settled(self, seat: int) -> bool:
        """Whether the seat's result is the same however many of the tricks to come it takes."""
        if self.phase != "playing" or self.rules.sips:
            return False
        bid, to_come = self.bids[seat] or 0, self.tricks_open_to(seat)
        outcomes = {self.points(seat, bid, self.took[seat] + more) for more in range(to_come + 1)}
        return self.bid_status(seat) == "lost" and len(outcomes) == 1


@dataclass(frozen=True)
class Result:
    """A finished round, as the score sheet shows it. All but `cards` are by seat."""

    cards: int
    bids: tuple[int, ...]
    took: tuple[int, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    sips: tuple[int, ...] | None
    streaks: tuple[int, ...] | None = None
    """The part of the points that came from a streak. This and `runs` are None if streaks do not score."""
    runs: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class GameView:
    ladder: tuple[int, ...]
    number: int
    """The round's number, from 1."""
    round: RoundView
    last_trick: Trick | None
    sheet: tuple[Result, ...]
    totals: tuple[int, ...]
    finished: bool
