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


def bitboard(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBERS[card_of(card)] for card in cards)


def dice_from(rng: Random) -> k.Ints:
    return np.array([rng.getrandbits(62) | 1])


def blank_row(rules: Rules, players: int, cards: int, dealer: int, trump: Suit | None) -> k.Ints:
    """A round before the deal."""
    row = np.zeros(k.COLUMNS, np.int64)
    row[[k.PLAYERS, k.CARDS, k.DEALER]] = players, cards, dealer
    row[k.TRUMP] = SUITS.index(trump) if trump else k.NONE
    row[k.POOL] = bitboard(pack(rules, players))
    for rule in HOUSE_RULES:
        if rule.name in k.RULE_COLUMNS:
            value = getattr(rules, rule.name)
            number = list(rule.values.options).index(value) if isinstance(rule.values, OneOf) else value
            row[k.RULE_COLUMNS[rule.name]] = number
    # The kernel has no None, so `zero` always holds the points for a made bid of 0.
    scoring = vars(rules.scoring) | {"zero": rules.scoring.points(0, 0)}
    for name, column in k.SCORING_COLUMNS.items():
        row[column] = scoring[name]
    k.begin(row)
    return row


def first_row(view: RoundView) -> k.Ints:
    """The round as it was dealt, as far as the seat knows: the others hold only what they have played."""
    row = blank_row(view.rules, view.players, view.cards, view.dealer, view.trump)
    row[k.POOL] &= ~bitboard([view.turned] if view.turned else [])
    for seat in range(view.players):
        row[k.HANDS + seat] = bitboard((*view.played_by(seat), *(view.hand if seat == view.seat else ())))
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
