"""The routes of `api` that need no server, with the same paths, bodies and replies."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from urllib.parse import parse_qs

from pydantic_core import to_json

from elevator.api import messages
from elevator.api.archives import zipped
from elevator.eventlog.errors import Unavailable
from elevator.eventlog.keys import key_if_any, key_of
from elevator.history.archive import Archive
from elevator.offline.bots import Install, needs_a_server
from elevator.rules.errors import Refusal
from elevator.rules.parsing import from_typed, read_rules
from elevator.rules.presets import DEFAULT_PRESET
from elevator.rules.text import Text, Translate
from elevator.scorepad.service import LivePad, ScorepadService
from elevator.scorepad.sheet import Sheet, blank_sheet, sheet_of_game
from elevator.scorepad.view import view_of_pad
from elevator.sheets.export import WRITERS
from elevator.sheets.upload import Understood, preview_of, understand
from elevator.tables import records
from elevator.tables.events import Event
from elevator.tables.live_table import LiveTable
from elevator.tables.replay import replay_of
from elevator.tables.service import TableService
from elevator.tables.view import view_of
from elevator.wording.describe import describe
from elevator.wording.form import house_rules_form
from elevator.wording.questions import described, playable_presets


@dataclass(frozen=True)
class Services:
    tables: TableService
    scorepads: ScorepadService
    archive: Archive
    install: Install
    translate: Translate


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


class Request:
    def __init__(self, services: Services, address: str, body: bytes, token: str) -> None:
        self.services, self.translate = services, services.translate
        self.path, _, query = address.partition("?")
        self.query = parse_qs(query)
        self.body, self.token, self.key = body, token, key_if_any(token)

    def asked(self, name: str, default: str = "") -> str:
        return self.query.get(name, [default])[0]

    async def table(self, code: str) -> LiveTable:
        live = await self.services.tables.find(code)
        await live.arrive(self.key)
        return live

    async def pad(self, code: str) -> LivePad:
        pad = await self.services.scorepads.find(code)
        pad.check(self.key)
        return pad

    def view_of(self, log: LiveTable | LivePad) -> object:
        if isinstance(log, LiveTable):
            return view_of(log.table, self.key, self.translate)
        return view_of_pad(log.state, bool(self.key), self.translate)


Route = Callable[..., Awaitable[object]]
ROUTES: dict[str, Route] = {}


async def answer(request: Request) -> object:
    for pattern, route in ROUTES.items():
        if found := re.fullmatch(pattern, request.path):
            return await route(request, *found.groups())
    raise needs_a_server()


def _at(path: str) -> Callable[[Route], Route]:
    """Each `*` in the path is passed to the route."""
    return lambda route: ROUTES.setdefault(re.escape(path).replace(r"\*", "([^/]+)"), route)


@_at("presets")
async def _presets(request: Request) -> object:
    rules, packs = from_typed(request.asked("rules", DEFAULT_PRESET)), request.asked("packs")
    players = int(request.asked("players", "4"))
    return playable_presets(rules, players, int(packs) if packs else None, request.translate)


@_at("descriptions")
async def _description(request: Request) -> object:
    question = messages.RULES_QUESTION.read(request.body)
    return described(question.rules, question.players, question.packs, request.translate)


@_at("house-rules")
async def _house_rules(request: Request) -> object:
    return house_rules_form(request.translate)


def _seat_token(live: LiveTable, token: str) -> object:
    return {"code": live.table.code, "seat": live.table.seat_of(key_of(token)), "token": token}


@_at("tables")
async def _open_table(request: Request) -> object:
    new, tables = messages.NEW_TABLE.read(request.body), request.services.tables
    return _seat_token(
        *await tables.new_table(new.name, read_rules(new.rules), new.guided, request.translate)
    )


@_at("records")
async def _import_record(request: Request) -> object:
    async def read(key: str) -> list[Event]:
        return records.imported(request.body, key)

    return _seat_token(*await request.services.tables.imported_table(read))


@_at("tables/*")
async def _table_view(request: Request, code: str) -> object:
    return request.view_of(await request.table(code))


@_at("tables/*/seats")
async def _take_seat(request: Request, code: str) -> object:
    live = await request.table(code)
    return _seat_token(live, await live.join(messages.NEW_SEAT.read(request.body).name))


@_at("tables/*/commands")
async def _table_command(request: Request, code: str) -> object:
    live = await request.table(code)
    await live.send(request.key, messages.COMMAND.read(request.body), request.translate)
    return request.view_of(live)


@_at("tables/*/presence")
async def _presence(request: Request, code: str) -> object:
    return (await request.table(code)).presence(request.translate)


@_at("tables/*/sheet.*")
async def _table_sheet(request: Request, code: str, kind: str) -> object:
    table = (await request.table(code)).table
    return await _sheet_file(request, sheet_of_game(table.started_game(), table.names), table.code, kind)


@_at("tables/*/games/*")
async def _replay(request: Request, code: str, number: str) -> object:
    return replay_of(await (await request.table(code)).played(int(number)), request.translate)


@_at("tables/*/games/*/record.json")
async def _record(request: Request, code: str, number: str) -> object:
    played = await (await request.table(code)).played(int(number))
    return File(f"elevator-{code}-{number}.json", to_json(records.exported(played)))


@_at("pads")
async def _open_pad(request: Request) -> object:
    new = messages.NEW_PAD.read(request.body)
    sheet = blank_sheet(new.names, new.rules, new.packs, new.dealer)
    code, token = await request.services.scorepads.new_pad(sheet, new.notes_trump)
    return {"code": code, "token": token, "warnings": []}


async def _upload(request: Request) -> Understood:
    await _require_sheet_libraries(request)
    corrections = messages.CORRECTIONS.read(request.asked("corrections", "{}"))
    return understand(request.body, from_typed(request.asked("rules", DEFAULT_PRESET)), corrections)


@_at("pads/previews")
async def _preview(request: Request) -> object:
    return preview_of(await _upload(request), request.translate)


@_at("pads/imports")
async def _import_sheet(request: Request) -> object:
    if isinstance(reading := (await _upload(request)).outcome, Refusal):
        raise reading
    code, token = await request.services.scorepads.new_pad(reading.sheet, False)
    warnings = [warning.translate(request.translate) for warning in reading.warnings]
    return {"code": code, "token": token, "warnings": warnings}


@_at("pads/*")
async def _pad_view(request: Request, code: str) -> object:
    return request.view_of(await request.pad(code))


@_at("pads/*/commands")
async def _pad_command(request: Request, code: str) -> object:
    pad = await request.pad(code)
    await pad.send(request.key, messages.PAD_COMMAND.read(request.body))
    return request.view_of(pad)


@_at("pads/*/rematches")
async def _play_again(request: Request, code: str) -> object:
    following = await request.services.scorepads.play_again(await request.pad(code), request.key)
    return {"code": following, "token": request.token, "warnings": []}


@_at("pads/*/rules")
async def _pad_rules(request: Request, code: str) -> object:
    sheet = (await request.pad(code)).state.sheet
    return describe(sheet.rules_now, sheet.players_now, request.translate, sheet.plans())


@_at("pads/*/sheet.*")
async def _pad_sheet(request: Request, code: str, kind: str) -> object:
    pad = (await request.pad(code)).state
    return await _sheet_file(request, pad.sheet, pad.code, kind)


@_at("games")
async def _games(request: Request) -> object:
    games = await request.services.archive.summaries(request.query.get("code", []), _free)
    return sorted(games, key=lambda game: -game.at)


@_at("games.zip")
async def _export_games(request: Request) -> object:
    games = await request.services.archive.games(request.query.get("code", []), _free)
    return File("elevator-games.zip", zipped(games))


def _free(changes: int) -> None:
    """Reading one's own games is not limited."""


async def _sheet_file(request: Request, sheet: Sheet, code: str, kind: str) -> File:
    if kind not in WRITERS:
        raise needs_a_server()
    if kind == "xlsx":
        await _require_sheet_libraries(request)
    return File(f"elevator-{code}.{kind}", WRITERS[kind](sheet))


async def _require_sheet_libraries(request: Request) -> None:
    if not await request.services.install("sheets"):
        text = Text("That part of the app has not been downloaded yet. Connect, and try again.")
        raise Unavailable("not_downloaded", text)
