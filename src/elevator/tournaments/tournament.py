"""A tournament's log. Its events are stored, so their fields are a format.

It holds no results. Those are read from its tables and scorepads, so that a correction carries through.
"""

from dataclasses import dataclass, replace
from typing import Literal, Self

from elevator.eventlog.changes import Change, Deleted, Kind
from elevator.rules.names import look_of
from elevator.rules.presets import Rules


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    face: str
    remote: bool = False
    """Whoever is far away can sit only at an online table."""
    present: bool = True


@dataclass(frozen=True, slots=True)
class TableGame:
    code: str
    secret: str | None
    """A scorepad's pen comes from this, because everybody at its table is given the pen."""


@dataclass(frozen=True, slots=True)
class DrawnTable:
    names: tuple[str, ...]
    online: bool
    game: TableGame | None = None
    """None until somebody opens it."""


Stage = tuple[DrawnTable, ...]


@dataclass(frozen=True, slots=True)
class TournamentOpened:
    group: str
    date: str
    rules: Rules
    size: int
    stages: int
    final: bool
    """Whether a final follows the stages."""
    type: Literal["tournament_opened"] = "tournament_opened"


@dataclass(frozen=True, slots=True)
class EntrantsListed:
    entrants: tuple[Entrant, ...]
    type: Literal["entrants_listed"] = "entrants_listed"


@dataclass(frozen=True, slots=True)
class StageSeated:
    stage: int
    """From 0."""
    tables: Stage
    type: Literal["stage_seated"] = "stage_seated"


@dataclass(frozen=True, slots=True)
class StagesEnded:
    """So many stages are over, whether their tables have finished or not."""

    count: int
    type: Literal["stages_ended"] = "stages_ended"


TournamentEvent = TournamentOpened | EntrantsListed | StageSeated | StagesEnded | Deleted
TOURNAMENT = Kind[TournamentEvent]("tournament", TournamentEvent, code_lengths=(13,))


@dataclass(frozen=True, slots=True)
class Tournament:
    code: str
    version: int = 0
    first: TournamentOpened | None = None
    entrants: tuple[Entrant, ...] = ()
    stages: tuple[Stage, ...] = ()
    """A final comes last. It has no table for as long as it follows the standings."""
    ended: int = 0
    deleted: bool = False

    @property
    def opened(self) -> TournamentOpened:
        assert self.first, "A stored tournament begins with its rules."
        return self.first

    @property
    def present(self) -> list[Entrant]:
        return [each for each in self.entrants if each.present]

    def entrant(self, name: str) -> Entrant | None:
        return next((each for each in self.entrants if look_of(each.name) == look_of(name)), None)

    def after(self, *changes: Change[TournamentEvent]) -> Self:
        state = self
        for event in (event for change in changes for event in change.events):
            state = state.with_event(event)
        return replace(state, version=changes[-1].version)

    def with_event(self, event: TournamentEvent) -> Self:
        match event:
            case TournamentOpened():
                return replace(self, first=event, stages=((),) * (event.stages + event.final))
            case EntrantsListed(entrants):
                return replace(self, entrants=entrants)
            case StageSeated(stage, tables):
                return replace(self, stages=(*self.stages[:stage], tables, *self.stages[stage + 1 :]))
            case StagesEnded(count):
                return replace(self, ended=count)
            case Deleted():
                return type(self)(self.code, deleted=True)
