"""Which moves are legal, and why the others are not.

Both are judged from what the mover can see, so that no answer can give a secret away.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from elevator.rules.cards import (
    ALL_PLAYS,
    FULL_PACK,
    HIDDEN,
    JOKER,
    JOKER_LEADS,
    SUIT_NAMES,
    Card,
    Play,
    card_of,
    suit_of,
)
from elevator.rules.errors import IllegalMove, Malformed, Refusal
from elevator.rules.presets import Rules
from elevator.rules.text import Text, quoted
from elevator.rules.view import RoundView

Move = int | Play
"""A bid or a play."""

_JOKER_ALONE = (JOKER,)
_FOLLOWS = {
    lead: frozenset([JOKER, *(card for card in FULL_PACK if suit_of(card) == suit_of(lead))]).__contains__
    for lead in ALL_PLAYS
}


def barred_bid(cards: int, other_bids: int) -> int | None:
    """The one bid that the hook denies the dealer, if any."""
    return cards - other_bids if other_bids <= cards else None


def breaks_hook(rules: Rules, cards: int, bids: Iterable[int]) -> bool:
    """For real cards, where nothing stops the dealer from saying it."""
    return rules.hook and barred_bid(cards, sum(bids)) == 0


def allowed_bids(rules: Rules, cards: int, bids: tuple[int | None, ...]) -> tuple[int, ...]:
    last_to_bid = bids.count(None) == 1
    return _bids_but(
        cards, barred_bid(cards, sum(filter(None, bids))) if rules.hook and last_to_bid else None
    )


@cache
def _bids_but(cards: int, barred: int | None) -> tuple[int, ...]:
    return tuple(bid for bid in range(cards + 1) if bid != barred)


def allowed_plays(hand: Sequence[Card], on_table: tuple[Play, ...]) -> tuple[Play, ...]:
    if on_table:
        following = tuple(filter(_FOLLOWS[on_table[0]], hand))
        # The joker may always be played, and never has to be.
        return following if following and following != _JOKER_ALONE else tuple(hand)
    if JOKER in hand and len(hand) > 1:
        return (*(card for card in hand if card != JOKER), *JOKER_LEADS)
    return tuple(hand)


def legal_bids(view: RoundView) -> list[int]:
    bidding = view.phase == "bidding" and view.seat in view.to_move
    return list(allowed_bids(view.rules, view.cards, view.bids)) if bidding else []


def legal_plays(view: RoundView) -> list[Play]:
    playing = view.phase == "playing" and view.seat in view.to_move
    return list(allowed_plays(view.hand, view.trick.plays)) if playing else []


def legal_moves(view: RoundView) -> list[Move]:
    return [*legal_bids(view), *legal_plays(view)]


def why_not(view: RoundView, move: Move) -> Refusal | None:
    return None if move in legal_moves(view) else _reason_against(view, move)


def verdicts(view: RoundView) -> dict[Move, Refusal | None]:
    """Every move that the seat might try now, with the reason against it, if there is one."""
    legal = legal_moves(view)
    plays = (*view.hand, *JOKER_LEADS) if JOKER in view.hand else view.hand
    moves = range(view.cards + 1) if view.phase == "bidding" else plays
    return {move: None if move in legal else _reason_against(view, move) for move in moves}


def _reason_against(view: RoundView, move: Move) -> Refusal:
    return _reason_against_bid(view, move) if isinstance(move, int) else _reason_against_play(view, move)


def _reason_against_bid(view: RoundView, bid: int) -> Refusal:
    if view.phase != "bidding":
        return IllegalMove("bidding_over", Text("The bidding is over for this round."))
    if view.seat is not None and view.bids[view.seat] is not None:
        return IllegalMove("already_bid", Text("You have already bid in this round."))
    if view.seat not in view.to_move:
        return IllegalMove("not_your_turn", Text("It is not your turn to bid."))
    if not 0 <= bid <= view.cards:
        return IllegalMove("bid_out_of_range", Text("Bid from 0 to {cards} in this round.", cards=view.cards))
    text = Text(
        "The dealer may not bid {bid}: the bids would add up to exactly {cards}.", bid=bid, cards=view.cards
    )
    return IllegalMove("barred_bid", text)


def _reason_against_play(view: RoundView, play: Play) -> Refusal:
    if play not in ALL_PLAYS:
        return Malformed(
            "unknown_card",
            Text("{card} is not a card. Write the rank, then the suit, as in TS.", card=quoted(play)),
        )
    if view.phase == "bidding":
        return IllegalMove("still_bidding", Text("No card is played until everybody has bid."))
    if view.seat not in view.to_move:
        return IllegalMove("not_your_turn", Text("It is not your turn to play."))
    card = card_of(play)
    if card not in view.hand:
        if HIDDEN in view.hand:
            return IllegalMove("card_is_hidden", Text("You cannot see your card: play it as ??."))
        return IllegalMove("card_not_held", Text("You do not hold {card}.", card=card))
    if play == JOKER:
        return IllegalMove("joker_needs_suit", Text("Name the suit that the others must follow, as in JK:H."))
    if card != JOKER and (led := view.trick.led):
        return IllegalMove(
            "must_follow_suit", Text("You must follow suit: play {suit}.", suit=SUIT_NAMES[led])
        )
    return IllegalMove(
        "joker_names_no_suit", Text("The joker names a suit only when it is led, and not on the last trick.")
    )
