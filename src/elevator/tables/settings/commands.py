"""The commands that change a table's settings. Only the host may send them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from elevator.eventlog.commands import BaseCommand
from elevator.rules.errors import Malformed
from elevator.rules.parsing import read_for_lobby
from elevator.rules.text import Text
from elevator.tables.events import Event
from elevator.tables.seating.decide import wait_for
from elevator.tables.settings import state
from elevator.tables.table import Table

SHORTEST_TIMER = 5
LONGEST_TIMER = 600


@dataclass(frozen=True, slots=True)
class SetRules(BaseCommand):
    type: Literal["set_rules"]
    rules: Any


@dataclass(frozen=True, slots=True)
class SetTempo(BaseCommand):
    """`timer` is the seconds that a person has for a move, or null for no limit."""

    type: Literal["set_tempo"]
    speed: state.Speed
    timer: int | None


@dataclass(frozen=True, slots=True)
class SetHints(BaseCommand):
    type: Literal["set_hints"]
    allowed: bool


@dataclass(frozen=True, slots=True)
class SetChat(BaseCommand):
    type: Literal["set_chat"]
    allowed: bool


@dataclass(frozen=True, slots=True)
class SetWaiting(BaseCommand):
    """A table that `waits` has no timer, no acting host, and no bots for absent people."""

    type: Literal["set_waiting"]
    waits: bool


SettingsCommand = SetRules | SetTempo | SetHints | SetChat | SetWaiting


def decide(table: Table, command: SettingsCommand) -> Sequence[Event]:
    match command:
        case SetRules(rules=rules):
            return [state.RulesChosen(read_for_lobby(rules, len(table.seats)))]
        case SetTempo(speed=speed, timer=timer):
            return [state.TempoChosen(speed, _checked_timer(timer))]
        case SetHints(allowed=allowed):
            return [state.HintsChosen(allowed)]
        case SetChat(allowed=allowed):
            return [state.ChatChosen(allowed)]
        case SetWaiting(waits=waits):
            return [*(wait_for(table.seating, "absent") if waits else ()), state.WaitingChosen(waits)]


def _checked_timer(timer: int | None) -> int | None:
    if timer is not None and not SHORTEST_TIMER <= timer <= LONGEST_TIMER:
        raise Malformed(
            "bad_timer",
            Text("The timer runs from {least} to {most} seconds.", least=SHORTEST_TIMER, most=LONGEST_TIMER),
        )
    return timer
