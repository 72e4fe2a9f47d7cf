"""A table's HTTP routes. They are for programs, and for browsers that cannot keep a WebSocket open."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

import orjson
from fastapi import APIRouter, Depends, Request, Response

from elevator.api import messages
from elevator.api.admissions import allow_opening
from elevator.api.downloads import PaperQuery, SheetKind, in_file_worker, sheet_file
from elevator.api.finding import find_table
from elevator.api.limits import address_of, limits_of
from elevator.api.links import Links, links_to
from elevator.api.openapi import A_FILE, REFUSALS, takes
from elevator.api.replies import SeatToken, json_reply
from elevator.api.requests import Token, read_body, read_bytes, translator
from elevator.api.services import services_of
from elevator.api.views import table_json
from elevator.eventlog.keys import key_if_any, key_of
from elevator.rules.parsing import read_rules
from elevator.rules.record import Record, blank_record, record_of
from elevator.scorepad.sheet import sheet_of_game
from elevator.tables import records
from elevator.tables.chat import Message
from elevator.tables.live_table import LiveTable
from elevator.tables.presence import PresenceView
from elevator.tables.view import TableView

router = APIRouter(prefix="/api", responses=REFUSALS)


@dataclass(frozen=True)
class Visit:
    """A request's table and seat."""

    live: LiveTable
    token: str | None
    key: str | None


@dataclass(frozen=True)
class PushKey:
    key: str


async def _visit(code: str, request: Request, token: Token) -> Visit:
    key = key_if_any(token)
    live = await find_table(request, code, key)
    await live.arrive(key)
    return Visit(live, token, key)


TableVisit = Annotated[Visit, Depends(_visit)]


def seat_token(live: LiveTable, token: str) -> Response:
    return json_reply(SeatToken(live.table.code, live.table.seat_of(key_of(token)), token))


@router.post("/tables", response_model=SeatToken, openapi_extra=takes(messages.NEW_TABLE))
async def open_table(request: Request) -> Response:
    """Opens a table, with the sender as its host."""
    new = await read_body(request, messages.NEW_TABLE)
    rules = read_rules({} if new.rules is None else new.rules)
    allow_opening(request)
    tables = services_of(request).tables
    return seat_token(*await tables.new_table(new.name, rules, new.guided, translator(request)))


@router.post("/daily-tables", response_model=SeatToken, openapi_extra=takes(messages.NEW_DAILY_TABLE))
async def open_daily_table(request: Request) -> Response:
    """Deals the sender the deal of the day, which is the same for everybody."""
    new = await read_body(request, messages.NEW_DAILY_TABLE)
    allow_opening(request)
    return seat_token(*await services_of(request).tables.daily_table(new.name, new.day, translator(request)))


@router.post("/records", response_model=SeatToken, openapi_extra=A_FILE)
async def import_record(request: Request) -> Response:
    """Opens a game record as a finished table, which can be reviewed and added to a group."""
    data = await read_bytes(request, records.MAX_BYTES)
    allow_opening(request)
    return seat_token(
        *await services_of(request).tables.imported_table(
            lambda key: in_file_worker(request, partial(records.imported, data, key))
        )
    )


@router.post("/tables/{code}/seats", response_model=SeatToken, openapi_extra=takes(messages.NEW_SEAT))
async def take_seat(visit: TableVisit, request: Request) -> Response:
    new = await read_body(request, messages.NEW_SEAT)
    limits_of(request).seats.spend(address_of(request))
    return seat_token(visit.live, await visit.live.join(new.name))


@router.post("/tables/{code}/requests", response_model=SeatToken, openapi_extra=takes(messages.SEAT_REQUEST))
async def request_seat(visit: TableVisit, request: Request) -> Response:
    """Asks the host for a bot's seat, or for a lost one. The token is a spectator's until it is granted."""
    asked = await read_body(request, messages.SEAT_REQUEST)
    limits_of(request).seats.spend(address_of(request))
    return seat_token(visit.live, await visit.live.request_seat(asked.seat, asked.name))


@router.post("/tables/{code}/requests/withdraw", response_model=TableView)
async def withdraw_request(visit: TableVisit, request: Request) -> Response:
    """Withdraws the token's request for a seat, if it is still waiting."""
    await visit.live.withdraw_request(visit.key)
    return await get_view(visit, request)


@router.post("/tables/{code}/tokens", response_model=SeatToken)
async def replace_token(visit: TableVisit, request: Request) -> Response:
    """Gives the seat a new token, which takes it off every device that has the old one."""
    limits_of(request).seats.spend(address_of(request))
    return seat_token(visit.live, await visit.live.replace_token(visit.key))


@router.get("/tables/{code}", response_model=TableView)
async def get_view(visit: TableVisit, request: Request) -> Response:
    """The seat's view, or a spectator's without a token."""
    return json_reply(orjson.Fragment(table_json(visit.live.table, visit.key, translator(request))))


@router.post("/tables/{code}/commands", response_model=TableView, openapi_extra=takes(messages.COMMAND))
async def send_command(visit: TableVisit, request: Request) -> Response:
    """Replies once the command is stored. Sent again with the same id, it does nothing more."""
    limits_of(request).commands.spend(visit.key or address_of(request))
    await visit.live.send(visit.key, await read_body(request, messages.COMMAND), translator(request))
    return await get_view(visit, request)


@router.get("/tables/{code}/record", response_model=Record)
async def get_record(visit: TableVisit) -> Response:
    """The current game's finished rounds."""
    table = visit.live.table
    return json_reply(
        record_of(table.game, table.names) if table.game else blank_record(table.rules, table.names)
    )


@router.get("/tables/{code}/sheet.{kind}", response_class=Response)
async def get_sheet(visit: TableVisit, request: Request, kind: SheetKind, paper: PaperQuery) -> Response:
    """The current game's score sheet."""
    table = visit.live.table
    return await sheet_file(
        request, sheet_of_game(table.started_game(), table.names), table.code, kind, paper
    )


@router.get("/tables/{code}/chat", response_model=list[Message])
async def get_chat(visit: TableVisit) -> Response:
    """The latest messages, oldest first. Only a seat may read them."""
    return json_reply(visit.live.messages(visit.key))


@router.get("/push-key", response_model=PushKey)
async def get_push_key(request: Request) -> Response:
    """The `applicationServerKey` that a browser subscribes with."""
    return json_reply(PushKey(await services_of(request).push.key.public()))


@router.get("/tables/{code}/presence", response_model=PresenceView)
async def get_presence(visit: TableVisit, request: Request) -> Response:
    return json_reply(visit.live.presence(translator(request)))


@router.get("/tables/{code}/links", response_model=Links)
async def get_links(visit: TableVisit, request: Request, moving: bool = False) -> Response:
    """With `moving`, the page that the seat's link opens takes the seat off every other device."""
    path, name = f"/t/{visit.live.table.code}", "move" if moving else "seat"
    return json_reply(links_to(request, request.app.state.listening, path, visit.token, name))
