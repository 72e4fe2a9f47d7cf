"""A forehead round for `expert`: the others can see its card, so their bids say something about it."""

from dataclasses import replace
from math import prod
from random import Random

from elevator.bots.counting import unseen_cards
from elevator.bots.regular import best_bid, regular, wins_on_show
from elevator.rules.cards import Card
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.trick import Trick, from_left_of
from elevator.rules.view import RoundView

SLIPS = 0.1
"""How often somebody bids against what they can see."""


def reading_the_bids(view: RoundView, seat: int) -> Move:
    if view.phase != "bidding":
        return legal_moves(view)[0]
    return best_bid(view, seat, lambda leader: [chance_of_the_trick(view, seat, leader)])


def chance_of_the_trick(view: RoundView, seat: int, leader: int) -> float:
    on_show = (card or next(iter(view.played_by(other)), None) for other, card in enumerate(view.seen or ()))
    view = replace(view, phase="bidding", seen=tuple(on_show), trick=Trick(view.trick.leader))
    bidders = from_left_of(view.dealer, view.players)

    def explains(mine: Card, place: int) -> bool:
        other = bidders[place]
        theirs = replace(
            view,
            seat=other,
            to_move=(other,),
            seen=tuple(
                mine if each == seat else None if each == other else card
                for each, card in enumerate(view.seen or ())
            ),
            bids=tuple(bid if each in bidders[:place] else None for each, bid in enumerate(view.bids)),
        )
        return regular(theirs, Random(0)) == view.bids[other]

    earlier = [place for place, other in enumerate(bidders) if other != seat and view.bids[other] is not None]
    unseen = unseen_cards(view)
    weights = {
        mine: prod(1 - SLIPS if explains(mine, place) else SLIPS for place in earlier) for mine in unseen
    }
    winners = [mine for mine in unseen if wins_on_show(view, seat, mine, leader)]
    return sum(weights[mine] for mine in winners) / sum(weights[mine] for mine in unseen)
