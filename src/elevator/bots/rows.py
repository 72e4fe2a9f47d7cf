"""Converts the rules' cards and views to the kernel's numbers and rows."""

from collections.abc import Iterable
from random import Random

import numpy as np

from elevator.bots import kernel as k
from elevator.rules.cards import JOKER_LEADS, SUITS, Card, Suit, card_of
from elevator.rules.house_rules import HOUSE_RULES
from elevator.rules.moves import Move
from elevator.rules.pack import pack
from elevator.rules.presets import Rules
from elevator.rules.trick import from_left_of
from elevator.rules.values import OneOf
from elevator.rules.view import RoundView

MOVES: tuple[Move, ...] = (*k.CARD_NAMES, *JOKER_LEADS, *range(k.MOVES - k.BID))
NUMBERS = {move: number for number, move in enumerate(MOVES)}


def add_cards(row: k.Ints, pile: int, cards: Iterable[Card]) -> None:
    for card in cards:
        bit = 1 << NUMBERS[card_of(card)]
        row[pile + k.TWICE * bool(row[pile] & bit)] |= bit


def dice_from(rng: Random) -> k.Ints:
    return np.array([rng.getrandbits(62) | 1])


def blank_row(rules: Rules, players: int, cards: int, dealer: int, trump: Suit | None) -> k.Ints:
    """A round before the deal."""
    row = np.zeros(k.COLUMNS, np.int64)
    # The kernel has no None, so `zero` always holds the points for a made bid of 0.
    scoring = vars(rules.scoring) | {"zero": rules.scoring.points(0, 0)}
    settings = [
        *(_column(rules, name) for name in k.RULE_COLUMNS),
        *(scoring[name] for name in k.SCORING_COLUMNS),
    ]
    row[: k.PLAYERS] = settings
    row[[k.PLAYERS, k.CARDS, k.DEALER]] = players, cards, dealer
    row[k.TRUMP] = SUITS.index(trump) if trump else k.NONE
    add_cards(row, k.UNPLAYED, pack(rules, players))
    k.begin(row)
    return row


def _column(rules: Rules, name: str) -> int:
    values, value = next(rule.values for rule in HOUSE_RULES if rule.name == name), getattr(rules, name)
    return list(values.options).index(value) if isinstance(values, OneOf) else int(value)


def first_row(view: RoundView) -> k.Ints:
    """The round as it was dealt, as far as the seat knows: the others hold only what they have played."""
    row = blank_row(view.rules, view.players, view.cards, view.dealer, view.trump)
    if view.out_of_play:
        k.remove(row, k.UNPLAYED, 1 << NUMBERS[view.out_of_play])
    elif view.turned:
        row[k.SHOWN] = 1 << NUMBERS[view.turned]
    row[k.RUNS : k.RUNS + len(view.runs)] = view.runs
    for seat in range(view.players):
        add_cards(row, k.HANDS + seat, (*view.played_by(seat), *(view.hand if seat == view.seat else ())))
    return row


def history(view: RoundView) -> list[tuple[int, int]]:
    """The seat and number of each move that the viewer has seen, in order."""
    bidders = from_left_of(view.dealer, view.players)
    moves = [(seat, NUMBERS[bid]) for seat in bidders if (bid := view.bids[seat]) is not None]
    for trick in (*view.tricks, view.trick):
        moves += [((trick.leader + n) % view.players, NUMBERS[play]) for n, play in enumerate(trick.plays)]
    return moves


def current_row(view: RoundView) -> k.Ints:
    row = first_row(view)
    for seat, move in history(view):
        k.make(row, seat, move)
    return row


def moments_of(view: RoundView) -> tuple[k.Ints, k.Ints, k.Ints]:
    """For each move that the viewer has seen: the row before it, its seat and its number."""
    row, seen = first_row(view), history(view)
    rows = np.empty((len(seen), k.COLUMNS), np.int64)
    for place, (seat, move) in enumerate(seen):
        rows[place] = row
        k.make(row, seat, move)
    seats, moves = np.array(seen, np.int64).reshape(-1, 2).T.copy()
    return rows, seats, moves


def cards_in(once: int, twice: int) -> tuple[Card, ...]:
    """The cards of a pile."""
    return tuple(
        card for bits in (once, twice) for number, card in enumerate(k.CARD_NAMES) if bits >> number & 1
    )
