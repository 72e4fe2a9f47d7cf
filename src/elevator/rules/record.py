"""The game record: a game's finished rounds with every card face up."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from elevator.rules.cards import Card, Play, Suit
from elevator.rules.game import Game
from elevator.rules.presets import Rules
from elevator.rules.round import Round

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
    rounds = tuple(map(_round_record, game.scored_rounds))
    return Record(FORMAT, game.rules, tuple(names), rounds, game.totals)


def saved_game(game: Game, names: Sequence[str]) -> dict[str, object]:
    """The record, followed by the round in play. It shows every hand, so no player may see it."""
    rounds = [asdict(_round_record(played)) | {"bids": played.bids} for played in game.rounds]
    return asdict(record_of(game, names)) | {"rounds": rounds}


def _round_record(played: Round) -> RoundRecord:
    return RoundRecord(
        dealer=played.deal.dealer,
        hands=played.deal.hands,
        turned=played.deal.turned,
        trump=played.deal.trump,
        bids=tuple(bid or 0 for bid in played.bids),
        plays=played.view(None).plays,
        took=played.took,
        points=played.result.points if played.result else (),
    )


def numbered_seats(players: int) -> tuple[str, ...]:
    return tuple(f"Seat {seat}" for seat in range(players))


def blank_record(rules: Rules, names: Sequence[str]) -> Record:
    """The record of a game that has not started."""
    return Record(FORMAT, rules, tuple(names), (), (0,) * len(names))
