"""What is asked of a tournament. Stages and tables count from 1."""

from dataclasses import dataclass, field
from typing import Any, Literal

from elevator.eventlog.commands import BaseCommand, Delete
from elevator.rules.presets import DEFAULT_PRESET


@dataclass(frozen=True)
class NewTournament:
    """`remote` are those of the `names` who are far away. A `final` is played after the `stages`."""

    names: list[str]
    stages: int
    rules: Any = DEFAULT_PRESET
    size: int = 5
    final: bool = False
    remote: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class TableWanted:
    """An organiser needs no `name`, to see a table or to write on a scorepad."""

    stage: int
    table: int
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Arrive(BaseCommand):
    """Adds a latecomer, or brings back somebody who left. The stages to come are drawn again."""

    type: Literal["arrive"]
    name: str
    remote: bool = False


@dataclass(frozen=True, slots=True)
class Depart(BaseCommand):
    """They keep their points. The stages to come are drawn again."""

    type: Literal["leave"]
    name: str


@dataclass(frozen=True, slots=True)
class SwapPeople(BaseCommand):
    type: Literal["swap"]
    stage: int
    name: str
    other: str


@dataclass(frozen=True, slots=True)
class PlayOnline(BaseCommand):
    type: Literal["online"]
    stage: int
    table: int
    online: bool


@dataclass(frozen=True, slots=True)
class Redraw(BaseCommand):
    """Draws this stage and the later ones again."""

    type: Literal["redraw"]
    stage: int


@dataclass(frozen=True, slots=True)
class EndStage(BaseCommand):
    """Goes on without waiting for its tables, which count as they stand."""

    type: Literal["end_stage"]
    stage: int


@dataclass(frozen=True, slots=True)
class ResumeStage(BaseCommand):
    """Undoes `end_stage`, until a game of the next stage is opened."""

    type: Literal["resume_stage"]
    stage: int


TournamentCommand = Arrive | Depart | SwapPeople | PlayOnline | Redraw | EndStage | ResumeStage | Delete
