"""A group's routes. All but the first need one of its tokens: the organisers' or the members'."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from elevator.api.call import Caller, ServerCall
from elevator.api.openapi import REFUSALS, takes
from elevator.api.replies import json_reply
from elevator.eventlog.commands import Delete
from elevator.handlers import messages
from elevator.history.access import Role
from elevator.history.group import Gather
from elevator.history.league import Asked, League, league_of
from elevator.history.regular_game import OpenGame, RegularGame, StartedGame
from elevator.history.roster import Roster
from elevator.history.service import LiveGroup, no_such_game
from elevator.people.group_links import replace_link

router = APIRouter(prefix="/api/groups", responses=REFUSALS)


@dataclass(frozen=True)
class GroupLink:
    code: str
    token: str


@dataclass(frozen=True)
class NewLink:
    role: Role


_NEW_LINK = messages.Reader[NewLink](NewLink)
_MostGames = Annotated[
    int | None, Query(alias="games", ge=0, description="How many of the latest games to list.")
]


async def _group(call: Caller, code: str) -> LiveGroup:
    # A group is found only with its token, so a request that finds one was not guessing.
    return await call.limits.look_up(
        call.address, lambda: call.services.groups.find(code, call.token), has_token=lambda _group: True
    )


Group = Annotated[LiveGroup, Depends(_group)]


@router.post("", response_model=GroupLink, openapi_extra=takes(messages.NEW_GROUP))
async def open_group(call: Caller) -> Response:
    new = await call.body(messages.NEW_GROUP)
    call.allow_opening()
    code = await call.services.groups.new_group(call.token_request, new.name)
    return json_reply(GroupLink(code, call.token_request.token()))


@router.get("/{code}", response_model=League)
async def get_group(call: Caller, group: Group, most_games: _MostGames = None) -> Response:
    services, state = call.services, group.state
    games = await services.archive.of_group(state, call.group_budget)
    roster = await services.node.compute(partial(Roster, state, games))
    last_night = await services.tournaments.last_night(state, roster, call.group_budget)
    asked = Asked(state.links.role_of(call.key), call.translate, services.node.clock.now(), most_games)
    return json_reply(
        await services.node.compute(partial(league_of, state, games, roster, last_night, asked))
    )


@router.post("/{code}/commands", response_model=League, openapi_extra=takes(messages.GROUP_COMMAND))
async def change_group(call: Caller, group: Group, most_games: _MostGames = None) -> Response:
    command = await call.body(messages.GROUP_COMMAND)
    call.spend("commands")
    if isinstance(command, Delete):
        group.state.links.require_organiser(call.key)
        await call.services.tournaments.delete_all(group.state)
    if isinstance(command, Gather):
        await call.limits.look_up(call.address, partial(_gather, call, group, command))
    else:
        await call.services.groups.send(group, call.key, command, call.group_budget)
    return await get_group(call, group, most_games)


@router.post("/{code}/tokens", response_model=GroupLink, openapi_extra=takes(_NEW_LINK))
async def replace_group_link(call: Caller, code: str) -> Response:
    """Replaces the members' link or the organisers'. The other one goes on working."""
    role = (await call.body(_NEW_LINK)).role
    # The old token must still be able to repeat this request, so it is checked as the change is made.
    group = await call.limits.look_up(call.address, partial(call.services.groups.find_unchecked, code))
    call.spend("commands")
    return json_reply(
        GroupLink(group.state.code, await replace_link(group, call.token or "", role, call.token_request))
    )


async def _gather(call: ServerCall, group: LiveGroup, command: Gather) -> None:
    """A group opens its games to its members, so it takes in only what the sender could open."""
    code = command.code.upper()
    own = code if code in group.state.codes else (await call.own_codes([code])).get(code)
    if own is None and command.included:
        raise no_such_game(code)
    await call.services.groups.send(group, call.key, replace(command, code=own or code), call.group_budget)


@router.get("/{code}/standing-game", response_model=RegularGame)
async def get_regular_game(call: Caller, group: Group) -> Response:
    """The usual rules and people, and the games that are open now."""
    return json_reply(await call.services.regular_games.of(group.state, call.group_budget, call.translate))


@router.get("/{code}/open-game", response_model=OpenGame | None)
async def get_open_game(call: Caller, group: Group) -> Response:
    """The latest of the open games."""
    return json_reply(
        next(iter(await call.services.regular_games.open_games(group.state, call.group_budget)), None)
    )


@router.get("/{code}/open-games", response_model=list[OpenGame])
async def get_open_games(call: Caller, group: Group) -> Response:
    return json_reply(await call.services.regular_games.open_games(group.state, call.group_budget))


@router.post("/{code}/games", response_model=StartedGame, openapi_extra=takes(messages.NEW_GROUP_GAME))
async def start_game(call: Caller, group: Group) -> Response:
    """Opens a table or a scorepad by the group's usual rules. Its games count for the group."""
    new = await call.body(messages.NEW_GROUP_GAME)
    call.spend("openings")
    return json_reply(
        await call.services.regular_games.start(call.token_request, group, new, call.group_budget)
    )
