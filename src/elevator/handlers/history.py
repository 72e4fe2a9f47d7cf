"""A device's past games, which it asks for by their codes, and saved games that it opens."""

from dataclasses import dataclass
from functools import partial

from elevator.handlers.archives import zipped
from elevator.handlers.call import Call, File, distinct
from elevator.handlers.routing import Routes
from elevator.history.summary import Summary
from elevator.tables.game.saved import MAX_BYTES, SavedGame, read_saved_game

routes = Routes()


@dataclass(frozen=True)
class OpenedGame:
    code: str
    seat: int | None = None
    token: str | None = None
    """The first person's, who is the host. Null if the sender already has the game."""
    tokens: tuple[str, ...] = ()
    """One for each person's seat, in order."""
    earlier_game: int | None = None
    """If the sender already has the game and its table has gone on to another, the game's number."""


@routes.get("/games", list[Summary])
async def get_games(call: Call, code: tuple[str, ...] = ()) -> list[Summary]:
    """The games of these tables and scorepads, the latest first. Unknown codes are left out."""
    return sorted(await call.summaries(code), key=lambda game: -game.at)


@routes.get("/games.zip", File)
async def export_games(call: Call, code: tuple[str, ...] = ()) -> File:
    """The games of these tables and scorepads, each as a CSV sheet and as JSON."""
    codes = await call.known_codes(distinct(code))
    call.spend("files")
    return File("games", "zip", await zipped(call, codes))


@routes.post("/records", OpenedGame, "file")
async def open_saved_game(call: Call, code: tuple[str, ...] = ()) -> OpenedGame:
    """Opens a saved game at a new table, unless one of the tables with these codes already has all of it."""
    data = await call.upload(MAX_BYTES)
    call.allow_opening()
    saved = await call.in_file_worker(partial(read_saved_game, data, call.services.node.clock.now()))
    if code and (known := await _among(await call.summaries(code), call, saved)):
        return known
    live, tokens = await call.services.tables.saved_table(call.token_request, saved)
    return OpenedGame(live.table.code, live.table.seating.host, tokens[0], tuple(tokens))


async def _among(games: list[Summary], call: Call, saved: SavedGame) -> OpenedGame | None:
    for game in games:
        if (
            game.id == saved.header.id
            and game.rounds_played >= saved.rounds_scored
            and game.kind != "scorepad"
        ):
            current = (await call.services.tables.find(game.code)).table.current
            is_current = current is not None and current.number == game.number
            return OpenedGame(game.code, earlier_game=None if is_current else game.number)
    return None
