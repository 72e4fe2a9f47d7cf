"""What has happened in a game, with each trick's winner and each round's points written in.

A stored game is rebuilt from these without judging it again, so that a fix to the rules
cannot rewrite history.
"""

from dataclasses import dataclass
from typing import Literal

from elevator.rules.cards import Card, Play, Suit


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    turned: Card | None
    trump: Suit | None
    forehead: bool
    type: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class BidPlaced:
    seat: int
    bid: int
    type: Literal["bid_placed"] = "bid_placed"


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: int
    play: Play
    winner: int
    """Who is winning the trick with this card on it."""
    points: tuple[int, ...] | None
    """The round's points by seat, on its last card."""
    type: Literal["card_played"] = "card_played"


Fact = Dealt | BidPlaced | CardPlayed
