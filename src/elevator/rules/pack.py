"""The cards in play."""

from functools import cache

from elevator.rules.cards import FULL_PACK, JOKER, Card, without
from elevator.rules.errors import BadRules
from elevator.rules.presets import MIN_PLAYERS, Rules
from elevator.rules.text import Text

EIGHT_EACH = 8
_CUTS: dict[str, dict[int, int]] = {
    "full": {},
    "trimmed": {3: 1, 4: 0, 5: 2, 6: 4, 7: 6},
    "eight-each": {players: len(FULL_PACK) - EIGHT_EACH * players for players in range(2, 7)},
    "forty": {3: 4, 4: 0, 5: 0, 6: 4, 7: 0, 8: 0},
}
"""For each kind of pack and number of players, how many of the lowest cards are taken out."""
_NOT_AMONG_FORTY = "89T"


def is_cut(rules: Rules, players: int) -> bool:
    """Whether the pack is trimmed to suit this many players."""
    return players in _CUTS[rules.pack] and rules.packs == 1


def suits_the_table(rules: Rules, players: int) -> bool:
    return rules.pack in ("full", "trimmed") or is_cut(rules, players)


def fewest_players(rules: Rules) -> int:
    return min(_CUTS[rules.pack]) if rules.pack == "forty" else MIN_PLAYERS


def require_pack(rules: Rules, players: int) -> None:
    if suits_the_table(rules, players):
        return
    if rules.packs > 1:
        raise BadRules(_why_one_pack(rules), "packs")
    raise BadRules(_why_not_so_many(rules, players), "pack")


def _why_one_pack(rules: Rules) -> Text:
    if rules.pack == "forty":
        return Text("The pack of forty is played by itself, with no second pack.")
    return Text("Eight cards each is played with one pack.")


def _why_not_so_many(rules: Rules, players: int) -> Text:
    limits = {"least": fewest_players(rules), "most": max(_CUTS[rules.pack]), "players": players}
    if players < fewest_players(rules):
        return Text(
            "Forty cards need at least {least} players. Add a player, or choose the full pack.", **limits
        )
    if rules.pack == "forty":
        return Text(
            "Forty cards are for {least} to {most} players, not {players}. Choose the full pack instead.",
            **limits,
        )
    return Text(
        "Eight cards each is for at most {most} players, not {players}. Choose the full pack instead.",
        **limits,
    )


def taken_out(rules: Rules, players: int) -> tuple[Card, ...]:
    """Lowest first."""
    if not is_cut(rules, players):
        return ()
    # The joker replaces one more low card, so that the pack keeps its size.
    lowest = _CUTS[rules.pack][players] + rules.joker
    return _lowest_and_ranks(lowest, _NOT_AMONG_FORTY if rules.pack == "forty" else "")


@cache
def _lowest_and_ranks(lowest: int, ranks: str) -> tuple[Card, ...]:
    return tuple(card for place, card in enumerate(FULL_PACK) if place < lowest or card[0] in ranks)


def pack(rules: Rules, players: int) -> tuple[Card, ...]:
    cards = _left_in(taken_out(rules, players)) * rules.packs
    return (*cards, JOKER) if rules.joker else cards


@cache
def _left_in(out: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(without(FULL_PACK, out))


def largest_hand(rules: Rules, players: int) -> int:
    return len(pack(rules, players)) // players


def default_top(rules: Rules, players: int) -> int:
    if is_cut(rules, players):
        return largest_hand(rules, players)
    return min(10, (len(FULL_PACK) * rules.packs - 1) // players)
