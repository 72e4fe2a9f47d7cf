"""The HTTP routes for programs, and for browsers that cannot keep a WebSocket open."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

import orjson
from fastapi import APIRouter, Depends, Request, Response

from elevator.api import messages
from elevator.api.downloads import PaperQuery, SheetKind, sheet_file
from elevator.api.finding import find_room
from elevator.api.limits import address_of, limits_of
from elevator.api.links import Links, links_for
from elevator.api.openapi import takes
from elevator.api.replies import Admitted, json_reply
from elevator.api.requests import Token, read_body, translator
from elevator.api.services import services_of
from elevator.rules.errors import BadRules
from elevator.rules.house_rules import read_rules
from elevator.rules.ladder import require_players
from elevator.rules.presets import PRESETS
from elevator.rules.record import Record, blank_record, record_of
from elevator.sheets.sheet import sheet_of_game
from elevator.tables.keys import key_if_any, key_of
from elevator.tables.presence import PresenceView
from elevator.tables.room import Room
from elevator.tables.view import Reason, TableView
from elevator.wording.describe import Description, describe

router = APIRouter(prefix="/api", responses={"4XX": {"model": Reason}, 503: {"model": Reason}})


@dataclass(frozen=True)
class Visit:
    """A request's table and seat."""

    room: Room
    token: str | None
    key: str | None


async def _visit(code: str, request: Request, token: Token) -> Visit:
    key = key_if_any(token)
    room = await find_room(request, code, key)
    await room.arrive(key)
    return Visit(room, token, key)


TableVisit = Annotated[Visit, Depends(_visit)]


def admitted(room: Room, token: str) -> Response:
    return json_reply(Admitted(room.table.code, room.table.seat_of(key_of(token)), token))


@router.post("/tables", response_model=Admitted, openapi_extra=takes(messages.NEW_TABLE))
async def open_table(request: Request) -> Response:
    """Opens a table, with the sender as its host."""
    hall = services_of(request).hall
    new = await read_body(request, messages.NEW_TABLE)
    rules = read_rules({} if new.rules is None else new.rules)
    limits_of(request).openings.spend(address_of(request))
    return admitted(*await hall.new_table(new.name, rules, new.guided))


@router.post("/tables/{code}/seats", response_model=Admitted, openapi_extra=takes(messages.NEW_SEAT))
async def take_seat(visit: TableVisit, request: Request) -> Response:
    new = await read_body(request, messages.NEW_SEAT)
    limits_of(request).seats.spend(address_of(request))
    return admitted(visit.room, await visit.room.join(new.name))


@router.post("/tables/{code}/requests", response_model=Admitted, openapi_extra=takes(messages.SEAT_REQUEST))
async def request_seat(visit: TableVisit, request: Request) -> Response:
    """Asks the host for a bot's seat, or for a lost one. The token is a spectator's until it is granted."""
    wish = await read_body(request, messages.SEAT_REQUEST)
    limits_of(request).seats.spend(address_of(request))
    return admitted(visit.room, await visit.room.request_seat(wish.seat, wish.name))


@router.get("/tables/{code}", response_model=TableView)
async def get_view(visit: TableVisit, request: Request) -> Response:
    """The seat's view, or a spectator's without a token."""
    return json_reply(orjson.Fragment(visit.room.view(visit.key, translator(request))))


@router.post("/tables/{code}/commands", response_model=TableView, openapi_extra=takes(messages.COMMAND))
async def send_command(visit: TableVisit, request: Request) -> Response:
    """Replies once the command is stored. Sent again with the same id, it does nothing more."""
    limits_of(request).commands.spend(visit.key or address_of(request))
    await visit.room.send(visit.key, await read_body(request, messages.COMMAND))
    return await get_view(visit, request)


@router.get("/tables/{code}/record", response_model=Record)
async def get_record(visit: TableVisit) -> Response:
    """The current game's finished rounds."""
    table = visit.room.table
    return json_reply(
        record_of(table.game, table.names) if table.game else blank_record(table.rules, table.names)
    )


@router.get("/tables/{code}/sheet.{kind}", response_class=Response)
async def get_sheet(visit: TableVisit, request: Request, kind: SheetKind, paper: PaperQuery) -> Response:
    """The current game's score sheet."""
    table = visit.room.table
    return await sheet_file(
        request, sheet_of_game(table.started_game(), table.names), table.code, kind, paper
    )


@router.get("/tables/{code}/presence", response_model=PresenceView)
async def get_presence(visit: TableVisit) -> Response:
    return json_reply(visit.room.presence())


@router.get("/tables/{code}/links", response_model=Links)
async def get_links(visit: TableVisit, request: Request) -> Response:
    return json_reply(links_for(request, request.app.state.listening, visit.room.table.code, visit.token))


@router.get("/presets", response_model=list[Description])
async def get_presets(request: Request, players: int = 4, packs: int | None = None) -> Response:
    """Those that this many players can play. `packs` is given for a game with real cards."""
    require_players(players, packs)
    described = []
    for rules in PRESETS.values():
        with suppress(BadRules):  # One pack cannot deal `quick` to twelve.
            described.append(describe(rules, players, translator(request), packs))
    return json_reply(described)


@router.post("/descriptions", response_model=Description, openapi_extra=takes(messages.RULES_QUESTION))
async def describe_rules(request: Request) -> Response:
    """Rules in plain words, or the reason that this many players cannot play them."""
    question = await read_body(request, messages.RULES_QUESTION)
    rules = read_rules(question.rules, question.players, question.packs)
    return json_reply(describe(rules, question.players, translator(request), question.packs))
