"""What anybody with a tournament's link is shown."""

from dataclasses import dataclass
from typing import Literal

from elevator.history.ranking import HOW_RANKED, Earned
from elevator.history.roster import Somebody
from elevator.rules.presets import Rules
from elevator.rules.text import Text, Translate
from elevator.tournaments.night import Night
from elevator.tournaments.opening import fitted_to
from elevator.tournaments.tournament import DrawnTable

_FINAL_DECIDES = Text("The final alone decides the order of those who play in it.")


@dataclass(frozen=True, slots=True)
class TournamentTable:
    names: tuple[str, ...]
    kind: Literal["table", "scorepad"]
    code: str | None
    """Null until somebody opens its game."""
    state: Literal["waiting", "playing", "finished"]
    rounds_played: int
    rounds: int
    changes: list[str]
    """How the rules change for so many players."""


@dataclass(frozen=True, slots=True)
class TournamentStanding:
    name: str
    face: str
    place: int
    points: int
    bids: int
    bids_made: int
    stages: list[Earned | None]
    """Null for a stage that they have no result in. A final's points are not added."""
    present: bool
    remote: bool


@dataclass(frozen=True, slots=True)
class TournamentView:
    code: str
    group: str
    """The group's code, which opens nothing without one of its tokens."""
    name: str
    date: str
    rules: Rules
    is_organiser: bool
    stage_count: int
    """Without the final."""
    final: bool
    stage: int | None
    """The one in play, from 1. Null once the tournament is over."""
    resumable: int | None
    """A stage that was ended early, and that can still be gone back to."""
    stages: list[list[TournamentTable]]
    """A final is added once its turn has come."""
    standings: list[TournamentStanding]
    winners: list[Somebody]
    how_ranked: str


def view_of(night: Night, name: str, is_organiser: bool, translate: Translate) -> TournamentView:
    opened = night.tournament.opened
    return TournamentView(
        code=night.tournament.code,
        group=opened.group,
        name=name,
        date=opened.date,
        rules=opened.rules,
        is_organiser=is_organiser,
        stage_count=opened.stages,
        final=opened.final,
        stage=None if night.current is None else night.current + 1,
        resumable=None if night.resumable is None else night.resumable + 1,
        stages=[[_table(night, table, translate) for table in stage] for stage in night.stages],
        standings=[
            TournamentStanding(
                name=each.entrant.name,
                face=each.entrant.face,
                place=each.place,
                points=each.tally.points,
                bids=each.tally.bids,
                bids_made=each.tally.bids_made,
                stages=[stage.get(each.entrant.name) for stage in night.earnings],
                present=each.entrant.present,
                remote=each.entrant.remote,
            )
            for each in night.standings
        ],
        winners=[Somebody(each.name, each.face) for each in night.winners],
        how_ranked=" ".join(
            each.translate(translate) for each in [HOW_RANKED, *[_FINAL_DECIDES] * opened.final]
        ),
    )


def _table(night: Night, table: DrawnTable, translate: Translate) -> TournamentTable:
    result = night.result_of(table)
    return TournamentTable(
        names=table.names,
        kind="table" if table.online else "scorepad",
        code=table.game.code if table.game else None,
        state="finished" if night.is_finished(table) else "playing" if night.has_begun(table) else "waiting",
        rounds_played=result.game.rounds_played if result else 0,
        rounds=result.game.rounds if result else 0,
        changes=[
            each.translate(translate) for each in fitted_to(table, night.tournament.opened.rules).changes
        ],
    )
