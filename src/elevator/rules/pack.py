"""The cards in play. Only a game with real cards can have more than one pack."""

from elevator.rules.cards import FULL_PACK, JOKER, Card
from elevator.rules.presets import Rules

_TRIMMED_BY = {3: 1, 4: 0, 5: 2, 6: 4, 7: 6}


def _is_trimmed(rules: Rules, players: int, packs: int) -> bool:
    return rules.pack == "trimmed" and players in _TRIMMED_BY and packs == 1


def taken_out(rules: Rules, players: int, packs: int = 1) -> tuple[Card, ...]:
    if not _is_trimmed(rules, players, packs):
        return ()
    # The joker replaces one more low card, so that the top round still deals evenly.
    return FULL_PACK[: _TRIMMED_BY[players] + rules.joker]


def pack(rules: Rules, players: int, packs: int = 1) -> tuple[Card, ...]:
    cards = FULL_PACK[len(taken_out(rules, players, packs)) :] * packs
    return (*cards, JOKER) if rules.joker else cards


def largest_hand(rules: Rules, players: int, packs: int = 1) -> int:
    return len(pack(rules, players, packs)) // players


def default_top(rules: Rules, players: int, packs: int = 1) -> int:
    if _is_trimmed(rules, players, packs):
        return largest_hand(rules, players)
    return min(10, (len(FULL_PACK) * packs - 1) // players)
