"""A game whose cards were dealt beforehand, as one entry in a challenge."""

from dataclasses import dataclass
from typing import Literal, Protocol

from elevator.rules.errors import Refusal
from elevator.rules.facts import Dealt
from elevator.rules.moves import Move
from elevator.rules.text import Text
from elevator.rules.view import RoundView


@dataclass(frozen=True, slots=True)
class DealsFixed:
    """It is stored, so its fields are a format."""

    challenge: str
    deals: tuple[Dealt, ...]
    type: Literal["deals_fixed"] = "deals_fixed"


class Replies(Protocol):
    async def reply(self, challenge: str, level: str, view: RoundView) -> Move:
        """The move that a bot makes in this position, at every table of the challenge."""


def same_for_everybody() -> Refusal:
    return Refusal(
        "in_a_challenge", Text("A challenge is the same for everybody, so that cannot be done here.")
    )


def not_finished() -> Refusal:
    return Refusal("challenge_unfinished", Text("A challenge shows its cards only once it is finished."))
