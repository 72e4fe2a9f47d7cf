"""The first events of a new table: a lobby, the guided game, or the deal of the day."""

from datetime import UTC, date, datetime
from random import Random

from elevator.bots.levels import DEFAULT_LEVEL
from elevator.coach.answers import PAR_OPPONENT
from elevator.rules.errors import Malformed
from elevator.rules.game import Game
from elevator.rules.names import read_name
from elevator.rules.parsing import read_rules
from elevator.rules.presets import DEFAULT_PRESET, PRESETS, Rules
from elevator.rules.text import Text, Translate
from elevator.tables import events as ev
from elevator.tables import lesson, play
from elevator.tables.faces import new_bot
from elevator.tables.seats import Seat

SEAT_OF_THE_DAY = 0
_PLAYERS_OF_THE_DAY = 4
_RULES_OF_THE_DAY = read_rules({"ladder": [8]})


def lobby(name: str, key: str, rules: Rules) -> list[ev.Event]:
    return [ev.RulesChosen(rules), ev.SeatAdded(read_name(name, ()), key, None)]


def guided_game(name: str, key: str, rules: Rules, translate: Translate) -> list[ev.Event]:
    bots = _bots_beside(name, lesson.PLAYERS, DEFAULT_LEVEL, translate)
    return [*lobby(name, key, rules), *bots, *play.start_lesson()]


def deal_of_the_day(name: str, key: str, day: date, now: float, translate: Translate) -> list[ev.Event]:
    """The day is the player's own, which can be the server's yesterday or tomorrow."""
    if abs((day - datetime.fromtimestamp(now, UTC).date()).days) > 1:
        raise Malformed("bad_day", Text("{day} is not today. Check this device’s date.", day=str(day)))
    rng = Random(f"deal of {day}")
    game = Game.start(_RULES_OF_THE_DAY, _PLAYERS_OF_THE_DAY, rng.randrange(_PLAYERS_OF_THE_DAY))
    return [
        *lobby(name, key, PRESETS[DEFAULT_PRESET]),
        *_bots_beside(name, game.players, PAR_OPPONENT, translate),
        ev.GameStarted(game.rules, game.ladder, game.first_dealer, guided=False, practice=True, day=str(day)),
        game.deal(rng.sample(game.pack, len(game.pack))),
    ]


def _bots_beside(person: str, players: int, level: str, translate: Translate) -> list[ev.Event]:
    seats = [Seat(person, None, None)]
    while len(seats) < players:
        name, face = new_bot(seats, translate)
        seats.append(Seat(name, None, level, face=face))
    return [ev.SeatAdded(bot.name, None, level, face=bot.face) for bot in seats[1:]]
