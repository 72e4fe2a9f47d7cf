"""A group: the tables and scorepads of the same friends, kept by a private link.

Its events are stored, so their fields are a format. It holds codes and no results, so that it follows
every rematch, correction and deletion.
"""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from elevator.eventlog.changes import Change, Deleted, Kind
from elevator.eventlog.commands import BaseCommand, Delete
from elevator.eventlog.keys import is_code
from elevator.history.access import LinksSet
from elevator.history.aliases import Aliases
from elevator.history.annotations import Annotate, Annotated
from elevator.history.calendar import Calendar, SeasonCommand, SeasonEvent
from elevator.rules.errors import Refusal
from elevator.rules.names import look_of, read_name
from elevator.rules.text import Text

MAX_CODES = 4_000
_OPENED_KEPT = 30
_CHALLENGES_KEPT = 5
_NO_LINKS = LinksSet("")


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


@dataclass(frozen=True)  # orjson encodes a long list of these three times as fast without slots.
class Recognised:
    """Whoever played as `name` is the group's `person`."""

    name: str
    person: str
    type: Literal["recognised"] = "recognised"


@dataclass(frozen=True, slots=True)
class GameOpened:
    """A table or a scorepad that was opened from the group."""

    code: str
    kind: Literal["table", "scorepad"]
    at: float
    type: Literal["game_opened"] = "game_opened"


@dataclass(frozen=True, slots=True)
class ChallengeSet:
    code: str
    date: str
    type: Literal["challenge_set"] = "challenge_set"


@dataclass(frozen=True, slots=True)
class TournamentHeld:
    code: str
    date: str
    type: Literal["tournament_held"] = "tournament_held"


@dataclass(frozen=True, slots=True)
class TournamentDropped:
    code: str
    type: Literal["tournament_dropped"] = "tournament_dropped"


GroupEvent = (
    GroupOpened
    | LinksSet
    | GameOpened
    | ChallengeSet
    | TournamentHeld
    | TournamentDropped
    | Gathered
    | Recognised
    | Annotated
    | SeasonEvent
    | Deleted
)

GROUP = Kind[GroupEvent]("group", GroupEvent, code_lengths=(8,))


@dataclass(frozen=True, slots=True)
class Gather(BaseCommand):
    """Adds a table's or a scorepad's games, future ones too. With `included` false, it takes them out."""

    type: Literal["gather"]
    code: str
    included: bool = True
    anyway: bool | None = None
    """Adds it even if the group seems to have the same game already."""


@dataclass(frozen=True, slots=True)
class Recognise(BaseCommand):
    """Counts `name`'s games as `person`'s. If the two are the same, that undoes it."""

    type: Literal["recognise"]
    name: str
    person: str


GroupCommand = Gather | Recognise | Annotate | SeasonCommand | Delete


@dataclass(frozen=True, slots=True)
class Group:
    code: str
    version: int = 0
    name: str = ""
    links: LinksSet = _NO_LINKS
    codes: tuple[str, ...] = ()
    left_out: frozenset[str] = frozenset()
    """The codes that were taken out. A scorepad's next game is counted unless it is among them."""
    opened: tuple[GameOpened, ...] = ()
    """Only the latest few, the newest first."""
    challenges: tuple[ChallengeSet, ...] = ()
    """Only the latest few, the newest first."""
    tournaments: tuple[TournamentHeld, ...] = ()
    """The newest first."""
    calendar: Calendar = field(default_factory=Calendar)
    annotations: dict[str, Annotated] = field(default_factory=dict)
    """By the game's id."""
    people: dict[str, Recognised] = field(default_factory=dict)
    """The names that count as somebody else's, by `look_of`."""
    deleted: bool = False

    def person(self, name: str) -> str:
        known = self.people.get(look_of(name))
        return known.person if known else name

    def after(self, *changes: Change[GroupEvent]) -> Self:
        group, codes, aliases = self, dict.fromkeys(self.codes), Aliases()
        left_out, annotations = set(self.left_out), dict(self.annotations)
        for known in self.people.values():
            aliases.join(known.name, known.person)
        for event in (event for change in changes for event in change.events):
            match event:
                case GroupOpened(name, key):
                    group = replace(group, name=name, links=LinksSet(key))
                case LinksSet():
                    group = replace(group, links=event)
                case GameOpened():
                    group = replace(group, opened=(event, *group.opened)[:_OPENED_KEPT])
                case ChallengeSet():
                    group = replace(group, challenges=(event, *group.challenges)[:_CHALLENGES_KEPT])
                case TournamentHeld():
                    group = replace(group, tournaments=(event, *group.tournaments))
                case TournamentDropped(code):
                    group = replace(
                        group, tournaments=tuple(each for each in group.tournaments if each.code != code)
                    )
                case Annotated(game):
                    annotations[game] = event
                case Gathered(code, True):
                    codes[code] = None
                    left_out.discard(code)
                case Gathered(code, False):
                    codes.pop(code, None)
                    left_out.add(code)
                case Recognised(name, person):
                    aliases.join(name, person)
                case Deleted():
                    group, codes, aliases = replace(group, deleted=True), {}, Aliases()
                case _ if isinstance(event, SeasonEvent):
                    group = replace(group, calendar=group.calendar.after(event))
        people = {look_of(name): Recognised(name, person) for name, person in aliases.pairs()}
        return replace(
            group,
            version=changes[-1].version,
            codes=tuple(codes),
            left_out=frozenset(left_out),
            annotations=annotations,
            people=people,
        )


def recognised(group: Group, command: Recognise) -> Recognised:
    name, person = read_name(command.name, ()), read_name(command.person, ())
    return Recognised(name, person if look_of(name) == look_of(person) else group.person(person))


def gather(group: Group, code: str, included: bool) -> list[GroupEvent]:
    if included:
        require_room(group)
    is_already_so = code in (group.codes if included else group.left_out)
    return [] if is_already_so or not is_code(code) else [Gathered(code, included)]


def require_room(group: Group) -> None:
    if len(group.codes) >= MAX_CODES:
        raise Refusal(
            "group_full", Text("A group holds at most {most} tables and scorepads.", most=MAX_CODES)
        )
