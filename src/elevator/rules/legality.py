"""Why a move is illegal. Judged from the mover's view, so that no answer can give a secret away."""

from collections.abc import Iterable

from elevator.rules.cards import ALL_PLAYS, HIDDEN, JOKER, JOKER_LEADS, SUIT_NAMES, Play, card_of, suit_of
from elevator.rules.errors import IllegalMove, Malformed, Refusal
from elevator.rules.presets import Rules
from elevator.rules.text import Text, quoted
from elevator.rules.view import RoundView

Move = int | Play
"""A bid or a play."""


def barred_bid(cards: int, other_bids: int) -> int | None:
    """The one bid that the hook denies the dealer, if any."""
    return cards - other_bids if other_bids <= cards else None


def breaks_hook(rules: Rules, cards: int, bids: Iterable[int]) -> bool:
    """For real cards, where nothing stops the dealer from saying it."""
    return rules.hook and barred_bid(cards, sum(bids)) == 0


def why_not_bid(view: RoundView, bid: int) -> Refusal | None:
    if view.phase != "bidding":
        return IllegalMove("bidding_over", Text("The bidding is over for this round."))
    if view.seat is not None and view.bids[view.seat] is not None:
        return IllegalMove("already_bid", Text("You have already bid in this round."))
    if view.seat not in view.to_move:
        return IllegalMove("not_your_turn", Text("It is not your turn to bid."))
    if not 0 <= bid <= view.cards:
        return IllegalMove("bid_out_of_range", Text("Bid from 0 to {cards} in this round.", cards=view.cards))
    if view.rules.hook and view.seat == view.dealer and bid == barred_bid(view.cards, view.bid_total or 0):
        return IllegalMove(
            "barred_bid",
            Text(
                "The dealer may not bid {bid}: the bids would add up to exactly {cards}.",
                bid=bid,
                cards=view.cards,
            ),
        )
    return None


def why_not_play(view: RoundView, play: Play) -> Refusal | None:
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
    if card == JOKER:
        return _why_not_joker(view, play)
    led = view.trick.led
    if led and suit_of(card) != led and any(suit_of(held) == led for held in view.hand):
        return IllegalMove(
            "must_follow_suit", Text("You must follow suit: play {suit}.", suit=SUIT_NAMES[led])
        )
    return None


def _why_not_joker(view: RoundView, play: Play) -> Refusal | None:
    if _joker_names_suit(view) and play == JOKER:
        return IllegalMove("joker_needs_suit", Text("Name the suit that the others must follow, as in JK:H."))
    if not _joker_names_suit(view) and play != JOKER:
        return IllegalMove(
            "joker_names_no_suit",
            Text("The joker names a suit only when it is led, and not on the last trick."),
        )
    return None


def _joker_names_suit(view: RoundView) -> bool:
    return not view.trick.plays and len(view.hand) > 1


def verdicts(view: RoundView) -> dict[Move, Refusal | None]:
    """Every move that the seat might try now, with the reason against it, if there is one."""
    if view.phase == "bidding":
        return {bid: why_not_bid(view, bid) for bid in range(view.cards + 1)}
    plays = (*view.hand, *JOKER_LEADS) if JOKER in view.hand else view.hand
    return {play: why_not_play(view, play) for play in plays}


def legal_moves(view: RoundView) -> list[Move]:
    return [move for move, refusal in verdicts(view).items() if refusal is None]


def legal_bids(view: RoundView) -> list[int]:
    return [move for move in legal_moves(view) if isinstance(move, int)]


def legal_plays(view: RoundView) -> list[Play]:
    return [move for move in legal_moves(view) if isinstance(move, str)]
