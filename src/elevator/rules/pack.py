"""The cards in play."""

from elevator.rules.cards import FULL_PACK, JOKER, Card
from elevator.rules.presets import Rules

_TRIMMED_BY = {3: 1, 4: 0, 5: 2, 6: 4, 7: 6}


def _is_trimmed(rules: Rules, players: int) -> bool:
    return rules.pack == "trimmed" and players in _TRIMMED_BY and rules.packs == 1


def taken_out(rules: Rules, players: int) -> tuple[Card, ...]:
    if not _is_trimmed(rules, players):
        return ()
    # The joker replaces one more low card, so that the top round still deals evenly.
    return FULL_PACK[: _TRIMMED_BY[players] + rules.joker]


def pack(rules: Rules, players: int) -> tuple[Card, ...]:
    cards = FULL_PACK[len(taken_out(rules, players)) :] * rules.packs
    return (*cards, JOKER) if rules.joker else cards


def largest_hand(rules: Rules, players: int) -> int:
    return len(pack(rules, players)) // players


def default_top(rules: Rules, players: int) -> int:
    if _is_trimmed(rules, players):
        return largest_hand(rules, players)
    return min(10, (len(FULL_PACK) * rules.packs - 1) // players)
