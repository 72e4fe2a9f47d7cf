"""The game record: a game's finished rounds with every card face up."""

from collections.abc import Sequence
from dataclasses import dataclass

from elevator.rules.cards import Card, Play, Suit, sorted_hand
from elevator.rules.game import Game
from elevator.rules.presets import Rules

FORMAT = 1


@dataclass(frozen=True, slots=True)
class RoundRecord:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    turned: Card | None
    trump: Suit | None
    bids: tuple[int, ...]
    plays: tuple[Play, ...]
    took: tuple[int, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Record:
    format: int
    rules: Rules
    players: tuple[str, ...]
    rounds: tuple[RoundRecord, ...]
    totals: tuple[int, ...]


def record_of(game: Game, names: Sequence[str]) -> Record:
    # The sheet stops short of a round in play, and so keeps its hands out of the record.
    rounds = tuple(
        RoundRecord(
            dealer=played.deal.dealer,
            hands=tuple(sorted_hand(hand, played.deal.trump) for hand in played.deal.hands),
            turned=played.deal.turned,
            trump=played.deal.trump,
            bids=result.bids,
            plays=played.view(None).plays,
            took=result.took,
            points=result.points,
        )
        for played, result in zip(game.rounds, game.sheet, strict=False)
    )
    return Record(FORMAT, game.rules, tuple(names), rounds, game.totals)


def blank_record(rules: Rules, names: Sequence[str]) -> Record:
    """The record of a game that has not started."""
    return Record(FORMAT, rules, tuple(names), (), (0,) * len(names))
