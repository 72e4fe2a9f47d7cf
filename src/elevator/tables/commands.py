"""Everything that a seat can ask of its table."""

from elevator.eventlog.commands import Delete
from elevator.tables.chat.commands import ChatCommand
from elevator.tables.game.commands import GameCommand
from elevator.tables.reminders.commands import SetPush
from elevator.tables.seating.commands import SeatingCommand
from elevator.tables.settings.commands import SettingsCommand

Command = GameCommand | SeatingCommand | SettingsCommand | ChatCommand | SetPush | Delete
