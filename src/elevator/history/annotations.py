"""What a group has written on a game: the day on which it was really played, and a note."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from elevator.eventlog.commands import BaseCommand
from elevator.history.summary import Summary
from elevator.results.header import DAY, require_past
from elevator.rules.errors import Malformed
from elevator.rules.names import is_printable
from elevator.rules.text import Text

MAX_NOTE_LENGTH = 120


@dataclass(frozen=True, slots=True)
class Annotate(BaseCommand):
    """`game` is a game's `id`. What is left out stays as it is, and an empty note removes the note."""

    type: Literal["annotate"]
    game: str
    day: date | None = None
    note: str | None = None


@dataclass(frozen=True, slots=True)
class Annotated:
    """It is stored, so its fields are a format."""

    game: str
    day: str | None = None
    note: str = ""
    type: Literal["annotated"] = "annotated"


def annotated(before: Annotated, command: Annotate, now: float) -> Annotated:
    note = before.note if command.note is None else command.note.strip()
    if len(note) > MAX_NOTE_LENGTH or not is_printable(note):
        raise Malformed(
            "bad_note", Text("A note is one line of at most {most} characters.", most=MAX_NOTE_LENGTH)
        )
    return Annotated(before.game, require_past(command.day, now) if command.day else before.day, note)


def on_its_day(game: Summary, annotation: Annotated | None) -> Summary:
    """It keeps its hour, so that an evening's games keep their order when all of them are moved."""
    if annotation is None or annotation.day is None or game.damaged:
        return game
    days = (date.fromisoformat(annotation.day) - date.fromisoformat(game.date)).days
    return replace(game, date=annotation.day, at=game.at + days * DAY, dated=True)
