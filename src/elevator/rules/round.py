"""One deal, with every card in it. Only a view of it leaves the rules."""

from dataclasses import dataclass

from elevator.rules.cards import HIDDEN, JOKER, JOKER_LEADS, Card, Play, sorted_hand
from elevator.rules.facts import BidPlaced, CardPlayed, Dealt
from elevator.rules.legality import Move, allowed_bids, allowed_plays, why_not
from elevator.rules.presets import Rules
from elevator.rules.trick import Trick, beats, from_left_of
from elevator.rules.view import RoundPhase, RoundView

_JOKER_LEADS = frozenset(JOKER_LEADS)


@dataclass(slots=True)
class Round:
    """A value: `moved` and `after` return a new one. Only its sole owner may `make` a move in place."""

    rules: Rules
    deal: Dealt
    players: int
    hands: list[list[Card]]
    """The cards still held."""
    bids: tuple[int | None, ...]
    took: list[int]
    leader: int
    to_move: tuple[int, ...] = ()
    legal: tuple[Move, ...] = ()
    """For whoever is to move."""
    on_table: tuple[Play, ...] = ()
    winner: int | None = None
    best: Play | None = None
    """Who is winning the cards on the table, and with which."""
    tricks: tuple[Trick, ...] = ()
    points: tuple[int, ...] | None = None

    @classmethod
    def begin(cls, rules: Rules, deal: Dealt) -> "Round":
        players = len(deal.hands)
        order = from_left_of(deal.dealer, players)
        hands = [[*sorted_hand(hand, deal.trump)] for hand in deal.hands]
        now = cls(rules, deal, players, hands, (None,) * players, [0] * players, order[0])
        now._ask_for_bids(order)
        return now

    @property
    def cards(self) -> int:
        return len(self.deal.hands[0])

    @property
    def phase(self) -> RoundPhase:
        if None in self.bids:
            return "bidding"
        return "playing" if self.points is None else "scored"

    @property
    def trick(self) -> Trick:
        return Trick(self.leader, self.on_table, self.winner)

    @property
    def sealed(self) -> bool:
        return self.rules.bidding == "together" and None in self.bids

    @property
    def moves_made(self) -> int:
        return (1 + len(self.tricks)) * self.players - self.bids.count(None) + len(self.on_table)

    def view(self, seat: int | None) -> RoundView:
        hand = () if seat is None else tuple(self.hands[seat])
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
            took=tuple(self.took),
        )

    def judge(self, seat: int, move: Move) -> BidPlaced | CardPlayed:
        """The fact that a legal move makes. Raises a `Refusal` for any other move."""
        after = self.moved(seat, move)
        if isinstance(move, int):
            return BidPlaced(seat, move)
        trick = after.trick if after.on_table else after.tricks[-1]
        return CardPlayed(seat, trick.plays[-1], trick.winner or 0, after.points)

    def moved(self, seat: int, move: Move) -> "Round":
        after = self.copy()
        after.make(seat, move)
        return after

    def after(self, fact: BidPlaced | CardPlayed) -> "Round":
        """A fact is not judged again: its winner and its points stand."""
        after = self.copy()
        if isinstance(fact, BidPlaced):
            after._bid(fact.seat, fact.bid)
        else:
            after._play(fact.seat, fact.play, fact.winner == fact.seat)
            after.points = fact.points
        return after

    def copy(self) -> "Round":
        return Round(
            self.rules,
            self.deal,
            self.players,
            [hand.copy() for hand in self.hands],
            self.bids,
            self.took.copy(),
            self.leader,
            self.to_move,
            self.legal,
            self.on_table,
            self.winner,
            self.best,
            self.tricks,
            self.points,
        )

    def make(self, seat: int, move: Move) -> None:
        """For programs that play thousands of rounds a second: a copy costs more than the move."""
        if (move not in self.legal or seat not in self.to_move) and (no := why_not(self.view(seat), move)):
            raise no
        if isinstance(move, str):
            play = self.hands[seat][0] if move == HIDDEN else move
            self._play(seat, play, self.best is None or beats(play, self.best, self.deal.trump))
        else:
            self._bid(seat, move)

    def _bid(self, seat: int, bid: int) -> None:
        bids = [*self.bids]
        bids[seat] = bid
        self.bids = tuple(bids)
        if None in bids:
            order = from_left_of(self.deal.dealer, self.players)
            self._ask_for_bids(tuple([each for each in order if bids[each] is None]))
        else:
            self.to_move = (self.leader,)
            self.legal = (HIDDEN,) if self.deal.forehead else allowed_plays(self.hands[self.leader], ())

    def _ask_for_bids(self, bidders: tuple[int, ...]) -> None:
        self.to_move = bidders if self.rules.bidding == "together" else bidders[:1]
        self.legal = allowed_bids(self.rules, len(self.hands[0]), self.bids)

    def _play(self, seat: int, play: Play, takes: bool) -> None:
        self.hands[seat].remove(JOKER if play in _JOKER_LEADS else play)
        self.on_table += (play,)
        if takes:
            self.winner, self.best = seat, play
        mover = seat + 1 if seat + 1 < self.players else 0
        if mover == self.leader:
            self.tricks += (Trick(mover, self.on_table, self.winner),)
            self.leader = mover = self.winner or 0
            self.took[mover] += 1
            self.on_table, self.winner, self.best = (), None, None
        if hand := self.hands[mover]:
            self.to_move = (mover,)
            self.legal = (HIDDEN,) if self.deal.forehead else allowed_plays(hand, self.on_table)
        else:
            self.to_move = self.legal = ()
            points = self.rules.scoring.points
            self.points = tuple(
                [points(bid or 0, took) for bid, took in zip(self.bids, self.took, strict=True)]
            )
