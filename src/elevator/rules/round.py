"""One deal, with every card in it. Bots and screens get only a view of it."""

from dataclasses import dataclass, field, replace
from operator import add, eq
from typing import TypeVar, cast

from elevator.rules.cards import HIDDEN, Card, Play, card_of, fanned, sorted_hand
from elevator.rules.facts import BidPlaced, CardPlayed, Dealt
from elevator.rules.legality import why_not
from elevator.rules.moves import Bid, Move, parse_move
from elevator.rules.presets import Rules
from elevator.rules.scoring import run_after, sips
from elevator.rules.trick import Trick, first_leader, from_left_of
from elevator.rules.view import Result, RoundPhase, RoundView

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Round:
    """`judge` turns a legal move into a fact, and `after` gives the round once a fact has happened."""

    rules: Rules
    deal: Dealt
    """Its hands are sorted."""
    earlier: tuple[Result, ...]
    """The results of the game's rounds before this one."""
    ladder: tuple[int, ...]
    phase: RoundPhase
    hands: tuple[tuple[Card, ...], ...]
    """The cards still held."""
    bids: tuple[int | None, ...]
    took: tuple[int, ...]
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    result: Result | None = None
    """None until the round is scored."""
    past: tuple[RoundView, ...] = field(default=(), repr=False, compare=False)

    @classmethod
    def begin(
        cls, rules: Rules, deal: Dealt, earlier: tuple[Result, ...] = (), ladder: tuple[int, ...] = ()
    ) -> "Round":
        """Without a ladder, the round is a game by itself."""
        hands = tuple(sorted_hand(hand, deal.trump) for hand in deal.hands)
        deal = replace(deal, hands=hands)
        bids, took = (None,) * len(hands), (0,) * len(hands)
        trick = Trick(first_leader(rules, deal.dealer, bids))
        return cls(rules, deal, earlier, ladder or (len(hands[0]),), "bidding", hands, bids, took, trick)

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def cards(self) -> int:
        return len(self.deal.hands[0])

    @property
    def totals(self) -> tuple[int, ...]:
        return latest.totals if (latest := self._latest_result) else (0,) * self.players

    @property
    def runs(self) -> tuple[int, ...]:
        return latest.runs if (latest := self._latest_result) and latest.runs else (0,) * self.players

    @property
    def _latest_result(self) -> Result | None:
        return self.result or (self.earlier[-1] if self.earlier else None)

    @property
    def sealed(self) -> bool:
        return self.phase == "bidding" and self.rules.bidding == "together"

    @property
    def to_move(self) -> tuple[int, ...]:
        """One seat, or every seat that still owes a sealed bid."""
        match self.phase:
            case "bidding":
                bidders = from_left_of(self.deal.dealer, self.players)
                waiting = tuple(seat for seat in bidders if self.bids[seat] is None)
                return waiting if self.sealed else waiting[:1]
            case "playing":
                return ((self.trick.leader + len(self.trick.plays)) % len(self.hands),)
            case "scored":
                return ()

    @property
    def moves_made(self) -> int:
        return (1 + len(self.tricks)) * self.players - self.bids.count(None) + len(self.trick.plays)

    @property
    def is_seen_alike(self) -> bool:
        """Whether all views are the same, apart from each seat's own hand."""
        return not (self.deal.forehead or self.sealed)

    def hand_of(self, seat: int) -> tuple[Card, ...]:
        """The cards that a seat still holds, as that seat sees them."""
        return (HIDDEN,) * len(self.hands[seat]) if self.deal.forehead else self.hands[seat]

    def dealt_to(self, seat: int) -> tuple[Card, ...]:
        """A seat's cards, held and played, in the order in which they are shown."""
        return self.hand_of(seat) if self.deal.forehead else fanned(self.deal.hands[seat])

    def view(self, seat: int | None) -> RoundView:
        seen = None
        if self.deal.forehead:
            # A spectator sees no held card, or a player could watch the table to see their own.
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
            hand=() if seat is None else self.hand_of(seat),
            seen=seen,
            bids=bids,
            to_move=self.to_move,
            tricks=self.tricks,
            trick=self.trick,
            took=self.took,
            totals=self.totals,
            round=len(self.earlier) + 1,
            ladder=self.ladder,
            runs=self.runs,
            past=self.past,
        )

    def judge(self, mover: RoundView, move: Move) -> BidPlaced | CardPlayed:
        """`mover` is this round's view for the seat that moves. Raises a `Refusal` if the move is illegal."""
        parsed = parse_move(move)
        if refusal := why_not(mover, parsed):
            raise refusal
        seat = cast(int, mover.seat)  # No move is legal for a spectator.
        if isinstance(parsed, Bid):
            return BidPlaced(seat, parsed.tricks)
        return self.card_played(seat, self.hands[seat][0] if parsed.card == HIDDEN else parsed.written)

    def card_played(self, seat: int, play: Play) -> CardPlayed:
        """Who is winning with this card on the trick and, if it is the round's last, the points."""
        winner = self.trick.winner_with(seat, play, self.players, self.deal.trump)
        if sum(map(len, self.hands)) > 1:
            return CardPlayed(seat, play, winner, None)
        points = tuple(self._points(each, took + (each == winner)) for each, took in enumerate(self.took))
        return CardPlayed(seat, play, winner, points)

    def after(self, fact: BidPlaced | CardPlayed) -> "Round":
        """A fact is not judged again, so its winner and its points stand even if the rules have changed."""
        return self._after_bid(fact) if isinstance(fact, BidPlaced) else self._after_card(fact)

    def _after_bid(self, fact: BidPlaced) -> "Round":
        bids = _with(self.bids, fact.seat, fact.bid)
        if None in bids:
            return replace(self, bids=bids)
        trick = Trick(first_leader(self.rules, self.deal.dealer, bids))
        return replace(self, bids=bids, phase="playing", trick=trick)

    def _after_card(self, fact: CardPlayed) -> "Round":
        hand = list(self.hands[fact.seat])
        hand.remove(card_of(fact.play))
        hands = _with(self.hands, fact.seat, tuple(hand))
        trick = Trick(self.trick.leader, (*self.trick.plays, fact.play), fact.winner)
        took, tricks = self.took, self.tricks
        if len(trick.plays) == len(hands):
            took = _with(took, fact.winner, took[fact.winner] + 1)
            tricks, trick = (*tricks, trick), Trick(fact.winner)
        # Most moves come through here, and `replace` would take twice as long.
        lasting = self.rules, self.deal, self.earlier, self.ladder
        after = Round(*lasting, "playing", hands, self.bids, took, trick, tricks, past=self.past)
        return after if fact.points is None else after._scored(fact.points)

    def _points(self, seat: int, took: int) -> int:
        return self.rules.scoring.points(self.bids[seat] or 0, took, self.cards, self.runs[seat])

    def _scored(self, points: tuple[int, ...]) -> "Round":
        bids = tuple(bid or 0 for bid in self.bids)
        result = Result(
            cards=self.cards,
            bids=bids,
            took=self.took,
            points=points,
            totals=tuple(map(add, self.totals, points)),
            sips=tuple(map(sips, bids, self.took)) if self.rules.sips else None,
        )
        if (scoring := self.rules.scoring).streak:
            outcomes = list(zip(self.runs, map(eq, bids, self.took), strict=True))
            result = replace(
                result,
                streaks=tuple(scoring.streak_points(run, self.cards, made) for run, made in outcomes),
                runs=tuple(run_after(run, self.cards, made) for run, made in outcomes),
            )
        return replace(self, phase="scored", result=result)


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
