"""Moves that counting the cards proves right or wrong. The net sometimes misses these, and people notice."""

from elevator.bots.chances import Odds
from elevator.rules.cards import card_of, without
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.view import RoundView


def sound_moves(view: RoundView, seat: int) -> list[Move]:
    """The cards that make the bid certain. If there are none, the moves that do not make a miss certain."""
    odds = Odds(view, seat)
    sure = [card for card in view.hand if odds.later(card) == 1]
    legal = legal_moves(view)
    certain: list[Move] = []
    possible: list[Move] = []
    for move in legal:
        if isinstance(move, int):
            bid, fewest, most = move, len(sure), view.cards
        else:
            wins, bid, took = odds.now(move), view.bids[seat] or 0, view.took[seat]
            fewest = took + (wins == 1) + len(without(sure, [card_of(move)]))
            most = took + (wins > 0) + len(view.hand) - 1
        worth_making = view.points(seat, bid, bid) > view.points(seat, bid, bid + 1)
        if worth_making and isinstance(move, str) and fewest == bid == most:
            certain.append(move)
        if fewest <= bid <= most or not worth_making:
            possible.append(move)
    return certain or possible or legal
