"""A group: the tables and scorepads of the same friends, kept by a private link.

Its events are stored, so their fields are a format. It holds codes and no results, so that it follows
every rematch, correction and deletion.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from elevator.eventlog.changes import Change, Deleted, Kind
from elevator.eventlog.commands import BaseCommand, Delete
from elevator.rules.errors import Refusal
from elevator.rules.names import look_of, read_name
from elevator.rules.text import Text

MAX_CODES = 1_000


@dataclass(frozen=True, slots=True)
class GroupOpened:
    name: str
    key: str
    type: Literal["group_opened"] = "group_opened"


@dataclass(frozen=True, slots=True)
class Gathered:
    code: str
    included: bool
    type: Literal["gathered"] = "gathered"


@dataclass(frozen=True, slots=True)
class Recognised:
    """Whoever played as `name` is the group's `person`."""

    name: str
    person: str
    type: Literal["recognised"] = "recognised"


GroupEvent = GroupOpened | Gathered | Recognised | Deleted

GROUP = Kind[GroupEvent]("group", GroupEvent, code_lengths=(8,))


@dataclass(frozen=True, slots=True)
class Gather(BaseCommand):
    """Adds a table's or a scorepad's games, future ones too. With `included` false, it takes them out."""

    type: Literal["gather"]
    code: str
    included: bool = True


@dataclass(frozen=True, slots=True)
class Recognise(BaseCommand):
    """Counts `name`'s games as `person`'s. If the two are the same, that undoes it."""

    type: Literal["recognise"]
    name: str
    person: str


GroupCommand = Gather | Recognise | Delete


@dataclass(frozen=True, slots=True)
class Group:
    code: str
    version: int = 0
    name: str = ""
    key: str = ""
    codes: tuple[str, ...] = ()
    people: dict[str, Recognised] = field(default_factory=dict)
    """The names that count as somebody else's, by `look_of`."""
    deleted: bool = False

    def person(self, name: str) -> str:
        known = self.people.get(look_of(name))
        return known.person if known else name

    def after(self, change: Change[GroupEvent]) -> Self:
        group = replace(self, version=change.version)
        for event in change.events:
            match event:
                case GroupOpened(name, key):
                    group = replace(group, name=name, key=key)
                case Gathered(code, included):
                    others = tuple(each for each in group.codes if each != code)
                    group = replace(group, codes=(*others, code) if included else others)
                case Recognised(name, person):
                    people = {
                        look: replace(each, person=person) if look_of(each.person) == look_of(name) else each
                        for look, each in (group.people | {look_of(name): event}).items()
                    }
                    group = replace(
                        group,
                        people={look: each for look, each in people.items() if look != look_of(each.person)},
                    )
                case Deleted():
                    group = replace(group, codes=(), people={}, deleted=True)
        return group


def decide(group: Group, command: GroupCommand) -> Sequence[GroupEvent]:
    match command:
        case Gather(code=code, included=included):
            if included and len(group.codes) >= MAX_CODES:
                raise Refusal(
                    "group_full", Text("A group holds at most {most} tables and scorepads.", most=MAX_CODES)
                )
            return [Gathered(code.upper(), included)] if included != (code.upper() in group.codes) else []
        case Recognise(name=name, person=person):
            name, person = read_name(name, ()), read_name(person, ())
            return [Recognised(name, person if look_of(name) == look_of(person) else group.person(person))]
        case Delete():
            return [Deleted()]
