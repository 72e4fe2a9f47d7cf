from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class BaseCommand:
    id: str | int
    """The sender makes it up. Sent again with the same id, a command does nothing more."""


@dataclass(frozen=True, slots=True)
class Delete(BaseCommand):
    """Erases a table with all its games, or a scorepad, or a group. A group's games are kept."""

    type: Literal["delete"]
