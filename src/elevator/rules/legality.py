"""Which moves are legal, and why the others are not.

A move is legal when it meets every constraint in `CONSTRAINTS`. A constraint gets only the mover's view,
so neither the legal moves nor a refusal can reveal a hidden card.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from elevator.rules.cards import HIDDEN, JOKER, JOKER_LEADS, SUIT_NAMES, Play, card_of, suit_of
from elevator.rules.errors import IllegalMove
from elevator.rules.moves import Bid, Move, PlayCard, parse_move
from elevator.rules.presets import Rules
from elevator.rules.text import Text
from elevator.rules.trick import beats
from elevator.rules.view import RoundView

M = TypeVar("M", Bid, PlayCard)
Bids = Sequence[Bid]
Plays = Sequence[PlayCard]


@dataclass(frozen=True, slots=True)
class Constraint(Generic[M]):
    on: type[M]
    code: str
    allows: Callable[[RoundView, Sequence[M]], Sequence[M]]
    """Of these moves, the ones that meet it."""
    reason: Callable[[RoundView, M], Text]


def barred_bid(rules: Rules, cards: int, other_bids: int) -> int | None:
    """The one bid that the hook denies the dealer, if any."""
    binds = rules.hook and cards >= rules.hook_from
    return cards - other_bids if binds and other_bids <= cards else None


def breaks_hook(rules: Rules, cards: int, bids: Iterable[int]) -> bool:
    """Whether all of a round's bids add up to what the hook forbids."""
    return barred_bid(rules, cards, sum(bids)) == 0


def _not_barred(view: RoundView, bids: Bids) -> Bids:
    if view.bids.count(None) != 1:
        return bids
    barred = barred_bid(view.rules, view.cards, sum(filter(None, view.bids)))
    return [bid for bid in bids if bid.tricks != barred]


def _following_suit(view: RoundView, plays: Plays) -> Plays:
    led = view.trick.led
    if led is None or led not in map(suit_of, view.hand):
        return plays
    return [play for play in plays if play.card == JOKER or suit_of(play.card) == led]


def _trumping_if_forced(view: RoundView, plays: Plays) -> Plays:
    if not view.rules.must_trump or view.trick.led is None or view.trump is None:
        return plays
    if view.trump not in map(suit_of, view.hand):
        return plays
    return [
        play for play in plays if play.card == JOKER or suit_of(play.card) in (view.trick.led, view.trump)
    ]


def _beating_if_forced(view: RoundView, plays: Plays) -> Plays:
    if not view.rules.must_beat or view.forehead or (best := view.trick.best(view.players)) is None:
        return plays
    held = [cast(PlayCard, parse_move(card)) for card in view.hand if card != JOKER]
    allowed = _trumping_if_forced(view, _following_suit(view, held))
    winners = [play.card for play in allowed if beats(play.card, best, view.trump)]
    return [play for play in plays if play.card == JOKER or play.card in winners] if winners else plays


def _not_leading_trump_early(view: RoundView, plays: Plays) -> Plays:
    if view.trick.plays or _may_lead_trump(view):
        return plays
    return [play for play in plays if not _is_trump(view, play.card)]


def _may_lead_trump(view: RoundView) -> bool:
    if view.rules.lead_trump == "any" or all(card == JOKER or _is_trump(view, card) for card in view.hand):
        return True
    if view.rules.lead_trump == "after-first":
        return bool(view.tricks)
    return any(_is_trump(view, played) for played in view.plays)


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
        lambda view, bids: bids if view.phase == "bidding" else (),
        lambda *_: Text("The bidding is over for this round."),
    ),
    Constraint(
        Bid,
        "already_bid",
        lambda view, bids: bids if view.seat is None or view.bids[view.seat] is None else (),
        lambda *_: Text("You have already bid in this round."),
    ),
    Constraint(
        Bid,
        "not_your_turn",
        lambda view, moves: moves if view.seat in view.to_move else (),
        lambda *_: Text("It is not your turn to bid."),
    ),
    Constraint(
        Bid,
        "bid_out_of_range",
        lambda view, bids: [bid for bid in bids if 0 <= bid.tricks <= view.cards],
        lambda view, _: Text("Bid from 0 to {cards} in this round.", cards=view.cards),
    ),
    Constraint(
        Bid,
        "barred_bid",
        _not_barred,
        lambda view, bid: Text(
            "The dealer may not bid {bid}: the bids would add up to exactly {cards}.",
            bid=bid.tricks,
            cards=view.cards,
        ),
    ),
    Constraint(
        PlayCard,
        "still_bidding",
        lambda view, plays: () if view.phase == "bidding" else plays,
        lambda *_: Text("No card is played until everybody has bid."),
    ),
    Constraint(
        PlayCard,
        "not_your_turn",
        lambda view, moves: moves if view.seat in view.to_move else (),
        lambda *_: Text("It is not your turn to play."),
    ),
    Constraint(
        PlayCard,
        "card_is_hidden",
        lambda view, plays: [play for play in plays if play.card == HIDDEN] if view.forehead else plays,
        lambda *_: Text("You cannot see your card: play it as ??."),
    ),
    Constraint(
        PlayCard,
        "card_not_held",
        lambda view, plays: [play for play in plays if play.card in view.hand],
        lambda _, play: Text("You do not hold {card}.", card=play.card),
    ),
    Constraint(
        PlayCard,
        "joker_needs_suit",
        lambda view, plays: (
            [play for play in plays if play.written != JOKER] if _joker_names_a_suit(view) else plays
        ),
        lambda *_: Text("Name the suit that the others must follow, as in JK:H."),
    ),
    Constraint(
        PlayCard,
        "joker_names_no_suit",
        lambda view, plays: (
            plays if _joker_names_a_suit(view) else [play for play in plays if not play.named_suit]
        ),
        lambda *_: Text("The joker names a suit only when it is led, and not on the last trick."),
    ),
    Constraint(
        PlayCard,
        "must_follow_suit",
        _following_suit,
        lambda view, _: Text("You must follow suit: play {suit}.", suit=SUIT_NAMES[view.trick.led or ""]),
    ),
    Constraint(
        PlayCard,
        "must_trump",
        _trumping_if_forced,
        lambda view, _: Text(
            "You have no {suit}, so you must play a trump.", suit=SUIT_NAMES[view.trick.led or ""]
        ),
    ),
    Constraint(
        PlayCard,
        "must_beat",
        _beating_if_forced,
        lambda *_: Text("You can beat the best card so far, so you must."),
    ),
    Constraint(
        PlayCard,
        "trump_too_early",
        _not_leading_trump_early,
        lambda view, _: (
            Text("Trump may not be led to the first trick.")
            if view.rules.lead_trump == "after-first"
            else Text("Trump may not be led until one has been played.")
        ),
    ),
)


def why_not(view: RoundView, move: Bid | PlayCard) -> IllegalMove | None:
    """None if the move is legal."""
    kind, alone = type(move), [move]
    for constraint in CONSTRAINTS:
        if constraint.on is kind and not constraint.allows(view, alone):
            return IllegalMove(constraint.code, constraint.reason(view, move))
    return None


def legal_moves(view: RoundView) -> list[Move]:
    kind, moves = _to_try(view)
    for constraint in CONSTRAINTS:
        if constraint.on is kind:
            moves = constraint.allows(view, moves)
    return [move.written for move in moves]


def verdicts(view: RoundView) -> dict[Move, IllegalMove | None]:
    """Every move that the seat might try now, with the reason against it if there is one."""
    kind, moves = _to_try(view)
    found: dict[Move, IllegalMove | None] = {move.written: None for move in moves}
    for constraint in CONSTRAINTS:
        if constraint.on is kind and len(allowed := constraint.allows(view, moves)) < len(moves):
            for move in set(moves).difference(allowed):
                found[move.written] = IllegalMove(constraint.code, constraint.reason(view, move))
            moves = allowed
    return found


def _to_try(view: RoundView) -> tuple[type, Sequence[Bid | PlayCard]]:
    """The kind of move that is due, and every such move that the seat might try."""
    if view.phase == "bidding":
        return Bid, list(map(Bid, range(view.cards + 1)))
    plays = (*view.hand, *JOKER_LEADS) if JOKER in view.hand else view.hand
    return PlayCard, list(map(parse_move, dict.fromkeys(plays)))


def legal_bids(view: RoundView) -> list[int]:
    return [move for move in legal_moves(view) if isinstance(move, int)]


def legal_plays(view: RoundView) -> list[Play]:
    return [move for move in legal_moves(view) if isinstance(move, str)]
