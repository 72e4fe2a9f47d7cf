"""The routes for past games and for groups. A device asks for its own games by their codes."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from elevator.api import messages
from elevator.api.admissions import allow_opening
from elevator.api.archives import zipped
from elevator.api.downloads import file_reply
from elevator.api.limits import address_of, limits_of
from elevator.api.links import Links, links_for
from elevator.api.openapi import REFUSALS, takes
from elevator.api.replies import json_reply
from elevator.api.requests import Token, read_body
from elevator.api.services import services_of
from elevator.history.archive import Charge
from elevator.history.group import Gather
from elevator.history.league import League, league_of
from elevator.history.regular_game import OpenGame, RegularGame, StartedGame
from elevator.history.service import LiveGroup
from elevator.history.summary import Summary
from elevator.rules.errors import Malformed
from elevator.rules.text import Text

MAX_CODES = 500

router = APIRouter(prefix="/api", responses=REFUSALS)


@dataclass(frozen=True)
class GroupLink:
    code: str
    token: str


async def _codes(
    request: Request, codes: Annotated[list[str], Query(alias="code", default_factory=list)]
) -> list[str]:
    if len(codes) > MAX_CODES:
        raise Malformed("malformed", Text("Ask for at most {most} codes at a time.", most=MAX_CODES))
    asked, limits, address = dict.fromkeys(map(str.upper, codes)), limits_of(request), address_of(request)
    limits.wrong_codes.require(address)
    known = await services_of(request).archive.kinds(asked)
    limits.count_wrong_in_list(address, asked.keys() - known.keys())
    return [code for code in asked if code in known]


async def _group(code: str, request: Request, token: Token) -> LiveGroup:
    groups = services_of(request).groups
    # A group is found only with its token, so a request that finds one was not guessing.
    return await limits_of(request).look_up(
        address_of(request), lambda: groups.find(code, token), has_token=lambda _group: True
    )


_Codes = Annotated[list[str], Depends(_codes)]
_Group = Annotated[LiveGroup, Depends(_group)]


@router.get("/games", response_model=list[Summary])
async def get_games(codes: _Codes, request: Request) -> Response:
    """The games of these tables and scorepads, the latest first. Unknown codes are left out."""
    games = await services_of(request).archive.summaries(codes, _charge(request))
    return json_reply(sorted(games, key=lambda game: -game.at))


@router.get("/games.zip", response_class=Response)
async def export_games(codes: _Codes, request: Request) -> Response:
    """The same games, each as a CSV sheet and as JSON: its record if it was played online."""
    limits_of(request).files.spend(address_of(request))
    games = await services_of(request).archive.games(codes, _charge(request))
    return file_reply(await services_of(request).node.compute(partial(zipped, games)), "games", "zip")


@router.post("/groups", response_model=GroupLink, openapi_extra=takes(messages.NEW_GROUP))
async def open_group(request: Request) -> Response:
    new = await read_body(request, messages.NEW_GROUP)
    allow_opening(request)
    return json_reply(GroupLink(*await services_of(request).groups.new_group(new.name)))


@router.get("/groups/{code}", response_model=League)
async def get_group(group: _Group, request: Request) -> Response:
    games = await services_of(request).archive.of_group(group.state, _charge(request))
    return json_reply(await services_of(request).node.compute(partial(league_of, group.state, games)))


@router.post("/groups/{code}/commands", response_model=League, openapi_extra=takes(messages.GROUP_COMMAND))
async def change_group(group: _Group, request: Request) -> Response:
    limits, command = limits_of(request), await read_body(request, messages.GROUP_COMMAND)
    limits.commands.spend(group.state.key)
    send = partial(services_of(request).groups.send, group, command, _charge(request))
    await (limits.look_up(address_of(request), send) if isinstance(command, Gather) else send())
    return await get_group(group, request)


@router.get("/groups/{code}/standing-game", response_model=RegularGame)
async def get_regular_game(group: _Group, request: Request) -> Response:
    """The usual rules and people, and the game that is open now."""
    return json_reply(await services_of(request).regular_games.of(group.state, _charge(request)))


@router.get("/groups/{code}/open-game", response_model=OpenGame | None)
async def get_open_game(group: _Group, request: Request) -> Response:
    return json_reply(await services_of(request).regular_games.open_game(group.state))


@router.post("/groups/{code}/games", response_model=StartedGame, openapi_extra=takes(messages.NEW_GROUP_GAME))
async def start_game(group: _Group, request: Request) -> Response:
    """Opens a table or a scorepad by the group's usual rules. Its games count for the group."""
    new = await read_body(request, messages.NEW_GROUP_GAME)
    limits_of(request).openings.spend(address_of(request))
    return json_reply(await services_of(request).regular_games.start(group, new, _charge(request)))


@router.get("/groups/{code}/links", response_model=Links)
async def get_group_links(group: _Group, request: Request, token: Token) -> Response:
    return json_reply(links_for(request, request.app.state.listening, group.state.code, token, "g"))


def _charge(request: Request) -> Charge:
    return partial(limits_of(request).history.spend, address_of(request))
