"""What counting makes certain. A net is only ever fairly sure, and people notice the exceptions."""

from elevator.bots.chances import Odds
from elevator.rules.cards import card_of
from elevator.rules.legality import Move, legal_moves
from elevator.rules.view import RoundView


def sound_moves(view: RoundView, seat: int) -> list[Move]:
    """The legal moves, less those that make a miss certain while another does not."""
    odds = Odds(view, seat)
    sure = {card for card in view.hand if odds.later(card) == 1}

    def throws_the_bid_away(move: Move) -> bool:
        if isinstance(move, int):
            bid, fewest, most = move, len(sure), view.cards
        else:
            wins, bid, took = odds.now(move), view.bids[seat] or 0, view.took[seat]
            fewest = took + (wins == 1) + len(sure - {card_of(move)})
            most = took + (wins > 0) + len(view.hand) - 1
        points = view.rules.scoring.points
        return not fewest <= bid <= most and points(bid, bid) > points(bid, bid + 1)

    legal = legal_moves(view)
    return [move for move in legal if not throws_the_bid_away(move)] or legal
