"""A scored round as a few hundred bytes, since a server holds thousands that it seldom looks at again.

These bytes stay in memory, and are no stored format.
"""

import marshal
from itertools import starmap

from elevator.rules.facts import Dealt
from elevator.rules.presets import Rules
from elevator.rules.round import Round
from elevator.rules.trick import Trick


def shelved(scored: Round) -> bytes:
    deal = scored.deal
    dealt = deal.dealer, deal.hands, deal.turned, deal.trump, deal.forehead
    tricks = [(trick.leader, trick.plays, trick.winner) for trick in scored.tricks]
    return marshal.dumps((dealt, scored.bids, scored.took, scored.leader, tricks, scored.points))


def unshelved(rules: Rules, shelf: bytes) -> Round:
    dealt, bids, took, leader, tricks, points = marshal.loads(shelf)
    return Round(
        rules,
        Dealt(*dealt),
        players=len(bids),
        hands=[[] for _ in bids],
        bids=bids,
        took=took,
        leader=leader,
        tricks=tuple(starmap(Trick, tricks)),
        points=points,
    )
