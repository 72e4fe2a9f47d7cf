"""Moves as people and programs write them, and as the rules judge them."""

from typing import NamedTuple

from elevator.rules.cards import ALL_PLAYS, JOKER_LEADS, Card, Play, Suit, card_of, suit_of
from elevator.rules.errors import Malformed
from elevator.rules.text import Text, quoted

Move = int | Play
"""A move as it is written: a number for a bid, or a card such as `TS`."""


class Bid(NamedTuple):
    tricks: int

    @property
    def written(self) -> int:
        return self.tricks


class PlayCard(NamedTuple):
    written: Play
    card: Card
    named_suit: Suit | None
    """The suit that a led joker tells the others to follow."""


_PLAYS = {
    play: PlayCard(play, card_of(play), suit_of(play) if play in JOKER_LEADS else None) for play in ALL_PLAYS
}


def parse_move(move: Move) -> Bid | PlayCard:
    if isinstance(move, int):
        return Bid(move)
    if move not in _PLAYS:
        text = Text("{card} is not a card. Write the rank, then the suit, as in TS.", card=quoted(move))
        raise Malformed("unknown_card", text)
    return _PLAYS[move]
