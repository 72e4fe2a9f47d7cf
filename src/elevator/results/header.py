"""What is known of a game besides its cards and scores."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from hashlib import sha256
from typing import Literal, Self

from elevator.rules.errors import Malformed
from elevator.rules.text import Text

DAY = 24 * 3600
_FIRST_YEAR = 1900

GameKind = Literal["online", "scorepad", "guided", "practice", "puzzle", "challenge", "daily"]
"""A `practice` game tries a move of another game again, and a `puzzle` is played on from its answer.

A `challenge` is one person's entry in one, and `daily` is an entry in a day's challenge.
"""


@dataclass(frozen=True, slots=True)
class GameHeader:
    """An opened file stores one, so its fields are a format."""

    id: str
    """It stays the same when the game is saved and opened again, here or on another server."""
    kind: GameKind
    at: float
    """When the game began, in seconds since 1970."""
    date: str
    """The day on which it was played, as in 2027-01-31."""
    planned_rounds: int
    """How long its ladder was before anybody shortened it."""
    taken_back: int = 0
    """How many moves were taken back."""
    saved_as_uncounted: bool = False
    """Whether it came from a file that says that the finished game does not count."""

    @classmethod
    def begun(
        cls, code: str, number: int, kind: GameKind, at: float, planned_rounds: int, day: str | None = None
    ) -> Self:
        """Unless a `day` is given, the game is dated by this computer's own calendar."""
        return cls(id_of(f"{code} {number} {int(at)}"), kind, at, day or day_of(at), planned_rounds)

    def moved_to(self, day: str) -> Self:
        """For a game that was written up later. Its hour is not known, so it is put at noon."""
        noon = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC).timestamp()
        return self if day == self.date else replace(self, date=day, at=min(noon, self.at))


def id_of(description: str) -> str:
    return sha256(description.encode()).hexdigest()[:16]


def day_of(at: float) -> str:
    return date.fromtimestamp(at).isoformat()


def require_past(day: date, now: float) -> str:
    """The day, as in 2027-01-31. Tomorrow will do, since elsewhere it may be that day already."""
    if day.year < _FIRST_YEAR or day.isoformat() > day_of(now + DAY):
        raise Malformed("bad_day", Text("Choose a day between {year} and today.", year=_FIRST_YEAR))
    return day.isoformat()
