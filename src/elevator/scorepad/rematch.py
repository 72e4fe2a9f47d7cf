"""The sheet for the next game of the evening."""

from dataclasses import asdict, replace

from elevator.rules.pack import is_cut, largest_hand
from elevator.scorepad.sheet import Sheet, blank_sheet


def next_sheet(last: Sheet) -> Sheet:
    """Whoever is still here plays as much of the ladder as the pack can deal, and the deal passes on."""
    players, rules = last.staying(), last.rules
    if rules.pack == "eight-each" and not is_cut(rules, len(players)):
        rules = replace(rules, pack="full")
    most = largest_hand(rules, len(players))
    if isinstance(rules.ladder, tuple):
        rules = replace(rules, ladder=tuple(min(cards, most) for cards in rules.ladder), top=None)
    elif rules.top:
        rules = replace(rules, top=min(rules.top, most))
    dealer = next(
        player for player in last.clockwise_from(last.bidding_orders()[-1][-1])[1:] if player in players
    )
    return blank_sheet(
        [last.names[player] for player in players], asdict(rules), dealer=players.index(dealer)
    )
