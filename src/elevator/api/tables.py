"""A table's routes that only a server has, which are for other devices."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from elevator.api.call import Caller
from elevator.api.openapi import REFUSALS, takes
from elevator.api.replies import json_reply
from elevator.handlers import messages
from elevator.handlers.tables import SeatToken, view_json
from elevator.rules.record import Record, blank_record, record_of
from elevator.tables.chat.messages import Message
from elevator.tables.view.fields import TableView

_COST_OF_A_REQUEST = 8
"""So one address cannot take up all the places in which requests wait."""

router = APIRouter(prefix="/api", responses=REFUSALS)


@dataclass(frozen=True)
class PushKey:
    key: str


@router.post("/tables/{code}/requests", response_model=SeatToken, openapi_extra=takes(messages.SEAT_REQUEST))
async def request_seat(call: Caller, code: str) -> Response:
    """Asks the host for a bot's seat, or for a lost one. The token is a spectator's until it is granted."""
    live, asked = await call.table(code), await call.body(messages.SEAT_REQUEST)
    call.spend("seats")
    call.knock(live.table.code, _COST_OF_A_REQUEST)
    await live.request_seat(call.token_request, asked.seat, asked.name)
    return json_reply(SeatToken.at(live, call.token_request))


@router.post("/tables/{code}/requests/withdraw", response_model=TableView)
async def withdraw_request(call: Caller, code: str) -> Response:
    """Withdraws the token's request for a seat, if it is still waiting."""
    live = await call.table(code)
    await live.withdraw_request(call.key)
    return json_reply(view_json(call, live))


@router.post("/tables/{code}/tokens", response_model=SeatToken)
async def replace_token(call: Caller, code: str) -> Response:
    """Gives the seat a new token, which takes it off every device that has the old one."""
    live = await call.find_table(code)
    call.spend("seats")
    if live.table.is_stranger(call.key):
        call.knock(live.table.code)
    await live.replace_token(call.token_request, call.key)
    return json_reply(SeatToken.at(live, call.token_request))


@router.get("/tables/{code}/record", response_model=Record)
async def get_record(call: Caller, code: str) -> Response:
    """The current game's finished rounds."""
    table = (await call.table(code)).table
    table.require_not_secret()
    return json_reply(
        record_of(table.game, table.names) if table.game else blank_record(table.settings.rules, table.names)
    )


@router.get("/tables/{code}/chat", response_model=list[Message])
async def get_chat(call: Caller, code: str) -> Response:
    """The latest messages, oldest first. Only a seat may read them."""
    return json_reply(await (await call.table(code)).messages(call.key))


@router.get("/push-key", response_model=PushKey)
async def get_push_key(call: Caller) -> Response:
    """The `applicationServerKey` that a browser subscribes with."""
    return json_reply(PushKey(await call.services.push.key.public()))
