"""The first events of a new table: a lobby, the guided game, or the deal of the day."""

from datetime import UTC, date, datetime

from elevator.bots.levels import DEFAULT_LEVEL
from elevator.coach.answers import PAR_OPPONENT
from elevator.rules.errors import Malformed
from elevator.rules.names import read_name
from elevator.rules.parsing import read_rules
from elevator.rules.presets import DEFAULT_PRESET, PRESETS, Rules
from elevator.rules.text import Text, Translate
from elevator.tables.events import Event
from elevator.tables.game import lesson
from elevator.tables.game.decide import begin
from elevator.tables.seating.events import PeopleExpected, SeatAdded
from elevator.tables.seating.faces import new_bot
from elevator.tables.seating.seats import Seat
from elevator.tables.settings.state import RulesChosen, WaitingChosen

SEAT_OF_THE_DAY = 0
_PLAYERS_OF_THE_DAY = 4
_RULES_OF_THE_DAY = read_rules({"ladder": [8]})


def lobby(name: str, key: str, rules: Rules) -> list[Event]:
    return [RulesChosen(rules), SeatAdded(read_name(name, ()), key, None)]


def regular_game(name: str, key: str, rules: Rules, expected: tuple[str, ...], waits: bool) -> list[Event]:
    return [*lobby(name, key, rules), PeopleExpected(expected), WaitingChosen(waits)]


def guided_game(name: str, key: str, rules: Rules, translate: Translate) -> list[Event]:
    bots = _bots_beside(name, lesson.PLAYERS, DEFAULT_LEVEL, translate)
    return [*lobby(name, key, rules), *bots, *begin(lesson.RULES, lesson.PLAYERS, "guided")]


def deal_of_the_day(name: str, key: str, day: date, now: float, translate: Translate) -> list[Event]:
    """The day is the player's own, which can be the server's yesterday or tomorrow."""
    if abs((day - datetime.fromtimestamp(now, UTC).date()).days) > 1:
        raise Malformed("bad_day", Text("{day} is not today. Check this device’s date.", day=str(day)))
    return [
        *lobby(name, key, PRESETS[DEFAULT_PRESET]),
        *_bots_beside(name, _PLAYERS_OF_THE_DAY, PAR_OPPONENT, translate),
        *begin(_RULES_OF_THE_DAY, _PLAYERS_OF_THE_DAY, "daily", str(day)),
    ]


def _bots_beside(person: str, players: int, level: str, translate: Translate) -> list[Event]:
    seats = [Seat(person, None, None)]
    while len(seats) < players:
        name, face = new_bot(seats, translate)
        seats.append(Seat(name, None, level, face=face))
    return [SeatAdded(bot.name, None, level, face=bot.face) for bot in seats[1:]]
