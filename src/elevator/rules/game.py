"""All the rounds of one ladder.

Nothing here is random: the caller draws the first dealer and shuffles the pack.
`deal` and `judge` return a fact, and `after` gives the game once that fact has happened.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from elevator.rules.cards import Card
from elevator.rules.errors import IllegalMove
from elevator.rules.facts import BidPlaced, CardPlayed, Dealt, Fact
from elevator.rules.ladder import RoundPlan, deal_cards, ladder, plan_on, require_playable, with_ladder
from elevator.rules.moves import Move
from elevator.rules.pack import pack
from elevator.rules.presets import Rules
from elevator.rules.round import Round
from elevator.rules.text import Text
from elevator.rules.trick import Trick
from elevator.rules.view import GameView, Result

_ROUNDS_REMEMBERED = 6


@dataclass(frozen=True, slots=True)
class Game:
    rules: Rules
    players: int
    ladder: tuple[int, ...]
    first_dealer: int
    rounds: tuple[Round, ...] = ()
    """Every round dealt so far."""

    @classmethod
    def start(cls, rules: Rules, players: int, first_dealer: int) -> Self:
        require_playable(rules, players)
        sizes = ladder(rules, players)
        return cls(replace(rules, top=max(sizes)), players, sizes, first_dealer)

    @property
    def pack(self) -> tuple[Card, ...]:
        return pack(self.rules, self.players)

    @property
    def round(self) -> Round:
        """The latest round."""
        if not self.rounds:
            raise IllegalMove("not_dealt", Text("No round has been dealt yet."))
        return self.rounds[-1]

    @property
    def number(self) -> int:
        """The latest round's number, from 1."""
        return len(self.rounds)

    @property
    def sheet(self) -> tuple[Result, ...]:
        """The result of each scored round."""
        if not self.rounds:
            return ()
        now = self.round
        return (*now.earlier, now.result) if now.result else now.earlier

    @property
    def scored_rounds(self) -> tuple[Round, ...]:
        return self.rounds[: len(self.sheet)]

    @property
    def finished(self) -> bool:
        return len(self.rounds) >= len(self.ladder) and self.round.phase == "scored"

    @property
    def needs_deal(self) -> bool:
        return len(self.sheet) == len(self.rounds) < len(self.ladder)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.round.totals if self.rounds else (0,) * self.players

    @property
    def next_dealer(self) -> int:
        return self.dealer_of(self.number + 1)

    def dealer_of(self, number: int) -> int:
        return (self.first_dealer + number - 1) % self.players

    @property
    def next_plan(self) -> RoundPlan:
        return plan_on(self.ladder, self.number + 1, self.rules, self.players, len(self.pack))

    @property
    def last_trick(self) -> Trick | None:
        """Until a round's first trick is finished, this is the previous round's last."""
        for played in reversed(self.rounds):
            if played.tricks:
                return played.tricks[-1]
        return None

    def deal(self, shuffled: Sequence[Card]) -> Dealt:
        """Deals the next round from the top of a shuffled `pack`."""
        if not self.needs_deal:
            raise IllegalMove("no_deal_due", Text("There is no round to deal now."))
        if sorted(shuffled) != sorted(self.pack):
            raise ValueError("The shuffled cards are not this game's pack.")
        return deal_cards(self.next_plan, self.players, self.next_dealer, shuffled)

    def judge(self, seat: int, move: Move) -> BidPlaced | CardPlayed:
        if self.finished:
            raise IllegalMove("game_over", Text("The game is over."))
        if self.round.phase == "scored":
            raise IllegalMove("round_over", Text("This round is over. Wait for the next deal."))
        return self.round.judge(self.round.view(seat), move)

    def after(self, fact: Fact) -> "Game":
        if isinstance(fact, Dealt):
            begun = Round.begin(self.rules, fact, self.sheet, self.ladder)
            if self.rounds:
                past = (*self.round.past, replace(self.round.view(None), past=()))
                begun = replace(begun, past=past[-_ROUNDS_REMEMBERED:])
            rounds = (*self.rounds, begun)
        else:
            rounds = (*self.rounds[:-1], self.round.after(fact))
        return Game(self.rules, self.players, self.ladder, self.first_dealer, rounds)

    def shortened(self, sizes: tuple[int, ...]) -> "Game":
        """The game on a shorter ladder. A round in play that is no longer on it is thrown in."""
        if not sizes:
            # A game always has a round to show, even if it was never played.
            unplayed = Round.begin(self.rules, self.round.deal)
            return replace(self, ladder=(), rounds=(replace(unplayed, phase="scored"),))
        kept = self.rounds[: len(sizes)]
        rules = with_ladder(self.rules, self.ladder, sizes, len(kept))
        rounds = tuple(replace(each, rules=rules, ladder=sizes) for each in kept)
        return replace(self, rules=rules, ladder=sizes, rounds=rounds)

    def view(self, seat: int | None) -> GameView:
        return GameView(
            ladder=self.ladder,
            number=self.number,
            round=self.round.view(seat),
            last_trick=self.last_trick,
            sheet=self.sheet,
            totals=self.totals,
            finished=self.finished,
        )
