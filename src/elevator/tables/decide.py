"""A command becomes events, or a refusal. Nothing is changed here."""

from collections.abc import Sequence

from elevator.eventlog.changes import Deleted
from elevator.rules.text import Translate
from elevator.tables.chat import commands as chat
from elevator.tables.commands import Command
from elevator.tables.events import Event
from elevator.tables.game import decide as game
from elevator.tables.game.commands import GameCommand
from elevator.tables.permissions import Sender, require_allowed
from elevator.tables.reminders import commands as reminders
from elevator.tables.seating import decide as seating
from elevator.tables.seating.commands import SeatingCommand
from elevator.tables.settings import commands as settings
from elevator.tables.table import Table


def decide(
    table: Table, sender: Sender, command: Command, translate: Translate, now: float
) -> Sequence[Event]:
    require_allowed(sender, command)
    seat = sender.seat
    if isinstance(command, GameCommand):
        return game.decide(table, seat, command, sender.attendance.here)
    if isinstance(command, SeatingCommand):
        return seating.decide(table, seat, command, translate)
    if isinstance(command, settings.SettingsCommand):
        return settings.decide(table, command)
    if isinstance(command, chat.ChatCommand):
        return chat.decide(table, seat, command, now)
    if isinstance(command, reminders.SetPush):
        return reminders.decide(table, seat, command)
    return [Deleted()]
