"""The scorepad's HTTP routes. They follow a table's, with the pen's token in place of a seat's."""

from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

import orjson
from fastapi import APIRouter, Depends, Request, Response

from elevator.api import messages
from elevator.api.admissions import allow_opening
from elevator.api.downloads import PaperQuery, RulesQuery, SheetKind, in_file_worker, printed, sheet_file
from elevator.api.finding import find_pad
from elevator.api.limits import address_of, limits_of
from elevator.api.links import Links, links_for
from elevator.api.openapi import A_FILE, REFUSALS, takes
from elevator.api.replies import json_reply
from elevator.api.requests import Token, language_of, read_body, read_bytes, translator
from elevator.api.services import services_of
from elevator.api.views import pad_json
from elevator.eventlog.keys import key_if_any
from elevator.printing.card import card_of_sheet
from elevator.rules.errors import Refusal
from elevator.scorepad.service import LivePad
from elevator.scorepad.sheet import blank_sheet
from elevator.scorepad.view import PadView
from elevator.sheets.grids import MAX_BYTES
from elevator.sheets.upload import Preview, Understood, preview_of, understand
from elevator.wording.describe import Description, describe

router = APIRouter(prefix="/api/pads", responses=REFUSALS)


@dataclass(frozen=True)
class OpenedPad:
    code: str
    token: str
    """Whoever has it holds the pen, and can write on the scorepad."""
    warnings: list[str] = field(default_factory=list)


async def _pad(code: str, request: Request, token: Token) -> LivePad:
    pad = await find_pad(request, code, key_if_any(token))
    pad.check(key_if_any(token))
    return pad


_Pad = Annotated[LivePad, Depends(_pad)]


@router.post("", response_model=OpenedPad, openapi_extra=takes(messages.NEW_PAD))
async def open_pad(request: Request) -> Response:
    new = await read_body(request, messages.NEW_PAD)
    sheet = blank_sheet(new.names, new.rules, new.packs, new.dealer)
    allow_opening(request)
    return json_reply(OpenedPad(*await services_of(request).scorepads.new_pad(sheet, new.notes_trump)))


async def _upload(request: Request, rules: RulesQuery, corrections: str = "{}") -> Understood:
    asked, data = messages.CORRECTIONS.read(corrections), await read_bytes(request, MAX_BYTES)
    return await in_file_worker(request, partial(understand, data, rules, asked))


_Upload = Annotated[Understood, Depends(_upload)]


@router.post("/previews", response_model=Preview, openapi_extra=A_FILE)
async def preview_sheet(upload: _Upload, request: Request) -> Response:
    """What an import would make of a file. Nothing is stored."""
    return json_reply(preview_of(upload, translator(request)))


@router.post("/imports", response_model=OpenedPad, openapi_extra=A_FILE)
async def import_sheet(upload: _Upload, request: Request) -> Response:
    """Opens a scorepad from a file. `rules` are used only if the file has none of its own."""
    if isinstance(reading := upload.outcome, Refusal):
        raise reading
    warnings = [warning.translate(translator(request)) for warning in reading.warnings]
    allow_opening(request)
    return json_reply(
        OpenedPad(*await services_of(request).scorepads.new_pad(reading.sheet, False), warnings)
    )


@router.get("/{code}", response_model=PadView)
async def get_pad(pad: _Pad, request: Request, token: Token) -> Response:
    view = await pad.compute(partial(pad_json, pad.state, bool(token), translator(request)))
    return json_reply(orjson.Fragment(view))


@router.post("/{code}/commands", response_model=PadView, openapi_extra=takes(messages.PAD_COMMAND))
async def write(pad: _Pad, request: Request, token: Token) -> Response:
    """Replies once the command is stored. Sent again with the same id, it does nothing more."""
    limits_of(request).commands.spend(key_if_any(token) or address_of(request))
    await pad.send(key_if_any(token), await read_body(request, messages.PAD_COMMAND))
    return await get_pad(pad, request, token)


@router.post("/{code}/rematches", response_model=OpenedPad)
async def play_again(pad: _Pad, request: Request, token: Token) -> Response:
    """The next game's scorepad, with the same pen. Asking again gives the same one."""
    limits_of(request).openings.spend(address_of(request))
    code = await services_of(request).scorepads.play_again(pad, key_if_any(token))
    return json_reply(OpenedPad(code, token or ""))


@router.get("/{code}/rules", response_model=Description)
async def get_pad_rules(pad: _Pad, request: Request) -> Response:
    """The rules in words, with today's players and ladder."""
    sheet, translate = pad.state.sheet, translator(request)
    return json_reply(
        await pad.compute(lambda: describe(sheet.rules_now, sheet.players_now, translate, sheet.plans()))
    )


@router.get("/{code}/card.pdf", response_class=Response)
async def get_pad_card(pad: _Pad, request: Request, paper: PaperQuery) -> Response:
    """The folding rules card, with today's players and ladder."""
    return await printed(
        request, partial(card_of_sheet, pad.state.sheet, paper, language_of(request)), "rules"
    )


@router.get("/{code}/links", response_model=Links)
async def get_pad_links(pad: _Pad, request: Request, token: Token) -> Response:
    return json_reply(links_for(request, request.app.state.listening, pad.state.code, token, "p"))


@router.get("/{code}/sheet.{kind}", response_class=Response)
async def get_pad_sheet(pad: _Pad, request: Request, kind: SheetKind, paper: PaperQuery) -> Response:
    return await sheet_file(request, pad.state.sheet, pad.state.code, kind, paper)
