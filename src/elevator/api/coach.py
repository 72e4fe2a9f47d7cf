"""Hints during a game, and its replay and review after it."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated
from urllib.parse import urlencode

import orjson
from fastapi import APIRouter, Depends, Request, Response

from elevator.api import messages
from elevator.api.downloads import file_reply
from elevator.api.limits import address_of, limits_of
from elevator.api.links import Links, links_for
from elevator.api.openapi import REFUSALS, takes
from elevator.api.replies import SeatToken, json_reply
from elevator.api.requests import read_body, translator
from elevator.api.services import services_of
from elevator.api.tables import TableVisit, seat_token
from elevator.coach.answers import Par
from elevator.coach.review import Review, review_of
from elevator.tables.hints import HintView, view_of_hint
from elevator.tables.records import exported
from elevator.tables.replay import Replay, replay_of
from elevator.tables.table import Played

router = APIRouter(prefix="/api/tables/{code}", responses=REFUSALS)


@dataclass(frozen=True)
class ReviewProgress:
    done: int
    rounds: int
    review: Review | None
    """Null until every finished round is done."""
    so_far: Review | None
    """Until then, the review of the rounds that are done, if those are more than `seen`."""


async def _played(visit: TableVisit, number: int) -> Played:
    return await visit.live.played(number)


_Played = Annotated[Played, Depends(_played)]


@router.post("/hints", response_model=HintView, openapi_extra=takes(messages.HINT_REQUEST))
async def ask_for_hint(visit: TableVisit, request: Request) -> Response:
    """The chance of making the bid after each legal move. The whole table is told of it."""
    limits_of(request).commands.spend(visit.key or address_of(request))
    hint = await visit.live.hint(visit.key, (await read_body(request, messages.HINT_REQUEST)).turn)
    return json_reply(view_of_hint(hint, translator(request)))


@router.get("/par", response_model=Par)
async def get_par(visit: TableVisit, request: Request) -> Response:
    """How `expert` did with the same cards, once a deal of the day is finished."""
    limits_of(request).files.spend(address_of(request))
    return json_reply(await visit.live.par())


@router.get("/games/{number}", response_model=Replay)
async def get_replay(played: _Played, request: Request) -> Response:
    """The finished rounds of one of the table's games, counting from 1."""
    limits_of(request).files.spend(address_of(request))
    return json_reply(
        await services_of(request).node.compute(partial(replay_of, played, translator(request)))
    )


@router.get("/games/{number}/record.json", response_class=Response)
async def export_record(visit: TableVisit, played: _Played, request: Request) -> Response:
    """The game as a file that `POST /api/records` opens."""
    limits_of(request).files.spend(address_of(request))
    record = await services_of(request).node.compute(partial(exported, played))
    return file_reply(orjson.dumps(record), f"{visit.live.table.code}-{played.number}", "json")


@router.get("/games/{number}/links", response_model=Links)
async def get_replay_links(
    visit: TableVisit,
    _played: _Played,
    number: int,
    request: Request,
    player: int | None = None,
    round: int | None = None,
    step: int | None = None,
) -> Response:
    """The link opens one player's review or, with a round, the replay after so many of its moves."""
    asked = {"player": player, "round": round, "step": step}
    position = urlencode({name: value for name, value in asked.items() if value is not None})
    page = f"{visit.live.table.code}/games/{number}#{position}".removesuffix("#")
    return json_reply(links_for(request, request.app.state.listening, page, None))


@router.post("/games/{number}/review", response_model=ReviewProgress)
async def ask_for_review(
    visit: TableVisit, played: _Played, number: int, request: Request, seen: int | None = None
) -> Response:
    """Starts the review of the finished rounds if need be. Ask again to follow it."""
    game, limits, address = played.game, limits_of(request), address_of(request)
    done = await services_of(request).reviews.rounds_of(
        visit.live.table.code, number, game, before_starting=lambda: limits.reviews.spend(address)
    )
    rounds, review = len(game.sheet), None
    finished = len(done) >= rounds
    if finished or (seen is not None and len(done) > seen):
        limits.files.spend(address)
        review = await services_of(request).node.compute(
            partial(review_of, game, played.names, done[:rounds], played.tenures, translator(request))
        )
    return json_reply(
        ReviewProgress(len(done), rounds, review if finished else None, None if finished else review)
    )


@router.post("/games/{number}/retries", response_model=SeatToken, openapi_extra=takes(messages.RETRY))
async def try_again(visit: TableVisit, played: _Played, request: Request) -> Response:
    """Opens a new table at one move of a finished round, with the sender in its seat."""
    retry = await read_body(request, messages.RETRY)
    limits_of(request).openings.spend(address_of(request))
    tables = services_of(request).tables
    return seat_token(*await tables.practice_table(visit.live.table.code, played, retry.round, retry.step))
