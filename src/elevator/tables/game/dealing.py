"""Where each kind of game gets its first dealer and its cards. Chance enters a table only here."""

from random import Random, SystemRandom

from elevator.results.header import GameKind
from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.presets import Rules
from elevator.tables.game import lesson


def new_game(rules: Rules, players: int, kind: GameKind = "online", date: str | None = None) -> Game:
    first_dealer = lesson.FIRST_DEALER if kind == "guided" else _chance(kind, date).randrange(players)
    return Game.start(rules, players, first_dealer)


def next_deal(game: Game, kind: GameKind = "online", date: str | None = None) -> Dealt:
    if kind == "guided":
        return game.deal(lesson.stacked_pack(game))
    chance, pack = _chance(kind, date), game.pack
    chance.randrange(game.players)  # A day's first draw is its dealer, and its cards come after that.
    return game.deal(chance.sample(pack, len(pack)))


def _chance(kind: GameKind, date: str | None) -> Random:
    return Random(f"deal of {date}") if kind == "daily" else SystemRandom()
