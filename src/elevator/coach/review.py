"""A game's review: a verdict on each choice, and what they add up to for each player."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Literal

from elevator.coach.reasons import reason_for
from elevator.rules.game import Game
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.replay import steps_of
from elevator.rules.round import Round
from elevator.rules.text import Translate

COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class Verdict:
    step: int
    """How many of the round's moves came before."""
    best: Move
    loss: float


@dataclass(frozen=True, slots=True)
class RoundReview:
    """This is stored, so its fields are a format."""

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


@dataclass(frozen=True, slots=True)
class Review:
    moves: list[Decision]
    players: list[PlayerReview]


def review_round(played: Round) -> RoundReview:
    from elevator.coach.judging import judge_move  # Only the worker process loads Numba.

    verdicts, worth = [], [0.0] * played.players
    for number, step in enumerate(steps_of(played)):
        seat = step.fact.seat
        view = step.before.view(seat)
        chosen = len(legal_moves(view)) > 1
        if chosen or view.phase == "bidding":
            best, loss, points = judge_move(view, seat, step.move)
            if chosen:
                verdicts.append(Verdict(number, best, round(loss, 2)))
            if view.phase == "bidding":
                worth[seat] = round(points, 2)
    return RoundReview(tuple(verdicts), tuple(worth))


def review_of(
    game: Game, names: Sequence[str], rounds: Sequence[RoundReview], translate: Translate = str
) -> Review:
    moves = []
    for number, (played, reviewed) in enumerate(zip(game.rounds, rounds, strict=False), 1):
        steps = list(steps_of(played))
        for verdict in reviewed.verdicts:
            step = steps[verdict.step]
            seat = step.fact.seat
            why = (
                reason_for(step.before.view(seat), seat, verdict.best).say(translate)
                if verdict.loss
                else None
            )
            moves.append(Decision(number, verdict.step, seat, step.move, verdict.best, verdict.loss, why))
    return Review(moves, [_player(game, seat, name, rounds, moves) for seat, name in enumerate(names)])


def _player(
    game: Game, seat: int, name: str, rounds: Sequence[RoundReview], moves: list[Decision]
) -> PlayerReview:
    scored = list(zip(game.sheet, rounds, strict=False))
    total, cards = (
        sum(result.points[seat] for result, _ in scored),
        sum(each.worth[seat] for _, each in scored),
    )
    offs = [result.bids[seat] - result.took[seat] for result, _ in scored]
    high, low = sum(off > 0 for off in offs), sum(off < 0 for off in offs)
    # Misses fall either way by chance, like tosses of a coin.
    leans = abs(high - low) > max(2, 1.5 * sqrt(high + low))
    mistakes = sorted(
        (move for move in moves if move.seat == seat and move.loss), key=lambda move: -move.loss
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
    )
