"""A game's finished rounds, move by move, as the replay shows them."""

from dataclasses import dataclass

from elevator.results.tenure import moment_of, tenure_at
from elevator.rules.cards import Card, fanned
from elevator.rules.facts import CardPlayed
from elevator.rules.moves import Move
from elevator.rules.record import Record, record_of
from elevator.rules.replay import Step, steps_of
from elevator.rules.text import Translate
from elevator.tables.game.state import Played
from elevator.wording.results import bot_of


@dataclass(frozen=True)
class ReplayMove:
    seat: int
    move: Move
    winner: int | None
    """Who is winning the trick with this card on it."""
    by: str
    """Who made the move, in words."""


@dataclass(frozen=True)
class Replay:
    record: Record
    ladder: tuple[int, ...]
    bots: list[bool]
    faces: list[str]
    moves: list[list[ReplayMove]]
    """For each of the record's rounds, its bids and then its plays."""
    hands: list[list[tuple[Card, ...]]]
    """For each round, the hands in the order in which they were shown."""
    undealt: list[int]
    """For each round, how many cards were left over. With none, a turned card is the dealer's own."""


def replay_of(played: Played, translate: Translate) -> Replay:
    def shown(step: Step) -> ReplayMove:
        tenure = tenure_at(played.at_table.tenures[step.fact.seat], moment_of(step.before))
        by = bot_of(tenure.name).translate(translate) if tenure.stand_in else tenure.name
        winner = step.fact.winner if isinstance(step.fact, CardPlayed) else None
        return ReplayMove(step.fact.seat, step.move, winner, by)

    moves = [list(map(shown, steps_of(each))) for each in played.game.scored_rounds]
    bots = [seat.bot is not None for seat in played.seats]
    hands = [list(map(fanned, each.deal.hands)) for each in played.game.scored_rounds]
    faces = [seat.face for seat in played.seats]
    undealt = [each.view(None).undealt for each in played.game.scored_rounds]
    record = record_of(played.game, played.names)
    return Replay(record, played.game.ladder, bots, faces, moves, hands, undealt)
