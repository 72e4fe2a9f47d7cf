from collections.abc import Sequence
from dataclasses import dataclass

from elevator.rules.cards import JOKER, Play, Suit, card_of, rank_of, suit_of
from elevator.rules.presets import Rules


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

    def winner_with(self, seat: int, play: Play, players: int, trump: Suit | None) -> int:
        """Who is winning once this seat has played this card."""
        best = self.best(players)
        return seat if self.winner is None or best is None or beats(play, best, trump) else self.winner


def from_left_of(dealer: int, players: int) -> tuple[int, ...]:
    """The order of the bids."""
    return tuple((dealer + step) % players for step in range(1, players + 1))


def first_leader(rules: Rules, dealer: int, bids: Sequence[int | None]) -> int:
    """Who leads a round's first trick. A bid that is not yet known counts as 0."""
    order = from_left_of(dealer, len(bids))
    if rules.lead == "highest":
        return max(order, key=lambda seat: bids[seat] or 0)
    return dealer if rules.lead == "dealer" else order[0]


def beats(play: Play, best: Play, trump: Suit | None) -> bool:
    """Whether a card takes the trick from the best one so far. An equal card does not."""
    if JOKER in (card_of(play), card_of(best)):
        return card_of(best) != JOKER
    if suit_of(play) == suit_of(best):
        return rank_of(play) > rank_of(best)
    return suit_of(play) == trump
