"""Files to print or keep."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter, Depends, Query, Request, Response

from elevator.api.limits import address_of, limits_of
from elevator.api.openapi import REFUSALS
from elevator.api.requests import language_of
from elevator.eventlog.errors import Unavailable
from elevator.printing.card import rules_card
from elevator.printing.score_sheet import score_sheet
from elevator.printing.typeset import Paper, Printout
from elevator.rules.parsing import from_typed, read_rules, with_packs
from elevator.rules.presets import DEFAULT_PRESET, MIN_PLAYERS
from elevator.rules.text import Text
from elevator.sheets.export import WRITERS
from elevator.sheets.sheet import Sheet, blank_sheet, numbered_names

T = TypeVar("T")
SheetKind = Literal["csv", "xlsx", "json", "pdf"]

_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
    "pdf": "application/pdf",
    "zip": "application/zip",
}
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH")
LONGEST_QUEUE = 30
_FILE_QUEUE = asyncio.Semaphore(LONGEST_QUEUE)
_FILE_WORKER = ThreadPoolExecutor(1, thread_name_prefix="files")

router = APIRouter(prefix="/print", responses=REFUSALS)


async def _paper(request: Request, paper: Paper | None = None) -> Paper:
    first_language = request.headers.get("accept-language", "").partition(",")[0].partition(";")[0]
    return paper or ("letter" if first_language.partition("-")[2].upper() in _LETTER_COUNTRIES else "a4")


async def _rules(rules: str = DEFAULT_PRESET) -> object:
    return from_typed(rules)


PaperQuery = Annotated[Paper, Depends(_paper)]
RulesQuery = Annotated[object, Depends(_rules)]


@router.get("/card.pdf", response_class=Response)
async def card(
    request: Request,
    rules: RulesQuery,
    paper: PaperQuery,
    players: int | None = None,
    packs: int | None = None,
) -> Response:
    """The folding rules card: for 3 to 7 players, or for exactly so many `players`."""
    chosen = read_rules(
        with_packs(rules, packs), MIN_PLAYERS if players is None else players, real_cards=True
    )
    return await _printed(request, rules_card(chosen, paper, language_of(request), players), "rules")


@router.get("/sheet.pdf", response_class=Response)
async def blank(
    request: Request,
    rules: RulesQuery,
    paper: PaperQuery,
    names: Annotated[list[str] | None, Query(alias="name")] = None,
    players: int = 4,
    packs: int | None = None,
    dealer: int | None = None,
) -> Response:
    """A blank score sheet, for these names or else for so many players."""
    sheet = blank_sheet(names or numbered_names(players), rules, packs, dealer)
    return await _printed(
        request, score_sheet(sheet, paper, language_of(request), bool(names)), "score-sheet"
    )


async def sheet_file(request: Request, sheet: Sheet, code: str, kind: SheetKind, paper: Paper) -> Response:
    if kind == "pdf":
        return await _printed(request, score_sheet(sheet, paper, language_of(request)), code)
    return await made_file(request, lambda: WRITERS[kind](sheet), code, kind)


async def _printed(request: Request, printout: Printout, name: str) -> Response:
    return await made_file(request, printout.pdf, name, "pdf")


async def in_file_worker(request: Request, work: Callable[[], T]) -> T:
    """Files are made and read one at a time, so that many of them at once cannot slow the tables."""
    limits_of(request).files.spend(address_of(request))
    if _FILE_QUEUE.locked():
        text = Text("{most} files are already waiting. Try again in a moment.", most=LONGEST_QUEUE)
        raise Unavailable("unavailable", text)
    async with _FILE_QUEUE:
        try:
            return await asyncio.wrap_future(_FILE_WORKER.submit(work))
        except OSError as error:  # A workbook is made through temporary files, which need room on the disk.
            text = Text("The server cannot make this file just now: {cause}.", cause=error.strerror)
            raise Unavailable("unavailable", text) from error


async def made_file(request: Request, make: Callable[[], bytes], name: str, kind: str) -> Response:
    content, disposition = await in_file_worker(request, make), "inline" if kind == "pdf" else "attachment"
    headers = {
        "Content-Disposition": f'{disposition}; filename="elevator-{name}.{kind}"',
        "Cache-Control": "no-store",
    }
    return Response(content, headers=headers, media_type=_MEDIA_TYPES[kind])
