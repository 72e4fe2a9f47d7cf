"""The hand sizes of a game, and how each of its rounds is dealt."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import cast

from elevator.rules.cards import NO_TRUMP, Card, Suit, suit_of
from elevator.rules.errors import BadRules
from elevator.rules.facts import Dealt
from elevator.rules.pack import default_top, pack, require_pack
from elevator.rules.presets import (
    MAX_HAND,
    MAX_PACKS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    PLAYERS_WITH_REAL_CARDS,
    Rules,
    Trump,
)
from elevator.rules.text import Text

_ROTATION = ("S", "H", "D", "C")


@dataclass(frozen=True, slots=True)
class RoundPlan:
    cards: int
    turns_card: bool
    trump: Suit | None
    """The trump of a round that turns no card."""
    forehead: bool
    dealers_card: bool = False
    """Whether the turned card is the dealer's own last one, because the deal leaves none."""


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


def require_dealable(cards: int, players: int, pack_size: int, field: str | None = None) -> None:
    if cards * players > pack_size:
        text = Text(
            "A pack of {size} cannot deal {top} cards each to {players} players: the most is {most}.",
            size=pack_size,
            top=cards,
            players=players,
            most=pack_size // players,
        )
        raise BadRules(text, field)


def table_sizes(rules: Rules, *, real_cards: bool = False) -> list[int]:
    """The usual numbers of players that can play by these rules."""
    sizes = []
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        with suppress(BadRules):
            require_playable(rules, players, real_cards=real_cards)
            sizes.append(players)
    return sizes


def require_playable(rules: Rules, players: int, *, real_cards: bool = False) -> None:
    """Real cards allow more players, packs and cards than Elevator deals by itself."""
    require_players(players, real_cards=real_cards)
    if not real_cards and rules.packs > MAX_PACKS:
        raise BadRules(
            Text("More than {most} packs can be used only with real cards.", most=MAX_PACKS), "packs"
        )
    top, field = _top(rules, players)
    # Whichever limit is the lower one for this table is the one to quote.
    if not real_cards and top > MAX_HAND and len(pack(rules, players)) // players > MAX_HAND:
        text = Text("Elevator cannot deal {top} cards each: the most is {most}.", top=top, most=MAX_HAND)
        raise BadRules(text, field)
    ladder(rules, players)


def ladder(rules: Rules, players: int) -> tuple[int, ...]:
    """The hand size of every round. Refuses hands that the pack cannot deal to this many players."""
    require_pack(rules, players)
    top, field = _top(rules, players)
    require_dealable(top, players, len(pack(rules, players)), field)
    if isinstance(rules.ladder, tuple):
        return rules.ladder
    up = tuple(range(1, top + 1))
    down = up[::-1]
    shape = {"up": up, "down": down, "up-down": up + down[1:], "down-up": down + up[1:]}[rules.ladder]
    repeated = {"none": (), "ones": (1,), "ends": (1, top)}[rules.repeat]
    return tuple(cards for cards in shape for _ in range(players if cards in repeated else 1))


def _top(rules: Rules, players: int) -> tuple[int, str]:
    """The largest hand, and the field that sets it."""
    if isinstance(rules.ladder, tuple):
        return max(rules.ladder), "ladder"
    return rules.top or default_top(rules, players), "top"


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
        is_card_left = cards * players < pack_size
        return RoundPlan(
            cards, is_card_left or rules.last_card, None, forehead, rules.last_card and not is_card_left
        )
    trumps = _ROTATION if rules.trump == "rotating" else tuple(rules.trump)
    trump = trumps[(number - 1) % len(trumps)]
    return RoundPlan(cards, False, None if trump == NO_TRUMP else trump, forehead)


def with_ladder(rules: Rules, before: tuple[int, ...], sizes: tuple[int, ...], dealt: int) -> Rules:
    """The rules of a game whose ladder was cut to `sizes`. Under them, no round already dealt changes."""
    no_trump = rules.no_trump
    if no_trump == "top":
        no_trump = tuple(number for number, cards in enumerate(sizes, 1) if cards == max(before)) or "never"
    were, would_be = ({n for n in _forehead_rounds(rules, each) if n <= dealt} for each in (before, sizes))
    forehead = rules.forehead if were == would_be else "off"
    return replace(rules, ladder=sizes, top=max(sizes), repeat="none", no_trump=no_trump, forehead=forehead)


def for_one_round(rules: Rules, deal: Dealt) -> Rules:
    """The rules of a game that has only this deal. Those that go by a round's number are written out."""
    return replace(
        rules,
        ladder=(len(deal.hands[0]),),
        top=len(deal.hands[0]),
        trump="turned" if deal.turned else cast(Trump, deal.trump or "turned"),
        no_trump="never" if deal.turned or deal.trump else "always",
        forehead="all" if deal.forehead else "off",
    )


def deal_cards(planned: RoundPlan, players: int, dealer: int, shuffled: Sequence[Card]) -> Dealt:
    """Deals singly and clockwise from the dealer's left, and then turns a card if the plan says so."""
    dealt = planned.cards * players
    hands = tuple(tuple(shuffled[(seat - dealer - 1) % players : dealt : players]) for seat in range(players))
    turned = shuffled[dealt - planned.dealers_card] if planned.turns_card else None
    return Dealt(dealer, hands, turned, suit_of(turned) if turned else planned.trump, planned.forehead)


def rough_minutes(sizes: Sequence[int], players: int) -> int:
    """How long people take. The two rates are fitted to games of Rikiki, from 30 to 60 minutes."""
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
