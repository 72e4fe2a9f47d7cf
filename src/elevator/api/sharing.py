"""The routes that give links and QR codes for other devices."""

from urllib.parse import urlencode

import orjson
from fastapi import APIRouter, Request, Response

from elevator.api.call import Caller
from elevator.api.groups import Group
from elevator.api.links import Links, links_to
from elevator.api.openapi import REFUSALS, takes
from elevator.api.replies import json_reply
from elevator.handlers import messages
from elevator.people.group_links import members_token
from elevator.rules.parsing import parse_rules

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.get("/tables/{code}/links", response_model=Links)
async def get_links(call: Caller, request: Request, code: str, moving: bool = False) -> Response:
    """With `moving`, the page that the seat's link opens takes the seat off every other device."""
    table = (await call.table(code)).table
    return json_reply(links_to(request, f"/t/{table.code}", call.token, "move" if moving else "seat"))


@router.get("/tables/{code}/games/{number}/links", response_model=Links)
async def get_replay_links(
    call: Caller,
    request: Request,
    code: str,
    number: int,
    player: int | None = None,
    round: int | None = None,
    step: int | None = None,
) -> Response:
    """The link opens one player's review or, with a round, the replay after so many of its moves."""
    table = (await call.table(code)).table
    table.numbered_game(number)  # This refuses a game that does not exist.
    asked = {"player": player, "round": round, "step": step}
    position = urlencode({name: value for name, value in asked.items() if value is not None})
    return json_reply(links_to(request, f"/t/{table.code}/games/{number}#{position}".removesuffix("#")))


@router.get("/pads/{code}/links", response_model=Links)
async def get_pad_links(call: Caller, request: Request, code: str) -> Response:
    return json_reply(links_to(request, f"/p/{(await call.pad(code)).state.code}", call.token))


@router.get("/groups/{code}/links", response_model=Links)
async def get_group_links(
    call: Caller, request: Request, group: Group, for_members: bool = False
) -> Response:
    """The link with the sender's own token or, `for_members`, with the members'."""
    token = await members_token(group, call.token or "") if for_members else call.token
    return json_reply(links_to(request, f"/g/{group.state.code}", token))


@router.post("/rules-links", response_model=Links, openapi_extra=takes(messages.NAMED_RULES))
async def link_to_rules(call: Caller, request: Request) -> Response:
    """A link that opens these rules on another device. It holds them itself, so nothing is stored."""
    named = await call.body(messages.NAMED_RULES)
    parse_rules(named.rules)
    fragment = urlencode({"name": named.name, "rules": orjson.dumps(named.rules)})
    return json_reply(links_to(request, f"/our-rules#{fragment}"))
