"""Who made a seat's moves. A seat can change hands during a game, and a bot can stand in for its person."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from elevator.rules.round import Round


@dataclass(frozen=True, slots=True)
class SeatTenure:
    """A run of one seat's moves that were all made by the same player."""

    name: str
    """Whose seat it was."""
    stand_in: bool = False
    """Whether a bot was moving for them."""
    since: tuple[int, int] = (1, 0)
    """The round and the trick of its first move. The bidding is trick 0."""


Tenures = Sequence[SeatTenure]
"""One seat's tenures, in order."""


def moment_of(before: Round) -> tuple[int, int]:
    """The round and the trick of the next move."""
    return len(before.earlier) + 1, 0 if before.phase == "bidding" else len(before.tricks) + 1


def tenure_at(tenures: Tenures, moment: tuple[int, int]) -> SeatTenure:
    return tenures[bisect_right(tenures, moment, key=lambda tenure: tenure.since) - 1]


def until(tenures: Tenures, moment: tuple[int, int]) -> tuple[SeatTenure, ...]:
    return tuple(tenure for tenure in tenures if tenure.since <= moment)


def rounds_held(tenures: Tenures, name: str, rounds: int) -> list[int]:
    """A round's points belong to whoever held the seat at its bid."""
    return [number for number in range(1, rounds + 1) if tenure_at(tenures, (number, 0)).name == name]


def rounds_bid(tenures: Tenures, name: str, rounds: int) -> list[int]:
    """The rounds in which they held the seat and made its bid in person."""
    return [
        number
        for number in rounds_held(tenures, name, rounds)
        if not tenure_at(tenures, (number, 0)).stand_in
    ]
