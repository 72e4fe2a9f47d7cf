"""Starts games, deals and makes moves. The first dealer is drawn and the pack is shuffled here."""

import secrets

from elevator.rules.errors import Refusal
from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.moves import Move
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
    begun = _begin(Game.start(table.rules, players, secrets.randbelow(players)), guided=False)
    # With a recap, a table can be opened without reading the games before this one.
    return [table.recap(), *begun] if table.games_started else begun


def start_lesson() -> list[ev.Event]:
    return _begin(Game.start(lesson.RULES, lesson.PLAYERS, lesson.FIRST_DEALER), guided=True)


def _begin(game: Game, guided: bool) -> list[ev.Event]:
    return [ev.GameStarted(game.rules, game.ladder, game.first_dealer, guided), deal(game, guided)]


def shorten(table: Table, sender: int, ladder: tuple[int, ...]) -> list[ev.Event]:
    game = _unfinished(table)
    to_come = iter(game.ladder[game.number :])
    keeps_the_dealt = ladder[: game.number] == game.ladder[: game.number]
    if not keeps_the_dealt or not all(cards in to_come for cards in ladder[game.number :]):
        text = Text(
            "A shorter ladder keeps every round that has been dealt, and leaves out some of the rest."
        )
        raise Refusal("bad_ladder", text)
    return (
        [] if ladder == game.ladder else [ev.LadderShortened(sender, ladder, len(ladder) == len(game.sheet))]
    )


def end(table: Table, sender: int) -> list[ev.Event]:
    game = _unfinished(table)
    return [ev.LadderShortened(sender, game.ladder[: len(game.sheet)], ends_now=True)]


def _unfinished(table: Table) -> Game:
    if table.phase == "finished":
        raise Refusal("game_over", Text("The game is over."))
    return table.started_game()


def deal(game: Game, guided: bool) -> Dealt:
    pack = game.pack
    return game.deal(lesson.stacked_pack(game) if guided else secrets.SystemRandom().sample(pack, len(pack)))


def move(table: Table, seat: int, turn: str, move: Move) -> list[ev.Event]:
    game = table.started_game()
    if turn != table.turn and not game.finished:
        raise Refusal("stale_turn", Text("That move came too late: the game has moved on."))
    fact = game.judge(seat, move)
    if table.guided and (refusal := lesson.why_not(game, move)):
        raise refusal
    return [fact]
