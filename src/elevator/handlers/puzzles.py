"""The puzzles that ship with the package. Nothing is stored, unless somebody plays on."""

from dataclasses import dataclass

from elevator.handlers import messages
from elevator.handlers.call import Call
from elevator.handlers.routing import Routes
from elevator.handlers.tables import SeatToken
from elevator.puzzles.pack import Difficulty, numbered
from elevator.puzzles.showing import (
    SOLVER,
    PuzzleView,
    Verdict,
    require_legal,
    table_for,
    verdict_on,
    view_at,
)
from elevator.puzzles.themes import THEMES, Theme
from elevator.rules.text import Text
from elevator.tables.game.practice import with_move

routes = Routes()
_PUZZLE = "/puzzles/{theme}/{difficulty}/{number}"


@dataclass(frozen=True)
class ThemeView:
    name: Theme
    title: str
    idea: str


@routes.get("/puzzles", list[ThemeView])
async def get_themes(call: Call) -> list[ThemeView]:
    return [
        ThemeView(name, each.title.translate(call.translate), each.idea.translate(call.translate))
        for name, each in THEMES.items()
    ]


@routes.get(_PUZZLE, PuzzleView)
async def get_puzzle(call: Call, theme: Theme, difficulty: Difficulty, number: int) -> PuzzleView:
    """Any number from 0 up has a puzzle."""
    name = Text("You").translate(call.translate)
    return view_at(
        table_for(numbered(theme, difficulty, number), name, SOLVER, call.translate), call.translate
    )


@routes.post(f"{_PUZZLE}/answers", Verdict, messages.ANSWER)
async def answer_puzzle(call: Call, theme: Theme, difficulty: Difficulty, number: int) -> Verdict:
    puzzle, move = numbered(theme, difficulty, number), (await call.body(messages.ANSWER)).move
    require_legal(position := puzzle.position, move)
    return verdict_on(position, move, puzzle.grade(move), call.translate)


@routes.post(f"{_PUZZLE}/tables", SeatToken, messages.PLAY_ON)
async def play_on(call: Call, theme: Theme, difficulty: Difficulty, number: int) -> SeatToken:
    """Opens a table at the puzzle's position, once the sender's move has been made."""
    asked, request = await call.body(messages.PLAY_ON), call.token_request
    opening = table_for(numbered(theme, difficulty, number), asked.name, request.key, call.translate)
    events = with_move(opening, asked.move)
    call.allow_opening()
    return SeatToken.at(await call.services.tables.create(events, request), request)
