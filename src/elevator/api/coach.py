"""Hints during a game, and its review after it."""

from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter, Response

from elevator.api.call import Caller
from elevator.api.limits import AddressBudget
from elevator.api.openapi import REFUSALS, takes
from elevator.api.replies import json_reply
from elevator.coach.review import Review, review_of
from elevator.handlers import messages
from elevator.handlers.tables import SeatToken
from elevator.puzzles.showing import SOLVER, PuzzleView, Verdict, require_legal, verdict_on, view_at
from elevator.tables.game.hints import HintView, view_of_hint
from elevator.tables.game.practice import step_in, taking_over, with_move

router = APIRouter(prefix="/api/tables/{code}", responses=REFUSALS)


@dataclass(frozen=True)
class ReviewProgress:
    done: int
    rounds: int
    review: Review | None
    """Null until every finished round is done."""
    so_far: Review | None
    """Until then, the review of the rounds that are done, if those are more than `seen`."""


@router.post("/hints", response_model=HintView, openapi_extra=takes(messages.HINT_REQUEST))
async def ask_for_hint(call: Caller, code: str) -> Response:
    """The chance of making the bid after each legal move. The whole table is told of it."""
    live = await call.table(code)
    call.spend("commands")
    hint = await live.hint(call.key, (await call.body(messages.HINT_REQUEST)).turn)
    return json_reply(view_of_hint(hint, call.translate))


@router.post("/games/{number}/review", response_model=ReviewProgress)
async def ask_for_review(call: Caller, code: str, number: int, seen: int | None = None) -> Response:
    """Starts the review of the finished rounds if need be. Ask again to follow it."""
    live = await call.table(code)
    played = await live.played(number)
    game, tenures = played.game, played.at_table.tenures
    done = await call.services.reviews.rounds_of(
        live.table.code, number, game, call.address, AddressBudget(call.limits.reviews, call.address)
    )
    rounds, review = len(game.sheet), None
    finished = len(done) >= rounds
    if finished or (seen is not None and len(done) > seen):
        call.spend("files")
        review = await call.services.node.compute(
            partial(review_of, game, played.names, done[:rounds], tenures, call.translate)
        )
    return json_reply(
        ReviewProgress(len(done), rounds, review if finished else None, None if finished else review)
    )


@router.post("/games/{number}/retries", response_model=SeatToken, openapi_extra=takes(messages.RETRY))
async def try_again(call: Caller, code: str, number: int) -> Response:
    """Opens a new table at one move of a finished round, with the sender in its seat."""
    live = await call.table(code)
    played, retry = await live.played(number), await call.body(messages.RETRY)
    request = call.token_request
    events = with_move(taking_over(live.table.code, played, retry.round, retry.step, request.key), retry.move)
    call.spend("openings")
    return json_reply(SeatToken.at(await call.services.tables.create(events, request), request))


@router.get("/games/{number}/puzzles/{round}/{step}", response_model=PuzzleView)
async def get_move_as_puzzle(call: Caller, code: str, number: int, round: int, step: int) -> Response:
    """The position after so many moves of a finished round."""
    live = await call.table(code)
    call.spend("files")
    call.services.bots.prepare("expert")
    opening = taking_over(live.table.code, await live.played(number), round, step, SOLVER)
    return json_reply(view_at(opening, call.translate))


@router.post(
    "/games/{number}/puzzles/{round}/{step}/answers",
    response_model=Verdict,
    openapi_extra=takes(messages.ANSWER),
)
async def answer_move_as_puzzle(call: Caller, code: str, number: int, round: int, step: int) -> Response:
    played, move = await (await call.table(code)).played(number), (await call.body(messages.ANSWER)).move
    real = step_in(played, round, step)
    require_legal(real.before, move)
    call.spend("files")
    grade = await call.services.bots.grade(real.before.view(real.fact.seat), real.fact.seat, move)
    return json_reply(verdict_on(real.before, move, grade, call.translate))
