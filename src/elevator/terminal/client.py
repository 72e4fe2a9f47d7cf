"""What the screen needs of a table, whether the table is in this process or on a server."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from elevator.tables.chat.messages import Message
from elevator.tables.commands import Command
from elevator.tables.game.hints import HintView
from elevator.tables.presence import PresenceView
from elevator.tables.view.fields import TableView


@dataclass(frozen=True)
class Listener:
    on_view: Callable[[TableView], None]
    on_presence: Callable[[PresenceView], None]
    on_lost: Callable[[], None]


class TableClient(Protocol):
    """Each method raises a `Refusal` that can be shown as it is."""

    invitation: str | None

    async def follow(self, listener: Listener) -> None:
        """Runs until it is cancelled, or until the table refuses this seat's token."""

    async def send(self, command: Command) -> None: ...

    async def hint(self, turn: str) -> HintView: ...

    async def messages(self) -> list[Message]: ...
