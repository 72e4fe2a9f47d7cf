"""A scorepad's commands. Each names its round, so that one that is sent late still goes to that round."""

from dataclasses import dataclass, field
from typing import Literal

from elevator.eventlog.commands import BaseCommand, Delete


@dataclass(frozen=True, slots=True)
class Rearrangement(BaseCommand):
    """A command that can change who deals, who plays or which rounds there are."""

    seen: int | None = field(default=None, kw_only=True)
    """The version that the sender saw. It is a conflict if what this changes has been written on since."""


@dataclass(frozen=True, slots=True)
class WriteBid(BaseCommand):
    """A barred bid is written too, and marked: the pad records what was really said."""

    type: Literal["bid"]
    round: int
    player: int
    bid: int
    was: int | Literal["none"] | None = None
    """The bid that the sender saw. If another pen has since written a different one, that is a conflict."""
    overrule: bool | None = None
    """Settles a conflict in the sender's favour."""


@dataclass(frozen=True, slots=True)
class Seen:
    """A round as its sender saw it."""

    cards: int
    bids: list[int | None]
    took: list[int | None]


@dataclass(frozen=True, slots=True)
class Score(BaseCommand):
    """Scores a round, or corrects one. The lists are by player, with null for whoever did not play."""

    type: Literal["score"]
    round: int
    bids: list[int | None]
    took: list[int | None]
    cards: int | None = None
    """Give this only to correct the hand size."""
    was: Seen | None = None
    """With this, only what differs from it is written, and what another pen changed meanwhile stays."""
    overrule: bool | None = None


@dataclass(frozen=True, slots=True)
class NoteTrump(BaseCommand):
    type: Literal["trump"]
    round: int
    trump: Literal["C", "D", "H", "S", "none"]


@dataclass(frozen=True, slots=True)
class SetDealer(Rearrangement):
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
class SetLadder(Rearrangement):
    """The hand sizes from `round` on. An empty list ends the game."""

    type: Literal["ladder"]
    round: int
    sizes: list[int]


@dataclass(frozen=True, slots=True)
class SeatLatecomer(Rearrangement):
    type: Literal["seat"]
    round: int
    name: str
    after: int


@dataclass(frozen=True, slots=True)
class SitOut(Rearrangement):
    """A player sits out one round, or all the rest if `for_good`. With `out` false, they come back."""

    type: Literal["sit_out"]
    round: int
    player: int
    out: bool = True
    for_good: bool = False


@dataclass(frozen=True, slots=True)
class Reseat(Rearrangement):
    """`seating` is every player, clockwise."""

    type: Literal["seating"]
    seating: list[int]


@dataclass(frozen=True, slots=True)
class Rename(BaseCommand):
    type: Literal["rename"]
    player: int
    name: str
    was: str | None = None
    """The name that the sender saw. If another pen has since given a different one, that is a conflict."""


@dataclass(frozen=True, slots=True)
class SwapNames(BaseCommand):
    """For two players who were written in each other's columns. The scores stay where they are."""

    type: Literal["swap_names"]
    player: int
    other: int
    was: str | None = None
    """The name that the sender saw on `player`. If another pen has swapped the two, this does nothing."""


@dataclass(frozen=True, slots=True)
class Undo(Rearrangement):
    """`entry` is a note's id."""

    type: Literal["undo"]
    entry: int


@dataclass(frozen=True, slots=True)
class Redo(Rearrangement):
    """Brings back the entry that was undone last, unless anything has been written since."""

    type: Literal["redo"]
    entry: int


RowCommand = WriteBid | Score | NoteTrump | SetDealer
PadCommand = (
    RowCommand
    | Adjust
    | SetLadder
    | SeatLatecomer
    | SitOut
    | Reseat
    | Rename
    | SwapNames
    | Undo
    | Redo
    | Delete
)
