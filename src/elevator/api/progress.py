"""Somebody's progress over their games."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from elevator.api.call import Caller
from elevator.api.limits import AddressBudget
from elevator.api.openapi import REFUSALS, takes
from elevator.api.replies import json_reply
from elevator.handlers.messages import Reader
from elevator.progress.service import MOST_GAMES, Progress
from elevator.rules.errors import Malformed
from elevator.rules.text import Text

router = APIRouter(prefix="/api", responses=REFUSALS)


@dataclass(frozen=True)
class OwnSeat:
    code: str
    game: int
    seat: int


@dataclass(frozen=True)
class OwnSeats:
    games: list[OwnSeat]


_OWN_SEATS = Reader[OwnSeats](OwnSeats)


@router.post("/progress", response_model=Progress, openapi_extra=takes(_OWN_SEATS))
async def ask_for_progress(call: Caller) -> Response:
    """Has the finished games among these reviewed, if need be. Ask again until none is `waiting`."""
    if len(asked := (await call.body(_OWN_SEATS)).games) > MOST_GAMES:
        raise Malformed("malformed", Text("Ask for at most {most} games at a time.", most=MOST_GAMES))
    call.spend("files")
    seats = {(each.code.upper(), each.game): each.seat for each in asked}
    own = [
        (game, seat)
        for game in await call.summaries(each.code for each in asked)
        if game.kind != "scorepad" and 0 < game.rounds == game.rounds_played
        if 0 <= (seat := seats.get((game.code, game.number), -1)) < len(game.players)
    ]
    budget = AddressBudget(call.limits.background_reviews, call.address)
    return json_reply(await call.services.progress.of(own, call.address, budget, call.translate))
