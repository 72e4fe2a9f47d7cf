"""What a seat can ask of its table."""

from dataclasses import dataclass
from typing import Any, Literal

from elevator.bots.levels import DEFAULT_LEVEL
from elevator.eventlog.commands import BaseCommand, Delete
from elevator.tables.events import Reaction, Speed
from elevator.tables.faces import Face
from elevator.tables.subscriptions import Subscription


@dataclass(frozen=True, slots=True)
class Bid(BaseCommand):
    type: Literal["bid"]
    turn: str
    bid: int


@dataclass(frozen=True, slots=True)
class Play(BaseCommand):
    type: Literal["play"]
    turn: str
    card: str


@dataclass(frozen=True, slots=True)
class Start(BaseCommand):
    """Starts the first game, or a rematch."""

    type: Literal["start"]


@dataclass(frozen=True, slots=True)
class Reopen(BaseCommand):
    """Goes back to the lobby after a game."""

    type: Literal["reopen"]


@dataclass(frozen=True, slots=True)
class SetRules(BaseCommand):
    type: Literal["set_rules"]
    rules: Any


@dataclass(frozen=True, slots=True)
class SetTempo(BaseCommand):
    """`timer` is the seconds that a person has for a move, or null for no limit."""

    type: Literal["set_tempo"]
    speed: Speed
    timer: int | None


@dataclass(frozen=True, slots=True)
class AddBot(BaseCommand):
    type: Literal["add_bot"]
    level: str = DEFAULT_LEVEL


@dataclass(frozen=True, slots=True)
class Remove(BaseCommand):
    """Removes a seat in the lobby, and gives it to a bot during a game.

    `name` is who sits there, so that a late command cannot land on somebody else.
    """

    type: Literal["remove"]
    name: str


@dataclass(frozen=True, slots=True)
class MoveSeat(BaseCommand):
    type: Literal["move_seat"]
    name: str
    to: int


@dataclass(frozen=True, slots=True)
class StandIn(BaseCommand):
    """Lets a bot hold the sender's own seat, or an absent person's."""

    type: Literal["stand_in"]
    seat: int


@dataclass(frozen=True, slots=True)
class ComeBack(BaseCommand):
    type: Literal["come_back"]


@dataclass(frozen=True, slots=True)
class Answer(BaseCommand):
    """Grants or declines somebody's request for a seat."""

    type: Literal["answer"]
    request: int
    grant: bool


@dataclass(frozen=True, slots=True)
class React(BaseCommand):
    type: Literal["react"]
    reaction: Reaction


@dataclass(frozen=True, slots=True)
class Say(BaseCommand):
    type: Literal["say"]
    text: str


@dataclass(frozen=True, slots=True)
class SetChat(BaseCommand):
    type: Literal["set_chat"]
    allowed: bool


@dataclass(frozen=True, slots=True)
class SetWaiting(BaseCommand):
    """A table that `waits` has no timer, no acting host, and no bots for absent people."""

    type: Literal["set_waiting"]
    waits: bool


@dataclass(frozen=True, slots=True)
class SetPush(BaseCommand):
    """Where to tell the sender that it is their move, or null for nowhere."""

    type: Literal["set_push"]
    subscription: Subscription | None


@dataclass(frozen=True, slots=True)
class SetHints(BaseCommand):
    type: Literal["set_hints"]
    allowed: bool


@dataclass(frozen=True, slots=True)
class SetFace(BaseCommand):
    type: Literal["set_face"]
    face: Face


@dataclass(frozen=True, slots=True)
class Shorten(BaseCommand):
    """`ladder` is the game's own, without some of the rounds that are still to be dealt."""

    type: Literal["shorten"]
    ladder: list[int]


@dataclass(frozen=True, slots=True)
class End(BaseCommand):
    """Finishes the game on the rounds scored so far."""

    type: Literal["end"]


@dataclass(frozen=True, slots=True)
class TakeBack(BaseCommand):
    """Among bots, undoes the sender's last choice of this round."""

    type: Literal["take_back"]


@dataclass(frozen=True, slots=True)
class Hurry(BaseCommand):
    """Among bots, skips the pauses until the sender's move, or the round's start or end."""

    type: Literal["hurry"]
    turn: str


@dataclass(frozen=True, slots=True)
class PlayOut(BaseCommand):
    """Among bots, lets one quickly finish a round in which the sender's result is settled."""

    type: Literal["play_out"]


Command = (
    Bid
    | Play
    | StandIn
    | ComeBack
    | React
    | Say
    | SetChat
    | SetWaiting
    | SetPush
    | Delete
    | SetHints
    | Start
    | Reopen
    | SetRules
    | SetTempo
    | AddBot
    | Remove
    | MoveSeat
    | Answer
    | SetFace
    | Shorten
    | End
    | TakeBack
    | Hurry
    | PlayOut
)
