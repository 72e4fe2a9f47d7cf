"""Which moves are legal, and why the others are not.

A move is legal when it meets every constraint in `CONSTRAINTS`. A constraint gets only the mover's view,
so neither the legal moves nor a refusal can reveal a hidden card.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from elevator.rules.cards import HIDDEN, JOKER, JOKER_LEADS, SUIT_NAMES, SUITS, Play, Suit, card_of, suit_of
from elevator.rules.errors import IllegalMove
from elevator.rules.moves import Bid, Move, PlayCard, parse_move
from elevator.rules.presets import Rules
from elevator.rules.text import Text
from elevator.rules.view import RoundView

M = TypeVar("M", Bid, PlayCard)


@dataclass(frozen=True, slots=True)
class Constraint(Generic[M]):
    on: type[M]
    code: str
    forbids: Callable[[RoundView, M], bool]
    reason: Callable[[RoundView, M], Text]


def barred_bid(rules: Rules, cards: int, other_bids: int) -> int | None:
    """The one bid that the hook denies the dealer, if any."""
    binds = rules.hook and cards >= rules.hook_from
    return cards - other_bids if binds and other_bids <= cards else None


def breaks_hook(rules: Rules, cards: int, bids: Iterable[int]) -> bool:
    """Whether all of a round's bids add up to what the hook forbids."""
    return barred_bid(rules, cards, sum(bids)) == 0


def _is_barred(view: RoundView, bid: Bid) -> bool:
    others = [each for each in view.bids if each is not None]
    return len(others) == view.players - 1 and breaks_hook(view.rules, view.cards, [*others, bid.tricks])


def _fails_to_follow(view: RoundView, play: PlayCard) -> bool:
    led = view.trick.led
    if led is None or play.card == JOKER or suit_of(play.card) == led:
        return False
    return led in map(suit_of, view.hand)


def _fails_to_trump(view: RoundView, play: PlayCard) -> bool:
    if not view.rules.must_trump or view.trick.led is None or view.trump is None or play.card == JOKER:
        return False
    return suit_of(play.card) not in (view.trick.led, view.trump) and view.trump in map(suit_of, view.hand)


def _leads_trump_too_early(view: RoundView, play: PlayCard) -> bool:
    if view.rules.lead_trump == "any" or view.trick.plays or not _is_trump(view, play.card):
        return False
    if all(card == JOKER or _is_trump(view, card) for card in view.hand):
        return False
    if view.rules.lead_trump == "after-first":
        return not view.tricks
    return not any(_is_trump(view, played) for played in view.plays)


def _is_trump(view: RoundView, play: Play) -> bool:
    """The joker is no trump, even when it names that suit."""
    return view.trump is not None and suit_of(card_of(play)) == view.trump


def _joker_names_a_suit(view: RoundView) -> bool:
    return not view.trick.plays and len(view.hand) > 1


# A refused move gets the reason of the first constraint that it breaks.
CONSTRAINTS: tuple[Constraint[Any], ...] = (
    Constraint(
        Bid,
        "bidding_over",
        lambda view, _: view.phase != "bidding",
        lambda *_: Text("The bidding is over for this round."),
    ),
    Constraint(
        Bid,
        "already_bid",
        lambda view, _: view.seat is not None and view.bids[view.seat] is not None,
        lambda *_: Text("You have already bid in this round."),
    ),
    Constraint(
        Bid,
        "not_your_turn",
        lambda view, _: view.seat not in view.to_move,
        lambda *_: Text("It is not your turn to bid."),
    ),
    Constraint(
        Bid,
        "bid_out_of_range",
        lambda view, bid: not 0 <= bid.tricks <= view.cards,
        lambda view, _: Text("Bid from 0 to {cards} in this round.", cards=view.cards),
    ),
    Constraint(
        Bid,
        "barred_bid",
        _is_barred,
        lambda view, bid: Text(
            "The dealer may not bid {bid}: the bids would add up to exactly {cards}.",
            bid=bid.tricks,
            cards=view.cards,
        ),
    ),
    Constraint(
        PlayCard,
        "still_bidding",
        lambda view, _: view.phase == "bidding",
        lambda *_: Text("No card is played until everybody has bid."),
    ),
    Constraint(
        PlayCard,
        "not_your_turn",
        lambda view, _: view.seat not in view.to_move,
        lambda *_: Text("It is not your turn to play."),
    ),
    Constraint(
        PlayCard,
        "card_is_hidden",
        lambda view, play: view.forehead and play.card != HIDDEN,
        lambda *_: Text("You cannot see your card: play it as ??."),
    ),
    Constraint(
        PlayCard,
        "card_not_held",
        lambda view, play: play.card not in view.hand,
        lambda _, play: Text("You do not hold {card}.", card=play.card),
    ),
    Constraint(
        PlayCard,
        "joker_needs_suit",
        lambda view, play: play.card == JOKER and not play.named_suit and _joker_names_a_suit(view),
        lambda *_: Text("Name the suit that the others must follow, as in JK:H."),
    ),
    Constraint(
        PlayCard,
        "joker_names_no_suit",
        lambda view, play: play.named_suit is not None and not _joker_names_a_suit(view),
        lambda *_: Text("The joker names a suit only when it is led, and not on the last trick."),
    ),
    Constraint(
        PlayCard,
        "must_follow_suit",
        _fails_to_follow,
        lambda view, _: Text("You must follow suit: play {suit}.", suit=SUIT_NAMES[view.trick.led or ""]),
    ),
    Constraint(
        PlayCard,
        "must_trump",
        _fails_to_trump,
        lambda view, _: Text(
            "You have no {suit}, so you must play a trump.", suit=SUIT_NAMES[view.trick.led or ""]
        ),
    ),
    Constraint(
        PlayCard,
        "trump_too_early",
        _leads_trump_too_early,
        lambda view, _: (
            Text("Trump may not be led to the first trick.")
            if view.rules.lead_trump == "after-first"
            else Text("Trump may not be led until one has been played.")
        ),
    ),
)


def why_not(view: RoundView, move: Bid | PlayCard) -> IllegalMove | None:
    """None if the move is legal."""
    for constraint in CONSTRAINTS:
        if type(move) is constraint.on and constraint.forbids(view, move):
            return IllegalMove(constraint.code, constraint.reason(view, move))
    return None


def verdicts(view: RoundView) -> dict[Move, IllegalMove | None]:
    """Every move that the seat might try now, with the reason against it if there is one."""
    plays = (*view.hand, *JOKER_LEADS) if JOKER in view.hand else view.hand
    moves = range(view.cards + 1) if view.phase == "bidding" else plays
    return {move: why_not(view, parse_move(move)) for move in moves}


def suits_ruled_out(view: RoundView, play: Play) -> set[Suit]:
    """The suits that the mover cannot hold, because a card of one would have made this play illegal."""
    card = PlayCard(card_of(play))
    if card.card == JOKER:
        return set()
    return {suit for suit in SUITS if why_not(replace(view, hand=(card.card, f"2{suit}")), card)}


def legal_moves(view: RoundView) -> list[Move]:
    return [move for move, refusal in verdicts(view).items() if refusal is None]


def legal_bids(view: RoundView) -> list[int]:
    return [move for move in legal_moves(view) if isinstance(move, int)]


def legal_plays(view: RoundView) -> list[Play]:
    return [move for move in legal_moves(view) if isinstance(move, str)]
