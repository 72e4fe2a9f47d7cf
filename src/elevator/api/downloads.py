"""Files to print. Only a server can make a PDF."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from elevator.api.call import Caller, ServerCall
from elevator.api.openapi import REFUSALS
from elevator.api.replies import file_reply
from elevator.api.requests import language_of
from elevator.handlers.call import File
from elevator.printing.card import card_of_sheet, rules_card
from elevator.printing.score_sheet import score_sheet
from elevator.printing.typeset import Paper, Printout, pdf_of
from elevator.rules.parsing import from_typed, read_rules
from elevator.rules.presets import DEFAULT_PRESET
from elevator.scorepad.sheet import blank_sheet, numbered_names, sheet_of_game

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH")

router = APIRouter(responses=REFUSALS, default_response_class=Response)


async def _paper(request: Request, paper: Paper | None = None) -> Paper:
    first_language = request.headers.get("accept-language", "").partition(",")[0].partition(";")[0]
    return paper or ("letter" if first_language.partition("-")[2].upper() in _LETTER_COUNTRIES else "a4")


_LONGEST_TITLE = 40
ChosenPaper = Annotated[Paper, Depends(_paper)]


@router.get("/print/card.pdf")
async def card(
    call: Caller,
    paper: ChosenPaper,
    rules: str = DEFAULT_PRESET,
    players: int | None = None,
    title: Annotated[str, Query(max_length=_LONGEST_TITLE)] = "",
) -> Response:
    """The folding rules card: for 2 to 10 players, or for exactly so many `players`."""
    chosen = read_rules(from_typed(rules), players, real_cards=True)
    return await printed(
        call,
        partial(rules_card, chosen, paper, language_of(call.client), players, title=" ".join(title.split())),
        "rules",
    )


@router.get("/print/sheet.pdf")
async def blank(
    call: Caller,
    paper: ChosenPaper,
    rules: str = DEFAULT_PRESET,
    names: Annotated[list[str] | None, Query(alias="name")] = None,
    players: int = 4,
    dealer: int | None = None,
) -> Response:
    """A blank score sheet, for these names or else for so many players."""
    sheet = blank_sheet(names or numbered_names(players), from_typed(rules), dealer)
    lay_out = partial(score_sheet, sheet, paper, language_of(call.client), bool(names))
    return await printed(call, lay_out, "score-sheet")


@router.get("/api/tables/{code}/sheet.pdf")
async def print_table_sheet(call: Caller, code: str, paper: ChosenPaper) -> Response:
    """The current game's score sheet."""
    table = (await call.table(code)).table
    sheet = sheet_of_game(table.started().game, table.names)
    return await printed(call, partial(score_sheet, sheet, paper, language_of(call.client)), table.code)


@router.get("/api/pads/{code}/sheet.pdf")
async def print_pad_sheet(call: Caller, code: str, paper: ChosenPaper) -> Response:
    pad = (await call.pad(code)).state
    return await printed(call, partial(score_sheet, pad.sheet, paper, language_of(call.client)), pad.code)


@router.get("/api/pads/{code}/card.pdf")
async def print_pad_card(call: Caller, code: str, paper: ChosenPaper) -> Response:
    """The folding rules card, with today's players and ladder."""
    sheet = (await call.pad(code)).state.sheet
    return await printed(call, partial(card_of_sheet, sheet, paper, language_of(call.client)), "rules")


async def printed(call: ServerCall, lay_out: Callable[[], Printout], name: str) -> Response:
    return file_reply(File(name, "pdf", await call.in_file_worker(partial(pdf_of, lay_out))))
