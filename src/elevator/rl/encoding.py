"""Moves as numbers, and a seat's view as a vector. Trained agents rely on both, so neither changes.

The layout is written twice: from a view, and compiled for many games. Both are in this file, because Numba's
disk cache does not notice when a constant in another file changes.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from elevator.bots.kernel import Flags, Floats, Ints, compiled
from elevator.library import require_view
from elevator.rules.cards import HIDDEN, JOKER, JOKER_LEADS, RANKS, SUITS, card_of
from elevator.rules.errors import Malformed
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.presets import Rules
from elevator.rules.text import Text
from elevator.rules.view import RoundView

Observation = dict[str, np.ndarray]

ACTIONS: tuple[Move, ...] = (
    *(rank + suit for suit in SUITS for rank in RANKS),
    JOKER,
    *JOKER_LEADS,
    HIDDEN,
    *range(18),
)
NUMBERS = {move: number for number, move in enumerate(ACTIONS)}
PLAY_HIDDEN, FIRST_BID, _ACTION_COUNT = NUMBERS[HIDDEN], NUMBERS[0], len(ACTIONS)

_CARDS, _RUNS, _LONGEST_RUN = 53, 9, 4
# Where each part begins: first those of the round, and then those of a seat, from the seat's own start.
_HAND, _TURNED, _TRUMP, _LED, _HAND_SIZE, _BIDDING, _FOREHEAD, _SEATS = 0, 53, 106, 110, 114, 132, 133, 134
_PLAYED, _ON_TRICK, _ON_FOREHEAD, _BID, _TOOK = 0, 53, 106, 159, 177
_DEALS, _LEADS, _WINNING, _A_SEAT = 195, 196, 197, 198
_CLEARED_AT_ONCE = 32
"""Games' lines. Once a batch outgrows the processor's cache, one line at a time takes twice as long."""


class Layout(NamedTuple):
    """Where the optional parts begin. One that is left out is 0."""

    second_copies: int
    runs: int
    length: int

    @classmethod
    def of(cls, rules: Rules, players: int) -> "Layout":
        copies = _SEATS + players * _A_SEAT
        runs = copies + (rules.packs > 1) * (1 + players) * _CARDS
        has_runs = bool(rules.scoring.streak)
        return cls(copies * (rules.packs > 1), runs * has_runs, runs + has_runs * players * _RUNS)


def observe(view: RoundView) -> Observation:
    """What the environment gives this view's seat."""
    require_view(view)
    if view.seat is None:
        raise Malformed("malformed", Text("An observation needs a seat’s view, not a spectator’s."))
    mask = np.zeros(len(ACTIONS), np.int8)
    for move in legal_moves(view):
        mask[NUMBERS[move]] = 1
    return {"observation": _observation(view, view.seat), "action_mask": mask}


def _observation(view: RoundView, seat: int) -> Floats:
    players, trick = view.players, view.trick
    layout = Layout.of(view.rules, players)
    numbers = np.zeros(layout.length, np.float32)
    for card in () if view.forehead else view.hand:
        numbers[(layout.second_copies if numbers[_HAND + NUMBERS[card]] else _HAND) + NUMBERS[card]] = 1
    if view.turned:
        numbers[_TURNED + NUMBERS[view.turned]] = 1
    for start, suit in ((_TRUMP, view.trump), (_LED, trick.led)):
        if suit:
            numbers[start + SUITS.index(suit)] = 1
    numbers[_HAND_SIZE + view.cards] = 1
    numbers[_BIDDING], numbers[_FOREHEAD] = view.phase == "bidding", view.forehead
    for place in range(players):
        other, start = (seat + place) % players, _SEATS + place * _A_SEAT
        first_copies = layout.second_copies + (1 + place) * _CARDS
        for number, play in enumerate(view.played_by(other), 1):
            played = NUMBERS[card_of(play)]
            if layout.second_copies:
                numbers[first_copies + played] = numbers[start + _PLAYED + played]
            numbers[start + _PLAYED + played] = number / view.cards
            if number > len(view.tricks):
                numbers[start + _ON_TRICK + played] = 1
        if view.seen and (shown := view.seen[other]):
            numbers[start + _ON_FOREHEAD + NUMBERS[shown]] = 1
        if (bid := view.bids[other]) is not None:
            numbers[start + _BID + bid] = 1
        numbers[start + _TOOK + view.took[other]] = 1
        if layout.runs:
            numbers[layout.runs + place * _RUNS + _LONGEST_RUN + view.runs[other]] = 1
    for role, holder in ((_DEALS, view.dealer), (_LEADS, trick.leader), (_WINNING, trick.winner)):
        if holder is not None:
            numbers[_SEATS + (holder - seat) % players * _A_SEAT + role] = 1
    return numbers


class Positions(NamedTuple):
    """Each array has a line for each game. Cards are numbered as actions are, and -1 stands for none."""

    seat: Ints
    legal: Ints
    """A bitboard of bids while bidding, and after that of actions."""
    bidding: Flags
    forehead: Flags
    cards: Ints
    turned: Ints
    trump: Ints
    led: Ints
    dealer: Ints
    leader: Ints
    winner: Ints
    tricks_done: Ints
    hands: Ints
    """This and the rest are also by seat. A hand is a bitboard."""
    held_twice: Ints
    bids: Ints
    took: Ints
    runs: Ints
    played: NDArray[np.int8]
    """By seat and trick."""


@compiled
def observe_all(
    now: Positions, layout: Layout, are_bids_sealed: bool, observations: Floats
) -> NDArray[np.int8]:
    """Writes over `observations`, and gives the masks."""
    games, players = now.bids.shape
    masks = np.zeros((games, _ACTION_COUNT), np.int8)
    for game in range(games):
        if game % _CLEARED_AT_ONCE == 0:
            observations[game : game + _CLEARED_AT_ONCE].reshape(-1).fill(0)
        numbers, seat = observations[game], now.seat[game]
        forehead, bidding = now.forehead[game], now.bidding[game]
        if bidding:
            _mark(masks[game], FIRST_BID, now.legal[game])
        elif forehead:
            masks[game, PLAY_HIDDEN] = 1
        else:
            _mark(masks[game], 0, now.legal[game])
        if not forehead:
            _mark(numbers, _HAND, now.hands[game, seat])
            _mark(numbers, layout.second_copies, now.held_twice[game, seat])
        _mark_one(numbers, _TURNED, now.turned[game])
        _mark_one(numbers, _TRUMP, now.trump[game])
        _mark_one(numbers, _LED, now.led[game])
        numbers[_HAND_SIZE + now.cards[game]] = 1
        numbers[_BIDDING], numbers[_FOREHEAD] = bidding, forehead
        for place in range(players):
            other, start = (seat + place) % players, _SEATS + place * _A_SEAT
            first_copies = layout.second_copies + (1 + place) * _CARDS
            for trick in range(now.tricks_done[game] + 1):
                played = now.played[game, other, trick]
                if played < 0:
                    break
                if layout.second_copies:
                    numbers[first_copies + played] = numbers[start + _PLAYED + played]
                numbers[start + _PLAYED + played] = (trick + 1) / now.cards[game]
                if trick == now.tricks_done[game]:
                    numbers[start + _ON_TRICK + played] = 1
            if forehead and place:
                _mark(numbers, start + _ON_FOREHEAD, now.hands[game, other])
            if not (are_bids_sealed and bidding):
                _mark_one(numbers, start + _BID, now.bids[game, other])
            numbers[start + _TOOK + now.took[game, other]] = 1
            numbers[start + _DEALS] = other == now.dealer[game]
            numbers[start + _LEADS] = other == now.leader[game]
            numbers[start + _WINNING] = other == now.winner[game]
            if layout.runs:
                numbers[layout.runs + place * _RUNS + _LONGEST_RUN + now.runs[game, other]] = 1
    return masks


@compiled
def _mark_one(numbers: Floats, start: int, place: int) -> None:
    if place >= 0:
        numbers[start + place] = 1


@compiled
def _mark(numbers: NDArray[np.number], start: int, bits: int) -> None:
    """LLVM turns the inner loop, which counts the places below the lowest bit, into one instruction."""
    while bits:
        below, place = (bits & -bits) - 1, 0
        while below:
            below, place = below & below - 1, place + 1
        numbers[start + place] = 1
        bits &= bits - 1
