"""The pages that people open."""

from contextlib import nullcontext, suppress

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from elevator.api.call import ServerCall
from elevator.api.requests import language_of, translator
from elevator.eventlog.errors import TooMany
from elevator.eventlog.keys import is_code
from elevator.rules.parsing import read_rules
from elevator.rules.presets import DEFAULT_PRESET, MIN_PLAYERS
from elevator.server.previews import preview_of
from elevator.server.templating import for_home, for_preset, templates_in
from elevator.wording.describe import describe

router = APIRouter(include_in_schema=False)


def page(request: Request, name: str, status: int = 200, /, **context: object) -> HTMLResponse:
    html = templates_in(language_of(request)).get_template(name).render(**context)
    return HTMLResponse(html, status, {"Cache-Control": "no-cache"})


@router.head("/")
@router.get("/")
async def home(request: Request) -> HTMLResponse:
    return page(request, "home.html", **for_home(translator(request)))


@router.get("/t/{code}")
async def table(request: Request, code: str) -> HTMLResponse:
    # The page shows its token later, so a seated player gets in even from an address that guessed too much.
    found = None
    with suppress(TooMany) if is_code(code.upper()) else nullcontext():
        found = (await ServerCall(request).find_table(code)).table
    origin = request.app.state.listening.public_url or str(request.base_url).rstrip("/")
    return page(
        request, "table.html", code=code.upper(), preview=preview_of(found, origin, translator(request))
    )


@router.get("/t/{code}/games/{number}")
async def replay(request: Request, code: str, number: int) -> HTMLResponse:
    found = (await ServerCall(request).find_table(code)).table
    found.numbered_game(number)  # This refuses a game that does not exist.
    return page(request, "replay.html", code=found.code, number=number)


@router.get("/games")
async def your_games(request: Request) -> HTMLResponse:
    return page(request, "games.html")


@router.get("/g/{code}")
async def group(request: Request, code: str) -> HTMLResponse:
    return page(request, "group.html", code=code.upper())


@router.get("/our-rules")
async def our_rules(request: Request) -> HTMLResponse:
    return page(request, "our_rules.html")


@router.get("/pad")
async def new_pad(request: Request) -> HTMLResponse:
    return page(request, "new_scorepad.html")


@router.get("/p/{code}")
async def pad(request: Request, code: str) -> HTMLResponse:
    with suppress(TooMany) if is_code(code.upper()) else nullcontext():
        await ServerCall(request).find_pad(code)
    return page(request, "scorepad.html", code=code.upper())


@router.get("/rules")
async def preset_rules(request: Request, preset: str = DEFAULT_PRESET) -> HTMLResponse:
    return page(request, "rules.html", **for_preset(read_rules(preset), translator(request)))


@router.get("/t/{code}/rules")
async def table_rules(request: Request, code: str) -> HTMLResponse:
    found = (await ServerCall(request).find_table(code)).table
    players = max(MIN_PLAYERS, len(found.seats))
    description = describe(
        found.game.rules if found.game else found.settings.rules, players, translator(request)
    )
    return page(request, "rules.html", description=description, players=players, presets=[], code=found.code)
