"""Deals the cards that a seat cannot see, so that they fit all that it can."""

from collections.abc import Sequence
from random import Random

from elevator.rules.cards import Card

_SWAPS_A_CARD = 8


def filled(
    hands: Sequence[Sequence[Card]], cards: int, unseen: Sequence[Card], lacked: Sequence[set[Card]]
) -> list[list[Card]] | None:
    """Completes the hands with cards that their seats could hold, by bipartite matching. None if none fit."""
    holders: dict[int, int] = {}

    def find_card(seat: int, tried: set[int]) -> bool:
        # A free card is tried first, since taking another's sets off a search for that seat too.
        for place in sorted(range(len(unseen)), key=holders.__contains__):
            if place not in tried and unseen[place] not in lacked[seat]:
                tried.add(place)
                if place not in holders or find_card(holders[place], tried):
                    holders[place] = seat
                    return True
        return False

    for seat, hand in enumerate(hands):
        if len(hand) > cards or not all(find_card(seat, set()) for _ in range(cards - len(hand))):
            return None
    return [
        [*hand, *(unseen[place] for place, holder in holders.items() if holder == seat)]
        for seat, hand in enumerate(hands)
    ]


def mixed(piles: Sequence[Sequence[Card]], lacked: Sequence[set[Card]], rng: Random) -> list[list[Card]]:
    """Swaps cards between piles that could hold them. Matching alone favours the seats that choose first."""
    mixing = [list(pile) for pile in piles]
    places = [(owner, place) for owner, pile in enumerate(piles) for place in range(len(pile))]
    for _ in range(_SWAPS_A_CARD * len(places) if any(lacked) else 0):
        (one, here), (other, there) = rng.choices(places, k=2)
        if mixing[one][here] not in lacked[other] and mixing[other][there] not in lacked[one]:
            mixing[one][here], mixing[other][there] = mixing[other][there], mixing[one][here]
    return mixing
