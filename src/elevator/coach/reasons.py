"""One sentence for a move. "Sure" and "cannot" are said only of what counting the cards proves."""

from elevator.bots.chances import Odds
from elevator.bots.regular import leader_after, wins_on_show
from elevator.rules.cards import JOKER, SUIT_NAMES, Card, Play, card_of, rank_name, without
from elevator.rules.legality import legal_moves, legal_plays
from elevator.rules.moves import Move
from elevator.rules.text import Text, listed
from elevator.rules.view import RoundView

MOST_NAMED = 3
"""More cards than this would not fit the line on a phone."""


def reason_for(view: RoundView, seat: int, move: Move, hopeless: bool = False) -> Text:
    """`hopeless` is for a bid that no imagined deal made."""
    if len(legal_moves(view)) == 1:
        return Text("It is the only move that the rules allow.")
    odds = Odds(view, seat)
    if isinstance(move, str) and (hopeless or view.standing(seat) == "lost"):
        return _for_a_miss(view, seat, _named(view, card_of(move)))
    return _for_bid(view, seat, odds, move) if isinstance(move, int) else _for_play(view, seat, odds, move)


def _for_bid(view: RoundView, seat: int, odds: Odds, bid: int) -> Text:
    if view.forehead:
        leader = leader_after(view, seat, bid)
        winners = sum(wins_on_show(view, seat, card, leader) for card in odds.unseen)
        return Text(
            "Of the {cards} cards that yours could be, {winners} would take the trick.",
            cards=len(odds.unseen),
            winners=winners,
        )
    ranked = sorted(view.hand, key=odds.later, reverse=True)
    cards = listed([_named(view, card) for card in ranked[: min(max(1, bid), MOST_NAMED)]])
    if bid == 0 and odds.later(ranked[0]) < 0.5:
        return Text("Even your {card} is more likely to lose than to win.", card=cards)
    if bid == 0:
        return Text("Your {card} could win, but trying for no tricks is worth more here.", card=cards)
    sure = all(odds.later(card) == 1 for card in ranked[:bid])
    if bid == 1 and sure:
        return Text("Your {card} is sure to take a trick.", card=cards)
    if sure:
        return Text("Your {cards} are each sure to take a trick.", cards=cards)
    if bid == 1:
        return Text("Your {card} is your best chance of a trick.", card=cards)
    return Text("Your best chances of a trick are your {cards}.", cards=cards)


def _for_play(view: RoundView, seat: int, odds: Odds, play: Play) -> Text:
    card, wins = _named(view, card_of(play)), odds.now(play)
    needed = (view.bids[seat] or 0) - view.took[seat]
    if needed == 0:
        if wins == 0:
            return Text("You want no more tricks, and your {card} cannot take this one.", card=card)
        return Text(
            "You want no more tricks, and playing your {card} now is the best way to avoid them.", card=card
        )
    need = (
        Text("You need one more trick")
        if needed == 1
        else Text("You need {needed} more tricks", needed=needed)
    )
    sure = [held for held in without(view.hand, [card_of(play)]) if odds.later(held) == 1]
    if wins == 1:
        return Text("{need}, and your {card} is sure to take this one.", need=need, card=card)
    if needed == 1 and sure and wins < 0.5:
        return Text(
            "{need}, and your {sure} is sure to take it, so get rid of your {card} now.",
            need=need,
            sure=_named(view, sure[0]),
            card=card,
        )
    if wins >= 0.5:
        return Text("{need}, and your {card} has a good chance of taking this one.", need=need, card=card)
    if not any(map(odds.now, legal_plays(view))):
        return Text(
            "{need} but cannot take this one, and your {card} is the one to spare.", need=need, card=card
        )
    return Text(
        "{need}, and playing your {card} now leaves you the best hand for that.", need=need, card=card
    )


def _for_a_miss(view: RoundView, seat: int, card: Text) -> Text:
    lost = view.standing(seat) == "lost"
    miss = Text("Your bid is out of reach") if lost else Text("Your bid is all but lost")
    scoring = view.rules.scoring
    if scoring.per_took or scoring.per_off or scoring.per_off_square:
        return Text("{miss}, and your {card} makes the most of the miss.", miss=miss, card=card)
    return Text("{miss}, so play your {card} to try to set somebody else.", miss=miss, card=card)


def _named(view: RoundView, card: Card) -> Text:
    if card == JOKER:
        return Text("joker")
    rank = rank_name(card)
    if card[1] == view.trump:
        return Text("{rank} of trump", rank=rank)
    return Text("{rank} of {suit}", rank=rank, suit=SUIT_NAMES[card[1]])
