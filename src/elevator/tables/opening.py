"""The first events of a new table: a lobby, the guided game, or an entry in a challenge."""

from collections.abc import Sequence

from elevator.bots.levels import DEFAULT_LEVEL
from elevator.rules.names import read_name
from elevator.rules.presets import Rules
from elevator.rules.text import Translate
from elevator.tables.events import Event
from elevator.tables.game import lesson
from elevator.tables.game.decide import begin
from elevator.tables.game.events import GameBegun
from elevator.tables.game.fixed import DealsFixed
from elevator.tables.seating.events import HostNamed, PeopleExpected, SeatAdded
from elevator.tables.seating.faces import face_for, new_bot
from elevator.tables.seating.seats import Seat
from elevator.tables.settings.state import HintsChosen, RulesChosen, WaitingChosen


def lobby(name: str, key: str, rules: Rules) -> list[Event]:
    return [RulesChosen(rules), SeatAdded(read_name(name, ()), key, None)]


def regular_game(name: str, key: str, rules: Rules, expected: tuple[str, ...], waits: bool) -> list[Event]:
    return [*lobby(name, key, rules), PeopleExpected(expected), WaitingChosen(waits)]


def guided_game(name: str, key: str, rules: Rules, translate: Translate) -> list[Event]:
    seats = among_bots(name, key, (None, *[DEFAULT_LEVEL] * (lesson.PLAYERS - 1)), translate)
    return [RulesChosen(rules), *seats, *begin(lesson.RULES, lesson.PLAYERS, "guided")]


def fixed_game(seats: Sequence[SeatAdded], begun: GameBegun, fixed: DealsFixed) -> list[Event]:
    host = HostNamed([seat.bot for seat in seats].index(None))
    return [RulesChosen(begun.rules), HintsChosen(False), *seats, host, begun, fixed.deals[0], fixed]


def among_bots(name: str, key: str, levels: Sequence[str | None], translate: Translate) -> list[SeatAdded]:
    """The person has the seat that has no level."""
    seats = [Seat(read_name(name, ()), key, None, face=face_for(name))]
    for level in filter(None, levels):
        bot, face = new_bot(seats, translate)
        seats.append(Seat(bot, None, level, face=face))
    seats.insert(levels.index(None), seats.pop(0))
    return [SeatAdded(seat.name, seat.key, seat.bot, face=seat.face) for seat in seats]
