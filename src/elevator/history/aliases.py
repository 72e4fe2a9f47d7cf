"""Which names count as which person."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from elevator.rules.names import look_of


@dataclass(eq=False)
class _Person:
    name: str
    aliases: set[str] = field(default_factory=set)


class Aliases:
    """Names are compared by `look_of`. A join costs no more as the names pile up."""

    def __init__(self) -> None:
        self._aliases: dict[str, tuple[str, _Person]] = {}
        self._people: dict[str, _Person] = {}

    def join(self, name: str, person: str) -> None:
        """From now on `name`, and every name that counted as it, counts as `person`."""
        alias, target = look_of(name), look_of(person)
        self._release(alias)
        joined = self._merged(
            self._people.pop(alias, _Person(name)), self._people.pop(target, _Person(person))
        )
        joined.name, self._people[target] = person, joined
        if target in joined.aliases:
            self._release(target)
        if alias != target:
            self._aliases[alias] = name, joined
            joined.aliases.add(alias)

    def pairs(self) -> Iterator[tuple[str, str]]:
        """Each name that counts as somebody else, with that person."""
        return ((name, person.name) for name, person in self._aliases.values())

    def _release(self, alias: str) -> None:
        if known := self._aliases.pop(alias, None):
            known[1].aliases.remove(alias)

    def _merged(self, *two: _Person) -> _Person:
        """The one with fewer aliases moves, so that no alias moves often."""
        smaller, larger = sorted(two, key=lambda person: len(person.aliases))
        for alias in smaller.aliases:
            self._aliases[alias] = self._aliases[alias][0], larger
        larger.aliases |= smaller.aliases
        return larger
