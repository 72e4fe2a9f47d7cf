"""Starting games, dealing and moving: where a table meets the rules, and where chance comes in."""

import secrets
from collections.abc import Sequence

from elevator.rules.cards import Card
from elevator.rules.errors import Refusal
from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.legality import Move
from elevator.rules.presets import MIN_PLAYERS
from elevator.rules.text import Text
from elevator.tables import events as ev
from elevator.tables import lesson
from elevator.tables.table import Table


def start(table: Table) -> list[ev.Event]:
    players = len(table.seats)
    if table.phase not in ("lobby", "finished"):
        raise Refusal("game_started", Text("The game has already started."))
    if players < MIN_PLAYERS:
        raise Refusal(
            "too_few_players",
            Text("A game needs at least {least} players. Invite somebody, or add a bot.", least=MIN_PLAYERS),
        )
    return _begin(Game.start(table.rules, players, secrets.randbelow(players)), guided=False)


def start_lesson() -> list[ev.Event]:
    return _begin(Game.start(lesson.RULES, lesson.PLAYERS, lesson.FIRST_DEALER), guided=True)


def _begin(game: Game, guided: bool) -> list[ev.Event]:
    return [ev.GameStarted(game.rules, game.ladder, game.first_dealer, guided), deal(game, guided)]


def deal(game: Game, guided: bool) -> Dealt:
    return game.deal(lesson.stacked_pack(game) if guided else _shuffled(game.pack))


def _shuffled(pack: Sequence[Card]) -> list[Card]:
    """Sorted by 128 random bits a card, all drawn at once: `shuffle` would ask the system for each."""
    lots = secrets.token_bytes(16 * len(pack))
    return [card for _, card in sorted((lots[16 * n : 16 * n + 16], card) for n, card in enumerate(pack))]


def move(table: Table, seat: int, turn: str, move: Move) -> list[ev.Event]:
    game = table.started_game()
    if turn != table.turn and not game.finished:
        raise Refusal("stale_turn", Text("That move came too late: the game has moved on."))
    fact = game.judge(seat, move)
    if table.guided and (refusal := lesson.why_not(game, move)):
        raise refusal
    return [fact]
