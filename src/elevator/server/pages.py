"""The pages that people open."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from elevator.api import cookies
from elevator.api.call import ServerCall
from elevator.api.own_computer import is_at_own_computer
from elevator.api.requests import language_of, translator
from elevator.api.services import services_of
from elevator.eventlog.errors import Forbidden, TooMany, Unavailable, UnknownCode
from elevator.eventlog.join_codes import is_short, join_code_of
from elevator.eventlog.keys import is_code
from elevator.rules.pack import fewest_players
from elevator.rules.parsing import read_rules
from elevator.rules.presets import DEFAULT_PRESET
from elevator.server.hosting.routes import own_hosting
from elevator.server.previews import Preview, challenge_preview, preview_of
from elevator.server.templating import for_home, for_preset, templates_in
from elevator.wording.describe import describe

T = TypeVar("T")


async def _stamp_person(request: Request) -> None:
    """With the stamp, a page can tell at once whether its browser's copy of the person is out of date."""
    if secret := cookies.secret_of(request):
        with suppress(Unavailable):
            request.state.person = await services_of(request).people.stamp(secret)


router = APIRouter(include_in_schema=False, dependencies=[Depends(_stamp_person)])


def page(request: Request, name: str, status: int = 200, /, **context: object) -> HTMLResponse:
    template = templates_in(language_of(request)).get_template(name)
    person = getattr(request.state, "person", None)
    html = template.render(person=person, is_borrowed=cookies.is_borrowed(request), **context)
    cookies.renew(request, reply := HTMLResponse(html, status, {"Cache-Control": "private, no-cache"}))
    return reply


async def _looked_up(code: str, finding: Awaitable[T]) -> tuple[T | None, int]:
    """What a link leads to, and its page's status.

    The page shows its token only later. So it is served even to an address that has guessed too much, for
    a short code that opens nothing without a token, and for an entry in a challenge.
    """
    try:
        return await finding, 200
    except (TooMany, Forbidden):
        if not is_code(code):
            raise
        return None, 200
    except UnknownCode:
        if not (is_code(code) and is_short(code)):
            raise
        return None, 404


@router.head("/")
@router.get("/")
async def home(request: Request) -> HTMLResponse:
    return page(
        request,
        "home.html",
        is_own_computer=is_at_own_computer(request, request.app.state.listening),
        **for_home(translator(request)),
    )


@router.get("/t/{code}")
async def table(request: Request, code: str) -> Response:
    code = code.upper()
    live, status = await _looked_up(code, ServerCall(request).find_table(code))
    if live and live.table.code != code:
        return RedirectResponse(f"/t/{live.table.code}")
    preview = preview_of(live.table if live else None, _origin_of(request), translator(request))
    return page(request, "table.html", status, code=code, join_code=join_code_of(code), preview=preview)


@router.get("/t/{code}/games/{number}")
async def replay(request: Request, code: str, number: int) -> HTMLResponse:
    live, status = await _looked_up(code.upper(), ServerCall(request).find_table(code))
    if live:
        live.table.numbered_game(number)  # This refuses a game that does not exist.
    return page(request, "replay.html", status, code=live.table.code if live else code.upper(), number=number)


@router.get("/host", dependencies=[Depends(own_hosting)])
async def hosting(request: Request) -> HTMLResponse:
    return page(request, "hosting.html")


@router.get("/me")
async def person(request: Request) -> HTMLResponse:
    return page(request, "person.html")


@router.get("/games")
async def your_games(request: Request) -> HTMLResponse:
    return page(request, "games.html")


@router.get("/g/{code}")
async def group(request: Request, code: str) -> HTMLResponse:
    return page(request, "group.html", code=code.upper())


@router.get("/n")
async def new_tournament(request: Request) -> HTMLResponse:
    return page(request, "new_tournament.html")


@router.get("/n/{code}")
async def tournament(request: Request, code: str) -> HTMLResponse:
    return page(request, "tournament.html", code=code.upper())


@router.get("/today")
async def todays_challenge(request: Request) -> HTMLResponse:
    return page(request, "challenge.html", code="", preview=_challenge_preview(request))


@router.get("/c")
async def new_challenge(request: Request) -> HTMLResponse:
    return page(request, "new_challenge.html")


@router.get("/c/{code}")
async def challenge(request: Request, code: str) -> HTMLResponse:
    return page(request, "challenge.html", code=code.upper(), preview=_challenge_preview(request))


def _challenge_preview(request: Request) -> Preview:
    return challenge_preview(_origin_of(request), translator(request))


def _origin_of(request: Request) -> str:
    return str(request.app.state.listening.public_url or request.base_url).rstrip("/")


@router.get("/puzzles")
async def puzzles(request: Request) -> HTMLResponse:
    return page(request, "puzzles.html")


@router.get("/progress")
async def progress(request: Request) -> HTMLResponse:
    return page(request, "progress.html")


@router.get("/our-rules")
async def our_rules(request: Request) -> HTMLResponse:
    return page(request, "our_rules.html")


@router.get("/pad")
async def new_pad(request: Request) -> HTMLResponse:
    return page(request, "new_scorepad.html")


@router.get("/p/{code}")
async def pad(request: Request, code: str) -> Response:
    code = code.upper()
    live, status = await _looked_up(code, ServerCall(request).find_pad(code))
    if live and live.state.code != code:
        return RedirectResponse(f"/p/{live.state.code}")
    return page(request, "scorepad.html", status, code=code, join_code=join_code_of(code))


@router.get("/rules")
async def preset_rules(request: Request, preset: str = DEFAULT_PRESET) -> HTMLResponse:
    return page(request, "rules.html", **for_preset(read_rules(preset), translator(request)))


@router.get("/t/{code}/rules")
async def table_rules(request: Request, code: str) -> HTMLResponse:
    found = (await ServerCall(request).find_table(code)).table
    rules = found.game.rules if found.game else found.settings.rules
    players = max(fewest_players(rules), len(found.seats))
    description = describe(rules, players, translator(request))
    return page(request, "rules.html", description=description, players=players, presets=[], code=found.code)
