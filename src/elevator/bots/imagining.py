"""A whole game that agrees with everything that one view shows."""

from dataclasses import replace
from random import Random

from elevator.bots.hidden import filled, mixed
from elevator.bots.regular import regular
from elevator.rules.cards import HIDDEN, Card, card_of, without
from elevator.rules.errors import Malformed
from elevator.rules.facts import BidPlaced, Dealt
from elevator.rules.game import Game
from elevator.rules.inference import cards_lacked
from elevator.rules.pack import pack
from elevator.rules.round import Round
from elevator.rules.text import Text
from elevator.rules.view import Result, RoundView


def imagined_game(view: RoundView, rng: Random) -> Game:
    """A view shows only the totals of the earlier rounds, so blanks stand in for those."""
    ladder, none = view.ladder or (view.cards,), (0,) * view.players
    runs = view.runs if view.rules.scoring.streak else None
    blank = Result(0, none, none, none, view.totals or none, None, runs=runs)
    deal = Dealt(view.dealer, _hands(view, rng), view.turned, view.trump, view.forehead)
    begun = replace(Round.begin(view.rules, deal, (blank,) * (view.round - 1), ladder), past=view.past)
    now = _with_the_moves(begun, view, rng)
    if now.result:
        now = replace(now, result=replace(now.result, totals=view.totals, runs=runs))
    first_dealer = (view.dealer - view.round + 1) % view.players
    return Game(view.rules, view.players, ladder, first_dealer, (*[begun] * (view.round - 1), now))


def _hands(view: RoundView, rng: Random) -> tuple[tuple[Card, ...], ...]:
    known = [list(map(card_of, view.played_by(seat))) for seat in range(view.players)]
    for seat, shown in enumerate(view.seen or ()):
        known[seat] += filter(None, [shown])
    if view.seat is not None:
        known[view.seat] += (card for card in view.hand if card != HIDDEN)
    if view.seat != view.dealer:
        known[view.dealer] += filter(None, [view.dealer_holds])
    unseen = without(
        pack(view.rules, view.players), [view.out_of_play, *(card for hand in known for card in hand)]
    )
    rng.shuffle(unseen)
    if (hands := filled(known, view.cards, unseen, lacked := cards_lacked(view))) is None:
        raise Malformed(
            "bad_position", Text("No deal of {cards} cards each leads to these plays.", cards=view.cards)
        )
    guessed = [hand[len(own) :] for hand, own in zip(hands, known, strict=True)]
    undealt = without(unseen, (card for hand in guessed for card in hand))
    *guessed, _ = mixed([*guessed, undealt], [*lacked, set()], rng)
    return tuple((*own, *more) for own, more in zip(known, guessed, strict=True))


def _with_the_moves(now: Round, view: RoundView, rng: Random) -> Round:
    """A sealed bid that has been made is the one that `regular` would make with the imagined hand."""
    for seat, bid in enumerate(view.bids):
        if bid is None and view.sealed and seat not in view.to_move:
            bid = int(regular(now.view(seat), rng))
        if bid is not None:
            now = now.after(BidPlaced(seat, bid))
    for play in view.plays:
        now = now.after(now.card_played(now.to_move[0], play))
    return now
