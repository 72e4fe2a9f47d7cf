"""What the screen needs of a table, wherever that is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from pydantic import TypeAdapter

from elevator.tables.commands import Command
from elevator.tables.hints import HintView
from elevator.tables.presence import PresenceView
from elevator.tables.view import TableView

VIEW = TypeAdapter(TableView)


@dataclass(frozen=True)
class Listener:
    on_view: Callable[[TableView], None]
    on_presence: Callable[[PresenceView], None]
    on_lost: Callable[[], None]


class Line(Protocol):
    """Each method raises a `Refusal` that can be shown as it is."""

    invitation: str | None

    async def follow(self, listener: Listener) -> None:
        """Until it is cancelled, or the table will no longer have this seat."""

    async def send(self, command: Command) -> None: ...

    async def hint(self, turn: str) -> HintView: ...
