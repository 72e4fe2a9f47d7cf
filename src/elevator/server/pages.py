"""The pages that people open."""

from contextlib import nullcontext, suppress
from functools import cache, partial

import orjson
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from elevator.api.finding import find_pad, find_table
from elevator.api.requests import language_of, translator
from elevator.eventlog.errors import TooMany
from elevator.eventlog.keys import is_code
from elevator.rules.parsing import read_rules
from elevator.rules.presets import DEFAULT_PRESET, MAX_PLAYERS, MIN_PLAYERS, PRESETS
from elevator.rules.text import Translate
from elevator.server.assets import bundles
from elevator.wording import manual
from elevator.wording.describe import describe
from elevator.wording.languages import LANGUAGES, browser_catalogue, native_name, translations

_USUAL_PLAYERS = 4

router = APIRouter(include_in_schema=False)


@cache
def _templates(language: str) -> Environment:
    templates = Environment(
        loader=PackageLoader("elevator.server"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    templates.globals.update(
        _=translations(language).gettext,
        say=lambda *texts: " ".join(text.say(translations(language).gettext) for text in texts),
        manual=manual,
        as_json=lambda value: orjson.dumps(value).decode(),
        language=language,
        languages={each: native_name(each) for each in LANGUAGES},
        bundles=bundles(),
        catalogue=partial(browser_catalogue, language),
    )
    return templates


@cache
def _preset_titles(translate: Translate) -> dict[str, str]:
    return {name: describe(rules, _USUAL_PLAYERS, translate).title for name, rules in PRESETS.items()}


def page(request: Request, name: str, status: int = 200, **context: object) -> HTMLResponse:
    html = _templates(language_of(request)).get_template(name).render(**context)
    return HTMLResponse(html, status, {"Cache-Control": "no-cache"})


@router.head("/")
@router.get("/")
async def home(request: Request) -> HTMLResponse:
    presets = _preset_titles(translator(request))
    return page(request, "home.html", presets=presets, players=(MIN_PLAYERS, MAX_PLAYERS))


@router.get("/t/{code}")
async def table(request: Request, code: str) -> HTMLResponse:
    # The page shows its token later, so a seated player gets in even from an address that guessed too much.
    with suppress(TooMany) if is_code(code.upper()) else nullcontext():
        await find_table(request, code)
    return page(request, "table.html", code=code.upper())


@router.get("/t/{code}/games/{number}")
async def replay(request: Request, code: str, number: int) -> HTMLResponse:
    found = (await find_table(request, code)).table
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
        await find_pad(request, code)
    return page(request, "scorepad.html", code=code.upper())


@router.get("/rules")
async def preset_rules(request: Request, preset: str = DEFAULT_PRESET) -> HTMLResponse:
    translate = translator(request)
    return page(
        request,
        "rules.html",
        description=describe(read_rules(preset), _USUAL_PLAYERS, translate),
        players=_USUAL_PLAYERS,
        presets=[describe(rules, _USUAL_PLAYERS, translate) for rules in PRESETS.values()],
        code=None,
    )


@router.get("/t/{code}/rules")
async def table_rules(request: Request, code: str) -> HTMLResponse:
    found = (await find_table(request, code)).table
    players = max(MIN_PLAYERS, len(found.seats))
    description = describe(found.game.rules if found.game else found.rules, players, translator(request))
    return page(request, "rules.html", description=description, players=players, presets=[], code=found.code)
