"""A game's review: a verdict on each choice, and what they add up to for each player."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Literal

from elevator.coach.mistakes import claims_against
from elevator.coach.sentences import worded
from elevator.results.tenure import SeatTenure, Tenures, moment_of, rounds_bid, rounds_held, tenure_at
from elevator.rules.game import Game
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.replay import Step, steps_of
from elevator.rules.round import Round
from elevator.rules.text import Translate

COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class Verdict:
    step: int
    """How many of the round's moves came before."""
    best: Move
    loss: float
    chances: tuple[float, float] | None = None
    """For a mistake, the chance of making the bid after `best` and after the move.

    It is None in a review that was stored before the coach kept chances.
    """


@dataclass(frozen=True, slots=True)
class RoundReview:
    """This is stored, so its fields are a format. It has no sentences: those are worded at each reading."""

    verdicts: tuple[Verdict, ...]
    worth: tuple[float, ...]
    """By seat, the points that the best bid could expect."""


@dataclass(frozen=True, slots=True)
class Decision:
    round: int
    step: int
    seat: int
    move: Move
    best: Move
    loss: float
    why: str | None
    """Why `best` was better, if it was."""
    by: str | None
    """The name of whoever made the move. None if a bot stood in for them."""


@dataclass(frozen=True, slots=True)
class PlayerReview:
    name: str
    total: int
    cards: float
    """What the hands were worth. The rest of the total is what the player `made_of_them`."""
    made_of_them: float
    mistakes: float
    """What they cost together, which is part of `made_of_them`. The other part is how the cards fell."""
    bids_made: int
    bids_too_high: int
    bids_too_low: int
    tendency: Literal["high", "low"] | None
    costliest: list[Decision]
    seat: int
    rounds: int
    """How many rounds the figures cover: fewer than the game's if the seat changed hands."""


@dataclass(frozen=True, slots=True)
class Review:
    moves: list[Decision]
    players: list[PlayerReview]
    """By seat. After those come any players who left their seat during the game."""


def review_round(played: Round) -> RoundReview:
    from elevator.coach.judging import mistake_in, worth_of_hand  # Only the worker process loads Numba.

    verdicts, worth = [], [0.0] * played.players
    for number, step in enumerate(steps_of(played)):
        seat = step.fact.seat
        view = step.before.view(seat)
        if view.phase == "bidding":
            worth[seat] = round(worth_of_hand(view, seat), 2)
        if len(legal_moves(view)) == 1:
            continue
        if found := mistake_in(view, seat, step.move):
            chances = round(found.best_chance, 2), round(found.chance, 2)
            verdicts.append(Verdict(number, found.best, round(found.loss, 2), chances))
        else:
            verdicts.append(Verdict(number, step.move, 0.0))
    return RoundReview(tuple(verdicts), tuple(worth))


def mistakes_in(played: Round, review: RoundReview) -> list[tuple[Step, Verdict]]:
    mistakes = [verdict for verdict in review.verdicts if verdict.loss]
    steps = list(steps_of(played)) if mistakes else []
    return [(steps[verdict.step], verdict) for verdict in mistakes]


def review_of(
    game: Game,
    names: Sequence[str],
    rounds: Sequence[RoundReview],
    tenures: Sequence[Tenures] = (),
    translate: Translate = str,
) -> Review:
    """`names` and `tenures` are by seat. Without tenures, each seat's moves were all made by its name."""
    tenures = tenures or [[SeatTenure(name)] for name in names]
    moves = []
    for played, reviewed in zip(game.rounds, rounds, strict=False):
        steps = list(steps_of(played))
        moves += [_decision(steps[each.step], each, tenures, translate) for each in reviewed.verdicts]
    holders = [
        *enumerate(names),
        *((seat, tenure.name) for seat, own in enumerate(tenures) for tenure in own),
    ]
    return Review(
        moves,
        [_player(game, seat, name, tenures[seat], rounds, moves) for seat, name in dict.fromkeys(holders)],
    )


def _decision(step: Step, verdict: Verdict, tenures: Sequence[Tenures], translate: Translate) -> Decision:
    seat, moment, why = step.fact.seat, moment_of(step.before), None
    if verdict.loss:
        view = step.before.view(seat)
        claims = claims_against(view, seat, step.move, verdict.best, verdict.chances)
        why = worded(claims, view.trump).translate(translate)
    tenure = tenure_at(tenures[seat], moment)
    by = None if tenure.stand_in else tenure.name
    return Decision(moment[0], verdict.step, seat, step.move, verdict.best, verdict.loss, why, by)


def _player(
    game: Game, seat: int, name: str, tenures: Tenures, rounds: Sequence[RoundReview], moves: list[Decision]
) -> PlayerReview:
    sheet = game.sheet[: len(rounds)]
    held = rounds_held(tenures, name, len(sheet))
    total = sum(sheet[number - 1].points[seat] for number in held)
    cards = sum(rounds[number - 1].worth[seat] for number in held)
    bid = (sheet[number - 1] for number in rounds_bid(tenures, name, len(sheet)))
    offs = [result.bids[seat] - result.took[seat] for result in bid]
    high, low = sum(off > 0 for off in offs), sum(off < 0 for off in offs)
    # Misses fall either way by chance, like tosses of a coin.
    leans = abs(high - low) > max(2, 1.5 * sqrt(high + low))
    mistakes = sorted(
        (move for move in moves if (move.seat, move.by) == (seat, name) and move.loss),
        key=lambda move: -move.loss,
    )
    return PlayerReview(
        name=name,
        total=total,
        cards=round(cards, 1),
        made_of_them=round(total - round(cards, 1), 1),
        mistakes=round(sum(move.loss for move in mistakes), 1),
        bids_made=offs.count(0),
        bids_too_high=high,
        bids_too_low=low,
        tendency=("high" if high > low else "low") if leans else None,
        costliest=mistakes[:COSTLIEST],
        seat=seat,
        rounds=len(held),
    )
