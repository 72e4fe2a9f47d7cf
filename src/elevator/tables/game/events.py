"""What can happen in a game, besides its deals and moves. These are stored, so their fields are a format."""

from dataclasses import dataclass
from typing import Literal

from elevator.results.header import GameHeader, GameKind
from elevator.results.tenure import SeatTenure
from elevator.rules.facts import Fact
from elevator.rules.moves import Move
from elevator.rules.presets import Rules
from elevator.tables.game.fixed import DealsFixed


@dataclass(frozen=True, slots=True)
class Retried:
    """The move of another game that a practice game starts from, and how that round really went."""

    code: str
    game: int
    round: int
    step: int
    seat: int
    move: Move
    bid: int
    took: int
    points: int


@dataclass(frozen=True, slots=True)
class GameBegun:
    rules: Rules
    ladder: tuple[int, ...]
    first_dealer: int
    kind: GameKind = "online"
    date: str | None = None
    """The date of a day's challenge. Any other game is dated by its change."""
    retried: Retried | None = None
    type: Literal["game_begun"] = "game_begun"


@dataclass(frozen=True, slots=True)
class SavedGameOpened:
    """A game begins where its file leaves off."""

    rules: Rules
    ladder: tuple[int, ...]
    first_dealer: int
    header: GameHeader
    facts: tuple[Fact, ...]
    tenures: tuple[tuple[SeatTenure, ...], ...]
    hints_taken: tuple[int, ...]
    type: Literal["saved_game_opened"] = "saved_game_opened"


@dataclass(frozen=True, slots=True)
class LobbyReopened:
    type: Literal["lobby_reopened"] = "lobby_reopened"


@dataclass(frozen=True, slots=True)
class LadderShortened:
    seat: int
    ladder: tuple[int, ...]
    ends_now: bool
    """Whether the ladder now holds only the rounds that are scored."""
    type: Literal["ladder_shortened"] = "ladder_shortened"


@dataclass(frozen=True, slots=True)
class TakenBack:
    """The round in play goes back to when `moves` of its moves had been made."""

    moves: int
    type: Literal["taken_back"] = "taken_back"


@dataclass(frozen=True, slots=True)
class Hurried:
    type: Literal["hurried"] = "hurried"


@dataclass(frozen=True, slots=True)
class HintTaken:
    seat: int
    type: Literal["hint_taken"] = "hint_taken"


@dataclass(frozen=True, slots=True)
class TimeRanOut:
    seat: int
    type: Literal["time_ran_out"] = "time_ran_out"


EventInGame = Fact | DealsFixed | LadderShortened | TakenBack | Hurried | HintTaken | TimeRanOut
GameEvent = GameBegun | SavedGameOpened | LobbyReopened | EventInGame
