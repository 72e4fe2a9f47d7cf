"""What whoever holds the pen can write. Each names its round, so that it still lands right when sent late."""

from dataclasses import dataclass
from typing import Literal

from elevator.eventlog.commands import BaseCommand, Delete


@dataclass(frozen=True, slots=True)
class WriteBid(BaseCommand):
    """A barred bid is written too, and marked: the pad records what was really said."""

    type: Literal["bid"]
    round: int
    player: int
    bid: int


@dataclass(frozen=True, slots=True)
class Score(BaseCommand):
    """Scores a round, or corrects one. The lists are by player, with null for whoever did not play."""

    type: Literal["score"]
    round: int
    bids: list[int | None]
    took: list[int | None]
    cards: int | None = None
    """Only to correct the hand size."""


@dataclass(frozen=True, slots=True)
class NoteTrump(BaseCommand):
    type: Literal["trump"]
    round: int
    trump: Literal["C", "D", "H", "S", "none"]


@dataclass(frozen=True, slots=True)
class SetDealer(BaseCommand):
    type: Literal["dealer"]
    round: int
    player: int


@dataclass(frozen=True, slots=True)
class Adjust(BaseCommand):
    type: Literal["adjust"]
    player: int
    points: int
    reason: str = ""


@dataclass(frozen=True, slots=True)
class SetLadder(BaseCommand):
    """The hand sizes from `round` on. None at all ends the game."""

    type: Literal["ladder"]
    round: int
    sizes: list[int]


@dataclass(frozen=True, slots=True)
class SeatLatecomer(BaseCommand):
    type: Literal["seat"]
    round: int
    name: str
    after: int


@dataclass(frozen=True, slots=True)
class SitOut(BaseCommand):
    """For one round, or `for_good`. With `out` false, the player is back from this round on."""

    type: Literal["sit_out"]
    round: int
    player: int
    out: bool = True
    for_good: bool = False


@dataclass(frozen=True, slots=True)
class Rename(BaseCommand):
    type: Literal["rename"]
    player: int
    name: str


@dataclass(frozen=True, slots=True)
class Undo(BaseCommand):
    """`entry` is a note's id."""

    type: Literal["undo"]
    entry: int


RowCommand = WriteBid | Score | NoteTrump | SetDealer
PadCommand = RowCommand | Adjust | SetLadder | SeatLatecomer | SitOut | Rename | Undo | Delete
