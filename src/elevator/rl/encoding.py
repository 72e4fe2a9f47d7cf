"""Moves as numbers, and a seat's view as a vector. Trained agents rely on both, so neither changes."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from elevator.rules.cards import HIDDEN, JOKER, JOKER_LEADS, RANKS, SUITS, card_of
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.scoring import RUNS
from elevator.rules.view import RoundView

_CARDS = (*(rank + suit for suit in SUITS for rank in RANKS), JOKER)
_COUNTS = range(18)

ACTIONS: tuple[Move, ...] = (*_CARDS, *JOKER_LEADS, HIDDEN, *_COUNTS)


def action_mask(view: RoundView) -> NDArray[np.int8]:
    return np.array(_marks(ACTIONS, legal_moves(view)), np.int8)


def observation(view: RoundView, seat: int) -> NDArray[np.float32]:
    numbers = [
        *_marks(_CARDS, view.hand),
        *_marks(_CARDS, [view.turned]),
        *_marks(SUITS, [view.trump]),
        *_marks(SUITS, [view.trick.led]),
        *_marks(_COUNTS, [view.cards]),
        view.phase == "bidding",
        view.forehead,
    ]
    seats = [(seat + step) % view.players for step in range(view.players)]
    for other in seats:
        played = {card_of(play): trick for trick, play in enumerate(view.played_by(other), 1)}
        numbers += [played.get(card, 0) / view.cards for card in _CARDS]
        numbers += _marks(_CARDS, [card for card, trick in played.items() if trick > len(view.tricks)])
        numbers += _marks(_CARDS, [view.seen[other]] if view.seen else [])
        numbers += _marks(_COUNTS, [view.bids[other]])
        numbers += _marks(_COUNTS, [view.took[other]])
        numbers += [other == view.dealer, other == view.trick.leader, other == view.trick.winner]
    if view.rules.packs > 1:
        numbers += _second_copies(view, seats)
    if view.rules.scoring.streak:
        for other in seats:
            numbers += _marks(RUNS, [view.runs[other]])
    return np.array(numbers, np.float32)


def _second_copies(view: RoundView, seats: list[int]) -> list[float]:
    """The cards held twice, and for each seat the first trick of any card that it has played twice."""
    numbers = _marks(_CARDS, [card for card in view.hand if view.hand.count(card) > 1])
    for other in seats:
        cards = list(map(card_of, view.played_by(other)))
        numbers += [(cards.index(card) + 1) / view.cards if cards.count(card) > 1 else 0 for card in _CARDS]
    return numbers


def _marks(among: Sequence[object], present: Iterable[object]) -> list[float]:
    marked = set(present)
    return [each in marked for each in among]
