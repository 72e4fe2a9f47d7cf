"""Adds up places at tables of different sizes, for a season and for a tournament."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from elevator.history.summary import Finisher
from elevator.rules.text import Text

FOR_FIRST = 120
"""At a table of up to seven, every step between places is then a whole number, even when it is shared."""

HOW_RANKED = Text(
    "First at a table earns {most} points and last earns none, in even steps, and ties share theirs; "
    "between equal totals, the larger share of bids made comes first.",
    most=FOR_FIRST,
)


@dataclass(frozen=True, slots=True)
class Earned:
    """What one game gave one person."""

    place: int
    points: int
    bids: int
    bids_made: int


@dataclass(frozen=True, slots=True)
class Tally:
    points: int
    games: int
    wins: int
    bids: int
    bids_made: int

    @classmethod
    def of(cls, games: Sequence[Earned]) -> "Tally":
        return cls(
            points=sum(each.points for each in games),
            games=len(games),
            wins=sum(each.place == 1 for each in games),
            bids=sum(each.bids for each in games),
            bids_made=sum(each.bids_made for each in games),
        )

    @property
    def merit(self) -> tuple[int, Fraction]:
        """More is better."""
        return self.points, Fraction(self.bids_made, self.bids or 1)


def earned_by(people: Mapping[str, Finisher]) -> dict[str, Earned]:
    """By their places among each other. One person alone has beaten nobody, and so the game is left out."""
    if len(people) < 2:
        return {}
    places = [each.place for each in people.values()]

    def earned(own: Finisher) -> Earned:
        beaten, tied = sum(place > own.place for place in places), places.count(own.place) - 1
        points = round(FOR_FIRST * (beaten + tied / 2) / (len(places) - 1))
        return Earned(len(places) - beaten - tied, points, own.bids, own.bids_made)

    return {person: earned(each) for person, each in people.items()}
