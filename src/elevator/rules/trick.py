from dataclasses import dataclass
from functools import cache

from elevator.rules.cards import HEIGHTS, JOKER, Play, Suit, card_of, suit_of


@dataclass(frozen=True, slots=True)
class Trick:
    leader: int
    plays: tuple[Play, ...] = ()
    winner: int | None = None
    """Who is winning so far, and who won once everybody has played."""

    @property
    def led(self) -> Suit | None:
        return suit_of(self.plays[0]) if self.plays else None

    def best(self, players: int) -> Play | None:
        """The card to beat."""
        return None if self.winner is None else self.plays[(self.winner - self.leader) % players]


@cache
def from_left_of(dealer: int, players: int) -> tuple[int, ...]:
    """The order of the bids, and of the first trick."""
    return tuple((dealer + step) % players for step in range(1, players + 1))


def beats(play: Play, best: Play, trump: Suit | None) -> bool:
    """Whether a card takes the trick from the best one so far."""
    if play[1] == best[1]:  # The same suit. A joker has none in that place.
        return HEIGHTS[play[0]] > HEIGHTS[best[0]]
    return play == JOKER or (play[1] == trump and card_of(best) != JOKER)
