"""The `beginner` bot: bids its high cards, plays high to win and low to lose, and remembers nothing."""

from random import Random

from elevator.rules.cards import HIDDEN, JOKER, RANKS, Play, card_of, rank_of, suit_of
from elevator.rules.legality import legal_bids, legal_plays
from elevator.rules.moves import Move
from elevator.rules.trick import beats
from elevator.rules.view import RoundView

_TRUMP_BONUS = 6
_LOOKS_LIKE_A_TRICK = RANKS.index("K")
_ENOUGH_AGAINST_ONE = RANKS.index("T")


def beginner(view: RoundView, _rng: Random) -> Move:
    def height(play: Play) -> int:
        if play == HIDDEN:
            return 0
        if card_of(play) == JOKER:
            return len(RANKS) + _TRUMP_BONUS
        return rank_of(play) + _TRUMP_BONUS * (suit_of(play) == view.trump)

    if view.phase == "bidding":
        high = _ENOUGH_AGAINST_ONE if view.players == 2 else _LOOKS_LIKE_A_TRICK
        hoped = sum(height(card) >= high for card in view.hand) * min(1, 4 / view.players)
        return min(legal_bids(view), key=lambda bid: abs(bid - hoped))
    plays = legal_plays(view)
    if len(plays) == 1:
        return plays[0]
    best = view.trick.best(view.players)
    winners = [play for play in plays if best is None or beats(play, best, view.trump)]
    if winners and view.seat is not None and view.bid_status(view.seat) == "short":
        return max(winners, key=height)
    return min(plays, key=height)
