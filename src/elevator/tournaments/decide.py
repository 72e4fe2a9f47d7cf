"""Turns an organiser's command into events, or refuses it."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from elevator.eventlog.changes import Deleted
from elevator.eventlog.commands import Delete
from elevator.rules.errors import Malformed, Refusal
from elevator.rules.names import read_name
from elevator.rules.presets import MAX_PLAYERS, MIN_PLAYERS
from elevator.rules.text import Text
from elevator.tournaments import commands as c
from elevator.tournaments.draw import draw
from elevator.tournaments.night import Night
from elevator.tournaments.opening import MOST_PEOPLE, not_entered, wrong_number_of_people
from elevator.tournaments.tournament import (
    DrawnTable,
    Entrant,
    EntrantsListed,
    Stage,
    StageSeated,
    StagesEnded,
    Tournament,
    TournamentEvent,
)

Events = list[TournamentEvent]


def decide(night: Night, command: c.TournamentCommand, face_of: Callable[[str], str]) -> Events:
    tournament = night.tournament
    match command:
        case c.Arrive(name=name, remote=remote):
            name = read_name(name, ())
            known = tournament.entrant(name)
            if known and known.present:
                raise Refusal("name_taken", Text("{name} is here already.", name=known.name))
            return _with_entrant(
                night, replace(known or Entrant(name, face_of(name)), remote=remote, present=True)
            )
        case c.Depart(name=name):
            known = _entrant(tournament, name)
            return _with_entrant(night, replace(known, present=False)) if known.present else []
        case c.SwapPeople(stage=stage, name=name, other=other):
            return [_swapped(night, stage, _entrant(tournament, name), _entrant(tournament, other))]
        case c.PlayOnline(stage=stage, table=number, online=online):
            table = table_at(night, stage, number)
            if far := next(
                (name for name in table.names if not online and _entrant(tournament, name).remote), None
            ):
                raise Refusal(
                    "far_away", Text("{name} is far away, so this table has to be online.", name=far)
                )
            changed = table if online == table.online else DrawnTable(table.names, online)
            return [_reseated(night, stage, {number - 1: changed})]
        case c.Redraw(stage=stage):
            _require_unplayed(night, stage, _stage_at(night, stage))
            return _redrawn(tournament, stage - 1)
        case c.EndStage(stage=stage):
            _stage_at(night, stage)
            return [StagesEnded(stage)] if night.current == stage - 1 else []
        case c.ResumeStage(stage=stage):
            if stage - 1 not in (night.resumable, night.current):
                raise Refusal("stage_over", Text("That stage is over."))
            return [StagesEnded(stage - 1)]
        case Delete():
            return [Deleted()]


def table_at(night: Night, stage: int, table: int) -> DrawnTable:
    tables = _stage_at(night, stage)
    if not 1 <= table <= len(tables):
        raise Malformed("no_such_table", Text("This stage has no table {table}.", table=table))
    return tables[table - 1]


def with_table(night: Night, stage: int, changed: dict[int, DrawnTable]) -> StageSeated:
    tables = _stage_at(night, stage)
    return StageSeated(stage - 1, tuple(changed.get(place, table) for place, table in enumerate(tables)))


def already_playing() -> Refusal:
    return Refusal("already_playing", Text("That table has already begun to play."))


def _stage_at(night: Night, stage: int) -> Stage:
    if not 1 <= stage <= len(night.stages):
        raise Malformed("no_such_stage", Text("This tournament has no stage {stage}.", stage=stage))
    return night.stages[stage - 1]


def _entrant(tournament: Tournament, name: str) -> Entrant:
    if (entrant := tournament.entrant(name)) is None:
        raise not_entered(name)
    return entrant


def _require_unplayed(night: Night, stage: int, tables: Stage) -> None:
    if any(map(night.has_begun, tables)):
        raise already_playing()
    if night.current is None or stage - 1 < night.current:
        raise Refusal("stage_over", Text("That stage is over."))


def _reseated(night: Night, stage: int, changed: dict[int, DrawnTable]) -> StageSeated:
    _require_unplayed(night, stage, tuple(_stage_at(night, stage)[place] for place in changed))
    return with_table(night, stage, changed)


def _swapped(night: Night, stage: int, one: Entrant, other: Entrant) -> StageSeated:
    """One of the two may have no seat, as when the next in line takes a place in the final."""
    partners = {one.name: other, other.name: one}

    def swapped(table: DrawnTable) -> DrawnTable:
        comes_from_afar = any(partners[name].remote for name in table.names if name in partners)
        names = tuple(partners[name].name if name in partners else name for name in table.names)
        online = table.online or comes_from_afar
        return DrawnTable(names, online, None if online else table.game)

    tables = enumerate(_stage_at(night, stage))
    return _reseated(
        night, stage, {place: swapped(each) for place, each in tables if partners.keys() & each.names}
    )


def _with_entrant(night: Night, entrant: Entrant) -> Events:
    """People may have sat down already, so the stage in play changes as little as it can."""
    if (current := night.current) is None:
        raise Refusal("tournament_over", Text("This tournament is over."))
    others = [each for each in night.tournament.entrants if each.name != entrant.name]
    listed = EntrantsListed((*others, entrant))
    tournament = night.tournament.with_event(listed)
    if len(listed.entrants) > 2 * MOST_PEOPLE or len(tournament.present) > MOST_PEOPLE:
        raise wrong_number_of_people(max(len(tournament.present), MOST_PEOPLE + 1))
    if len(tournament.present) < MIN_PLAYERS:
        raise Refusal("too_few_players", Text("A round needs at least two players."))
    stage, is_final = tournament.stages[current], night.is_final(current)
    fitted = (
        stage
        if is_final
        else _fitted_in(stage, entrant)
        if entrant.present
        else _without(night, stage, entrant)
    )
    if fitted == stage and not any(table.game for table in stage):
        return [listed, *_redrawn(tournament, current)]
    seated = StageSeated(current, fitted)
    return [listed, seated, *_redrawn(tournament.with_event(seated), current + 1)]


def _fitted_in(stage: Stage, entrant: Entrant) -> Stage:
    """At the smallest table that suits, of those that nobody has opened yet."""
    suitable = (table for table in stage if not table.game and _has_room(stage, table, entrant))
    chosen = min(suitable, key=_size, default=None)
    return tuple(
        replace(each, names=(*each.names, entrant.name)) if each is chosen else each for each in stage
    )


def _without(night: Night, stage: Stage, entrant: Entrant) -> Stage:
    """If their table would be two short of another, somebody moves over from there."""
    left = next((table for table in stage if entrant.name in table.names), None)
    if not left or night.has_begun(left) or (left.game and left.online):
        return stage
    larger = (table for table in stage if not table.game and table.online == left.online)
    giver = next((table for table in larger if _size(table) > _size(left)), None)
    if not giver and _size(left) == MIN_PLAYERS:
        return stage
    names = {left: tuple(name for name in left.names if name != entrant.name)}
    if giver:
        names = {left: (*names[left], giver.names[-1]), giver: giver.names[:-1]}
    return tuple(replace(table, names=names.get(table, table.names)) for table in stage)


def _size(table: DrawnTable) -> int:
    return len(table.names)


def _has_room(stage: Stage, table: DrawnTable, entrant: Entrant) -> bool:
    is_seated = any(entrant.name in each.names for each in stage)
    return not is_seated and len(table.names) < MAX_PLAYERS and table.online == entrant.remote


def _redrawn(tournament: Tournament, first: int) -> Events:
    """A final that is among them follows the standings again."""
    opened = tournament.opened
    stages = draw(tournament.present, opened.size, opened.stages - first, tournament.stages[:first], Random())
    undrawn_final: list[Stage] = [()] if opened.final and first <= opened.stages else []
    return [StageSeated(number, stage) for number, stage in enumerate([*stages, *undrawn_final], first)]
