"""Files to print or keep."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal, TypeVar

from fastapi import APIRouter, Depends, Query, Request, Response

from elevator.api.limits import address_of, limits_of
from elevator.api.openapi import REFUSALS
from elevator.api.requests import language_of
from elevator.api.services import services_of
from elevator.printing.card import rules_card
from elevator.printing.score_sheet import score_sheet
from elevator.printing.typeset import Paper, Printout, pdf_of
from elevator.rules.parsing import from_typed, read_rules, with_packs
from elevator.rules.presets import DEFAULT_PRESET, MIN_PLAYERS
from elevator.scorepad.sheet import Sheet, blank_sheet, numbered_names
from elevator.sheets.export import WRITERS, as_xlsx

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
    """The folding rules card: for 2 to 10 players, or for exactly so many `players`."""
    chosen = read_rules(
        with_packs(rules, packs), MIN_PLAYERS if players is None else players, real_cards=True
    )
    return await printed(request, partial(rules_card, chosen, paper, language_of(request), players), "rules")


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
    return await printed(
        request, partial(score_sheet, sheet, paper, language_of(request), bool(names)), "score-sheet"
    )


async def sheet_file(request: Request, sheet: Sheet, code: str, kind: SheetKind, paper: Paper) -> Response:
    if kind == "pdf":
        return await printed(request, partial(score_sheet, sheet, paper, language_of(request)), code)
    if kind == "xlsx":
        return file_reply(await in_file_worker(request, partial(as_xlsx, sheet)), code, kind)
    limits_of(request).files.spend(address_of(request))
    return file_reply(await services_of(request).node.compute(partial(WRITERS[kind], sheet)), code, kind)


async def printed(request: Request, lay_out: Callable[[], Printout], name: str) -> Response:
    return file_reply(await in_file_worker(request, partial(pdf_of, lay_out)), name, "pdf")


async def in_file_worker(request: Request, work: Callable[[], T]) -> T:
    limits_of(request).files.spend(address_of(request))
    return await services_of(request).files.run(work)


def file_reply(content: bytes, name: str, kind: str) -> Response:
    disposition = "inline" if kind == "pdf" else "attachment"
    headers = {
        "Content-Disposition": f'{disposition}; filename="elevator-{name}.{kind}"',
        "Cache-Control": "no-store",
    }
    return Response(content, headers=headers, media_type=_MEDIA_TYPES[kind])
