"""A table that starts in the middle of a round, with bots in the other seats."""

from collections.abc import Sequence
from dataclasses import replace

from elevator.eventlog.changes import Change
from elevator.rules.cards import HIDDEN
from elevator.rules.errors import Malformed
from elevator.rules.ladder import for_one_round
from elevator.rules.moves import Move
from elevator.rules.presets import MAX_SCORE
from elevator.rules.replay import Step, steps_of
from elevator.rules.round import Round
from elevator.rules.scoring import Scoring
from elevator.rules.text import Text
from elevator.tables.events import Event
from elevator.tables.game.events import GameBegun, Retried
from elevator.tables.game.state import Played
from elevator.tables.seating.events import HostNamed, SeatAdded
from elevator.tables.settings.state import RulesChosen
from elevator.tables.table import Table

_LEVEL = "expert"


def step_in(played: Played, number: int, step: int) -> Step:
    """The move that came after `step` others, in a finished round."""
    finished = played.game.scored_rounds
    steps = list(steps_of(finished[number - 1])) if 1 <= number <= len(finished) else []
    if not 0 <= step < len(steps):
        raise Malformed("no_such_move", Text("No finished round of this game has that move."))
    return steps[step]


def taking_over(code: str, played: Played, number: int, step: int, key: str) -> list[Event]:
    """The events of a table that replays `step` moves of a round, and gives the next move to the key."""
    real = step_in(played, number, step)
    seat, result = real.fact.seat, played.game.sheet[number - 1]
    move = HIDDEN if real.before.deal.forehead and isinstance(real.move, str) else real.move
    outcome = result.bids[seat], result.took[seat], result.points[seat]
    seats = [
        SeatAdded(each.name, key, None, face=each.face)
        if place == seat
        else SeatAdded(each.name, None, _LEVEL, face=each.face)
        for place, each in enumerate(played.seats)
    ]
    return at_position(real.before, seats, Retried(code, played.number, number, step, seat, move, *outcome))


def at_position(position: Round, seats: Sequence[SeatAdded], retried: Retried | None = None) -> list[Event]:
    """The person is to have the next move. A position that is not `retried` is a puzzle's."""
    deal, cards, seat = position.deal, position.cards, position.to_move[0]
    rules = replace(
        for_one_round(position.rules, deal),
        scoring=_with_streak_at_stake(position.rules.scoring, cards, position.runs[seat]),
    )
    return [
        RulesChosen(rules),
        *seats,
        HostNamed(seat),
        GameBegun(rules, (cards,), deal.dealer, "practice" if retried else "puzzle", retried=retried),
        deal,
        *(step.fact for step in steps_of(position)),
    ]


def with_move(opening: list[Event], move: Move | None) -> list[Event]:
    """The same table, once its person has made this move."""
    if move is None:
        return opening
    table = unstored(opening)
    return [*opening, table.started().game.judge(table.seating.host, move)]


def unstored(opening: Sequence[Event]) -> Table:
    return Table("").after(Change(1, 0, tuple(opening)))


def _with_streak_at_stake(scoring: Scoring, cards: int, run: int) -> Scoring:
    """A game starts with no runs, so the streak that this round could complete becomes part of its points."""

    def plus(points: int, made: bool) -> int:
        return max(-MAX_SCORE, min(points + scoring.streak_points(run, cards, made), MAX_SCORE))

    zero = None if scoring.zero is None else plus(scoring.zero, made=True)
    bonus, miss = plus(scoring.bonus, made=True), plus(scoring.miss, made=False)
    return replace(scoring, bonus=bonus, zero=zero, miss=miss, streak=0)
