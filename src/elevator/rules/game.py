"""All the rounds of one ladder.

Nothing here is random: the caller draws the first dealer and shuffles the pack.
`deal` and `judge` say what happens; `after` gives the game once it has.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import add
from typing import Self

from elevator.rules.cards import Card
from elevator.rules.errors import IllegalMove
from elevator.rules.facts import BidPlaced, CardPlayed, Dealt, Fact
from elevator.rules.ladder import deal_cards, ladder, plan_on
from elevator.rules.legality import Move
from elevator.rules.pack import pack
from elevator.rules.presets import Rules
from elevator.rules.round import Round
from elevator.rules.scoring import sips
from elevator.rules.shelf import shelved, unshelved
from elevator.rules.text import Text
from elevator.rules.trick import Trick
from elevator.rules.view import GameView, Result


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules
    players: int
    ladder: tuple[int, ...]
    first_dealer: int
    at_hand: tuple[Round, ...] = ()
    """The latest rounds."""
    shelf: tuple[bytes, ...] = ()
    """Those before them, once `tidied`."""
    sheet: tuple[Result, ...] = ()

    @classmethod
    def start(cls, rules: Rules, players: int, first_dealer: int) -> Self:
        sizes = ladder(rules, players)
        return cls(_with_top(rules, max(sizes)), players, sizes, first_dealer)

    @property
    def pack(self) -> tuple[Card, ...]:
        return pack(self.rules, self.players)

    @property
    def round(self) -> Round:
        if not self.at_hand:
            raise IllegalMove("not_dealt", Text("No round has been dealt yet."))
        return self.at_hand[-1]

    @property
    def number(self) -> int:
        """The latest round's, from 1."""
        return len(self.shelf) + len(self.at_hand)

    def rounds(self) -> list[Round]:
        """Every round dealt so far."""
        return [*(unshelved(self.rules, each) for each in self.shelf), *self.at_hand]

    def scored_rounds(self) -> list[Round]:
        return self.rounds()[: len(self.sheet)]

    def tidied(self) -> "Game":
        """The same game in less memory. The round before stays at hand, for its last trick."""
        return replace(self, at_hand=self.at_hand[-2:], shelf=(*self.shelf, *map(shelved, self.at_hand[:-2])))

    @property
    def finished(self) -> bool:
        return len(self.sheet) == len(self.ladder)

    @property
    def needs_deal(self) -> bool:
        return len(self.sheet) == self.number and not self.finished

    @property
    def totals(self) -> tuple[int, ...]:
        return self.sheet[-1].totals if self.sheet else (0,) * self.players

    @property
    def last_trick(self) -> Trick | None:
        """Early in a round, it is the previous round's last. Everybody has seen it."""
        tricks = self.round.tricks or (self.at_hand[-2].tricks if len(self.at_hand) > 1 else ())
        return tricks[-1] if tricks else None

    @property
    def next_dealer(self) -> int:
        return (self.first_dealer + self.number) % self.players

    def deal(self, shuffled: Sequence[Card]) -> Dealt:
        """Deals the next round from the top of a shuffled `pack`."""
        if not self.needs_deal:
            raise IllegalMove("no_deal_due", Text("There is no round to deal now."))
        cards = self.pack
        if len(shuffled) != len(cards) or not set(shuffled).issuperset(cards):
            raise ValueError("The shuffled cards are not this game's pack.")
        planned = plan_on(self.ladder, self.number + 1, self.rules, self.players, len(cards))
        return deal_cards(planned, self.players, self.next_dealer, shuffled)

    def judge(self, seat: int, move: Move) -> BidPlaced | CardPlayed:
        if self.finished:
            raise IllegalMove("game_over", Text("The game is over."))
        if self.round.phase == "scored":
            raise IllegalMove("round_over", Text("This round is over. Wait for the next deal."))
        return self.round.judge(seat, move)

    def after(self, fact: Fact) -> "Game":
        if isinstance(fact, Dealt):
            return self._with((*self.at_hand, Round.begin(self.rules, fact)), self.sheet)
        return self.with_round(self.round.after(fact))

    def with_round(self, now: Round) -> "Game":
        """The game once its round in play has come this far."""
        sheet = self.sheet if now.points is None else (*self.sheet, self._result(now, now.points))
        return self._with((*self.at_hand[:-1], now), sheet)

    def _with(self, at_hand: tuple[Round, ...], sheet: tuple[Result, ...]) -> "Game":
        return Game(self.rules, self.players, self.ladder, self.first_dealer, at_hand, self.shelf, sheet)

    def _result(self, scored: Round, points: tuple[int, ...]) -> Result:
        bids = tuple([bid or 0 for bid in scored.bids])
        return Result(
            cards=scored.cards,
            bids=bids,
            took=tuple(scored.took),
            points=points,
            totals=tuple(map(add, self.totals, points)),
            sips=tuple(map(sips, bids, scored.took)) if self.rules.sips else None,
        )

    def view(self, seat: int | None) -> GameView:
        return GameView(
            ladder=self.ladder,
            number=self.number,
            round=self.round.view(seat),
            sheet=self.sheet,
            totals=self.totals,
            finished=self.finished,
        )


def _with_top(rules: Rules, top: int) -> Rules:
    return rules if rules.top == top else replace(rules, top=top)
