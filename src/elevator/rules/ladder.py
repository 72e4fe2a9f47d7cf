"""The hand sizes of a game, and how each of its rounds is dealt."""

from collections.abc import Sequence
from dataclasses import dataclass

from elevator.rules.cards import Card, Suit, suit_of
from elevator.rules.errors import BadRules
from elevator.rules.facts import Dealt
from elevator.rules.pack import default_top, pack
from elevator.rules.presets import MAX_PLAYERS, MIN_PLAYERS, PLAYERS_WITH_REAL_CARDS, Rules
from elevator.rules.text import Text

_ROTATION = "SHDC"


@dataclass(frozen=True, slots=True)
class RoundPlan:
    cards: int
    turns_card: bool
    trump: Suit | None
    """The trump of a round that turns no card."""
    forehead: bool


def require_players(players: int, *, real_cards: bool = False) -> None:
    allowed = PLAYERS_WITH_REAL_CARDS if real_cards else range(MIN_PLAYERS, MAX_PLAYERS + 1)
    if players not in allowed:
        text = Text(
            "Elevator is for {least} to {most} players, not {players}.",
            least=allowed[0],
            most=allowed[-1],
            players=players,
        )
        raise BadRules(text)


def require_dealable(cards: int, players: int, pack_size: int) -> None:
    if cards * players > pack_size:
        raise BadRules(
            Text(
                "A pack of {size} cannot deal {top} cards each to {players} players: the most is {most}.",
                size=pack_size,
                top=cards,
                players=players,
                most=pack_size // players,
            )
        )


def ladder(rules: Rules, players: int) -> tuple[int, ...]:
    """The hand size of every round. Refuses hands that the pack cannot deal to this many players."""
    pack_size = len(pack(rules, players))
    if isinstance(rules.ladder, tuple):
        require_dealable(max(rules.ladder), players, pack_size)
        return rules.ladder
    top = rules.top or default_top(rules, players)
    require_dealable(top, players, pack_size)
    up = tuple(range(1, top + 1))
    down = up[::-1]
    return {"up": up, "down": down, "up-down": up + down[1:], "down-up": down + up[1:]}[rules.ladder]


def plans_of(rules: Rules, players: int) -> list[RoundPlan]:
    """How each of a game's rounds is dealt."""
    sizes, pack_size = ladder(rules, players), len(pack(rules, players))
    return [plan_on(sizes, number, rules, players, pack_size) for number in range(1, len(sizes) + 1)]


def plan_on(sizes: tuple[int, ...], number: int, rules: Rules, players: int, pack_size: int) -> RoundPlan:
    """The plan of a round on any ladder, because a scorepad's ladder can be changed during the game."""
    cards = sizes[number - 1]
    forehead = cards == 1 and number in _forehead_rounds(rules, sizes)
    if _is_no_trump(rules, sizes, number):
        return RoundPlan(cards, False, None, forehead)
    if rules.trump == "turned":
        return RoundPlan(cards, cards * players < pack_size, None, forehead)
    trump = _ROTATION[(number - 1) % len(_ROTATION)] if rules.trump == "rotating" else rules.trump
    return RoundPlan(cards, False, trump, forehead)


def deal_cards(planned: RoundPlan, players: int, dealer: int, shuffled: Sequence[Card]) -> Dealt:
    """Deals singly and clockwise from the dealer's left, and then turns a card if the plan says so."""
    dealt = planned.cards * players
    hands = tuple(tuple(shuffled[(seat - dealer - 1) % players : dealt : players]) for seat in range(players))
    turned = shuffled[dealt] if planned.turns_card else None
    return Dealt(dealer, hands, turned, suit_of(turned) if turned else planned.trump, planned.forehead)


def rough_minutes(rules: Rules, players: int) -> int:
    """How long people take. The two rates are fitted to games of Rikiki, from 30 to 60 minutes."""
    sizes = ladder(rules, players)
    minutes = 0.09 * sum(sizes) + 0.32 * len(sizes) * players
    return max(5, 5 * round(minutes / 5))


def _is_no_trump(rules: Rules, sizes: tuple[int, ...], number: int) -> bool:
    if isinstance(rules.no_trump, tuple):
        return number in rules.no_trump
    return {
        "never": False,
        "always": True,
        "top": sizes[number - 1] == max(sizes),
        "odd": number % 2 == 1,
        "even": number % 2 == 0,
    }[rules.no_trump]


def _forehead_rounds(rules: Rules, sizes: tuple[int, ...]) -> list[int]:
    singles = [number for number, cards in enumerate(sizes, 1) if cards == 1]
    return {"off": [], "first": singles[:1], "last": singles[-1:], "all": singles}[rules.forehead]
