"""The latest messages with their words, which are read from the table's log."""

from dataclasses import dataclass

from elevator.eventlog.interfaces import Store
from elevator.eventlog.pages import decoding
from elevator.tables.chat.state import Said
from elevator.tables.events import TABLE
from elevator.tables.table import Table


@dataclass(frozen=True, slots=True)
class Message:
    version: int
    at: float
    name: str
    text: str


async def messages_at(table: Table, store: Store) -> list[Message]:
    names = {line.version: line.name for line in table.chat.lines}
    changes = await store.changes_at(TABLE, table.code, list(names))
    with decoding(table.code):
        return [
            Message(change.version, change.at, names[change.version], event.text)
            for change in changes
            for event in change.events
            if isinstance(event, Said)
        ]
