"""What the cards that were played prove about the hands. It follows from `legality`, whatever the rules."""

from bisect import bisect_left
from functools import lru_cache

from elevator.rules.cards import JOKER, RANKS, SUITS, Card, Play, Suit, card_of
from elevator.rules.legality import why_not
from elevator.rules.moves import parse_move
from elevator.rules.presets import Rules
from elevator.rules.trick import Trick
from elevator.rules.view import RoundView


def cards_lacked(view: RoundView) -> list[set[Card]]:
    """By seat, the cards that it cannot hold, because each would have made one of its plays illegal."""
    lacked: list[set[Card]] = [set() for _ in range(view.players)]
    for number, trick in enumerate((*view.tricks, view.trick)):
        so_far = Trick(trick.leader)
        for place, play in enumerate(trick.plays):
            seat = (trick.leader + place) % view.players
            # Only a lead can depend on the tricks before it.
            earlier = view.tricks[:number] if place == 0 and view.rules.lead_trump != "any" else ()
            lacked[seat] |= _ruled_out(view.rules, view.players, view.trump, earlier, so_far, play)
            so_far = Trick(
                trick.leader,
                trick.plays[: place + 1],
                so_far.winner_with(seat, play, view.players, view.trump),
            )
    return lacked


@lru_cache(8192)
def _ruled_out(
    rules: Rules, players: int, trump: Suit | None, earlier: tuple[Trick, ...], trick: Trick, play: Play
) -> frozenset[Card]:
    def forbids(card: Card) -> bool:
        seat, none = (trick.leader + len(trick.plays)) % players, (0,) * players
        view = RoundView(
            rules, seat, "playing", 0, 2, None, trump, (play, card), None, none, (seat,), earlier, trick, none
        )
        return why_not(view, parse_move(play)) is not None

    if card_of(play) == JOKER:
        return frozenset()
    # A card that forbids a play does so by its suit or by its height, and so every higher one does too.
    suits = ([rank + suit for rank in RANKS] for suit in SUITS)
    return frozenset(
        card for suit in suits if forbids(suit[-1]) for card in suit[bisect_left(suit, True, key=forbids) :]
    )
