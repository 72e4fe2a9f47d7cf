"""Who made a seat's moves. A seat can change hands during a game, and a bot can stand in for its person."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from elevator.rules.round import Round


@dataclass(frozen=True, slots=True)
class Spell:
    """A run of one seat's moves that were all made by the same player."""

    name: str
    """Whose seat it was."""
    stand_in: bool = False
    """Whether a bot was moving for them."""
    since: tuple[int, int] = (1, 0)
    """The round and the trick of its first move. The bidding is trick 0."""


Spells = Sequence[Spell]
"""One seat's, in order."""


def moment_of(before: Round) -> tuple[int, int]:
    """The round and the trick of the next move."""
    return len(before.earlier) + 1, 0 if before.phase == "bidding" else len(before.tricks) + 1


def spell_at(spells: Spells, moment: tuple[int, int]) -> Spell:
    return spells[bisect_right(spells, moment, key=lambda spell: spell.since) - 1]


def until(spells: Spells, moment: tuple[int, int]) -> tuple[Spell, ...]:
    return tuple(spell for spell in spells if spell.since <= moment)


def rounds_held(spells: Spells, name: str, rounds: int) -> list[int]:
    """A round's points belong to whoever held the seat at its bid."""
    return [number for number in range(1, rounds + 1) if spell_at(spells, (number, 0)).name == name]


def rounds_bid(spells: Spells, name: str, rounds: int) -> list[int]:
    """The same, without the rounds in which a bot bid for them."""
    return [
        number for number in rounds_held(spells, name, rounds) if not spell_at(spells, (number, 0)).stand_in
    ]
