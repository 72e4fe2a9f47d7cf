"""Cards are strings, rank then suit: `TS` is the ten of spades."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import pairwise, permutations

from elevator.rules.text import Text

Card = str
Suit = str
Play = str
"""A card as it is played. Only a led joker differs from its card: `JK:H` names hearts."""

RANKS = "23456789TJQKA"
SUITS = "CDHS"
JOKER = "JK"
HIDDEN = "??"
"""A card that its own holder may not see."""

FULL_PACK = tuple(rank + suit for rank in RANKS for suit in SUITS)
"""Lowest first: the order in which cards are taken out of a trimmed pack."""

JOKER_LEADS = tuple(f"{JOKER}:{suit}" for suit in SUITS)
ALL_PLAYS = frozenset((*FULL_PACK, JOKER, *JOKER_LEADS, HIDDEN))

SUIT_NAMES = {"C": Text("clubs"), "D": Text("diamonds"), "H": Text("hearts"), "S": Text("spades")}
NO_TRUMP = "none"
"""In a list of trumps, and on a score sheet."""

_RANK_NAMES: dict[str, Text | str] = {
    "T": "10",
    "J": Text("jack"),
    "Q": Text("queen"),
    "K": Text("king"),
    "A": Text("ace"),
}


def card_of(play: Play) -> Card:
    return play[:2]


def suit_of(play: Play) -> Suit | None:
    """A card's suit, or the suit that a led joker names."""
    return play[-1] if play[-1] in SUITS else None


def rank_of(card: Card) -> int:
    """0 for a two, up to 12 for an ace. The joker has no rank."""
    return RANKS.index(card[0])


def rank_name(card: Card) -> Text | str:
    return _RANK_NAMES.get(card[0], card[0])


def without(cards: Iterable[Card], taken: Iterable[Card | None]) -> list[Card]:
    """Takes out one card for each that is named, because two packs hold every card twice."""
    left = list(cards)
    for card in taken:
        if card is not None and card in left:
            left.remove(card)
    return left


def sorted_hand(cards: Iterable[Card], trump: Suit | None) -> tuple[Card, ...]:
    """The joker, then trumps, then the other suits in turn, high cards first."""
    return tuple(sorted(cards, key=_places_in_hand(trump)))


@lru_cache(4096)
def fanned(hand: tuple[Card, ...]) -> tuple[Card, ...]:
    """A sorted hand as it is shown. If a suit is missing, the others move so that colours still alternate."""
    order = _parting_colours("".join(dict.fromkeys(card[1] for card in hand if card not in (JOKER, HIDDEN))))
    return tuple(sorted(hand, key=lambda card: order.find(card[1])))


@cache
def _parting_colours(suits: str) -> str:
    def clashes(order: tuple[str, ...]) -> int:
        return sum((one in "HD") == (other in "HD") for one, other in pairwise(order))

    return "".join(min(permutations(suits), key=clashes))


@cache
def _places_in_hand(trump: Suit | None) -> Callable[[Card], int]:
    start = "SHCD".index(trump) if trump else 0
    order = (JOKER, *(rank + suit for suit in "SHCDSHC"[start : start + 4] for rank in reversed(RANKS)))
    return {card: place for place, card in enumerate(order)}.__getitem__
