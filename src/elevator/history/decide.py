"""Turns a group's command into events, or refuses it."""

from collections.abc import Sequence

from elevator.eventlog.changes import Deleted
from elevator.eventlog.commands import Delete
from elevator.eventlog.errors import NotFound
from elevator.history.annotations import Annotate, Annotated, annotated
from elevator.history.group import (
    Gather,
    Gathered,
    Group,
    GroupCommand,
    GroupEvent,
    Recognise,
    gather,
    recognised,
)
from elevator.history.summary import Summary
from elevator.rules.text import Text


def require_allowed(group: Group, key: str | None, command: GroupCommand) -> None:
    """A member can only add a game, and not one that an organiser has taken out."""
    group.links.role_of(key)
    if not (isinstance(command, Gather) and command.included and command.code.upper() not in group.left_out):
        group.links.require_organiser(key)


def decide(group: Group, command: GroupCommand, games: Sequence[Summary], now: float) -> Sequence[GroupEvent]:
    match command:
        case Gather(code=code, included=True):
            return gather(group, code.upper(), True)
        case Gather(code=code):
            # The game that was played after a scorepad stays in the group.
            kept = next((game.next for game in games if game.code == code.upper()), None)
            following = [Gathered(kept, True)] if kept and kept not in group.left_out else []
            return [*gather(group, code.upper(), False), *following]
        case Recognise():
            return [recognised(group, command)]
        case Annotate(game=game):
            if all(each.id != game for each in games):
                raise NotFound("no_such_game", Text("That game is not in this group."))
            return [annotated(group.annotations.get(game, Annotated(game)), command, now)]
        case Delete():
            return [Deleted()]
        case _:
            latest = max((game for game in games if game.counts), key=lambda game: game.at, default=None)
            return [group.calendar.decide(command, latest, now)]
