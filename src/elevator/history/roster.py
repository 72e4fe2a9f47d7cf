"""Who is who in a group's games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from elevator.history.group import Group
from elevator.history.summary import Finisher, Summary
from elevator.rules.names import look_of
from elevator.tables.seating.faces import face_for


@dataclass(frozen=True, slots=True)
class Somebody:
    name: str
    face: str


@dataclass(frozen=True, slots=True)
class Counted:
    game: Summary
    people: dict[str, Finisher]
    """By `look_of` the names that the group knows them by."""


class Roster:
    """A person has the name of their latest game, and the face of their latest table."""

    def __init__(self, group: Group, games: Iterable[Summary]) -> None:
        in_order = sorted(games, key=lambda game: game.at)
        self.counted = [Counted(game, _people(group, game)) for game in in_order if game.counts]
        names, faces = {}, {}
        for person, each in (pair for counted in self.counted for pair in counted.people.items()):
            names[person] = each.name if look_of(each.name) == person else group.person(each.name)
            if each.face:
                faces[person] = each.face
        self.people = {
            person: Somebody(name, faces.get(person) or face_for(name)) for person, name in names.items()
        }

    def face_of(self, name: str) -> str:
        known = self.people.get(look_of(name))
        return known.face if known else face_for(name)


def _people(group: Group, game: Summary) -> dict[str, Finisher]:
    """Two who played together never count as one person."""
    people = [(look_of(group.person(each.name)), each) for each in game.players if each.counts]
    seen = Counter(person for person, _ in people)
    return {look_of(each.name) if seen[person] > 1 else person: each for person, each in people}
