"""A position of the bot protocol: one seat's view of a round, as JSON that stands alone."""

from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from elevator.bots.hidden import filled
from elevator.rules.cards import (
    HIDDEN,
    JOKER,
    JOKER_LEADS,
    SUITS,
    Card,
    Play,
    Suit,
    card_of,
    suit_of,
    without,
)
from elevator.rules.errors import BadRules, Malformed, Refusal
from elevator.rules.facts import BidPlaced, Dealt
from elevator.rules.inference import cards_lacked
from elevator.rules.ladder import ladder, require_players
from elevator.rules.moves import Move
from elevator.rules.pack import largest_hand, pack, require_pack
from elevator.rules.parsing import read_rules
from elevator.rules.presets import MAX_HAND, Rules
from elevator.rules.round import Round
from elevator.rules.scoring import RUNS
from elevator.rules.text import Text, quoted
from elevator.rules.trick import from_left_of
from elevator.rules.view import RoundView

_FIELDS = (
    *("players", "dealer", "seat", "cards", "turned", "trump", "hand", "bids", "plays"),
    *("totals", "round", "ladder", "runs"),
)
_TOTALS = range(-(10**9), 10**9)


class BadPosition(Malformed):
    def __init__(self, template: str, **values: object) -> None:
        super().__init__("bad_position", Text(template, **values))


def position_of(view: RoundView) -> dict[str, object]:
    named = {name: getattr(view, name) for name in _FIELDS}
    return {"rules": asdict(view.rules), **named, **({"seen": view.seen} if view.forehead else {})}


def read_position(position: object) -> RoundView:
    """Deals the hidden cards in some way that fits, and lets the rules judge every move so far."""
    if not isinstance(position, Mapping):
        raise BadPosition("A position is a JSON object.")
    rules = read_rules(position.get("rules", {}))
    players = _number(position, "players", range(100))
    require_players(players)
    require_pack(rules, players)
    dealer, seat = (_number(position, name, range(players)) for name in ("dealer", "seat"))
    cards = _number(position, "cards", range(1, min(MAX_HAND, largest_hand(rules, players)) + 1))
    whole = pack(rules, players)
    turned = _one_of("turned", position.get("turned"), (None, *whole))
    trump = _one_of("trump", position.get("trump"), (None, *SUITS)) or (turned and suit_of(turned))
    forehead = position.get("seen") is not None
    hand = _list(position, "hand", (HIDDEN,) if forehead else whole)
    bids = _list(position, "bids", (None, *range(cards + 1)), players)
    plays = _list(position, "plays", (*whole, *(JOKER_LEADS if JOKER in whole else ())))
    if turned and trump != suit_of(turned):
        raise BadPosition("trump is {trump}, but the turned card is {turned}.", trump=trump, turned=turned)
    if forehead and cards != 1:
        raise BadPosition("seen belongs to a forehead round, which has one card.")
    if len(plays) > cards * players:
        raise _no_such_deal(cards)

    played, lacked = _who_played(rules, dealer, trump, bids, plays)
    hands = [[card_of(play) for mover, play in played if mover == each] for each in range(players)]
    if len(hands[seat]) + len(hand) != cards:
        raise BadPosition(
            "The seat should hold {left} cards, not {held}.", left=cards - len(hands[seat]), held=len(hand)
        )
    if forehead:
        for other, card in enumerate(_list(position, "seen", (None, *whole), players)):
            if other != seat and not hands[other]:
                hands[other].append(_one_of("seen", card, whole))
    else:
        hands[seat] += hand
    is_dealers = rules.last_card and cards * players == len(whole)
    if is_dealers and turned and turned not in hands[dealer]:
        hands[dealer].append(turned)
    unseen = _unseen(whole, [None if is_dealers else turned, *(card for each in hands for card in each)])
    if (dealt := filled(hands, cards, unseen, lacked)) is None:
        raise _no_such_deal(cards)

    now = Round.begin(rules, Dealt(dealer, tuple(map(tuple, dealt)), turned, trump, forehead))
    bidders = from_left_of(dealer, players)
    for mover, move in [*((each, bids[each]) for each in bidders if bids[each] is not None), *played]:
        now = _after(now, mover, HIDDEN if forehead and isinstance(move, str) else move)
    if seat not in now.to_move:
        raise BadPosition("It is not seat {seat}’s move.", seat=seat)
    return _in_its_game(now.view(seat), position)


def _in_its_game(view: RoundView, position: Mapping[str, object]) -> RoundView:
    """Adds the optional fields. By default, this is the first round of its size on the rules' ladder."""
    given = {name for name, value in position.items() if value is not None}
    if "ladder" in given:
        view = replace(view, ladder=tuple(_list(position, "ladder", range(1, MAX_HAND + 1))))
    else:
        with suppress(BadRules):
            if view.cards in (usual := ladder(view.rules, view.players)):
                view = replace(view, ladder=usual)
    numbers = [number for number, cards in enumerate(view.ladder, 1) if cards == view.cards]
    if not numbers:
        raise BadPosition("The ladder has no round of {cards} cards.", cards=view.cards)
    view = replace(
        view, round=_one_of("round", position["round"], numbers) if "round" in given else numbers[0]
    )
    if "totals" in given:
        view = replace(view, totals=tuple(_list(position, "totals", _TOTALS, view.players)))
    if "runs" in given:
        view = replace(view, runs=tuple(_list(position, "runs", RUNS, view.players)))
    return view


def _after(now: Round, seat: int, move: Move) -> Round:
    try:
        return now.after(now.judge(now.view(seat), move))
    except Refusal as refusal:
        template = "Seat {seat} cannot have made the move {move}: {why}"
        raise BadPosition(template, seat=seat, move=move, why=refusal.text) from refusal


def _who_played(
    rules: Rules, dealer: int, trump: Suit | None, bids: list[int | None], plays: list[Play]
) -> tuple[list[tuple[int, Play]], list[set[Card]]]:
    """Each play with its seat, and the cards that each seat has shown that it lacks."""
    players = len(bids)
    played: list[tuple[int, Play]] = []
    # Who holds what is not known yet, so every seat of this round holds every card that was played.
    now = Round.begin(rules, Dealt(dealer, ((*map(card_of, plays), JOKER),) * players, None, trump, False))
    for seat, bid in enumerate(bids):
        now = now.after(BidPlaced(seat, bid or 0))
    for play in plays:
        (seat,) = now.to_move
        played.append((seat, play))
        now = now.after(now.card_played(seat, play))
    return played, cards_lacked(now.view(None))


def _unseen(whole: tuple[Card, ...], known: list[Card | None]) -> list[Card]:
    if card := next((card for card in known if card and known.count(card) > whole.count(card)), None):
        template = "{card} appears twice." if whole.count(card) == 1 else "{card} appears three times."
        raise BadPosition(template, card=card)
    return without(whole, known)


def _no_such_deal(cards: int) -> BadPosition:
    return BadPosition("No deal of {cards} cards each leads to these plays.", cards=cards)


def _number(position: Mapping[str, object], name: str, allowed: range) -> int:
    value = position.get(name)
    if type(value) is not int or value not in allowed:
        template = "{name} must be a whole number from {least} to {most}, not {value}."
        raise BadPosition(template, name=name, least=allowed[0], most=allowed[-1], value=quoted(value))
    return value


def _one_of(name: str, value: object, allowed: Container[object]) -> Any:  # noqa: ANN401
    # A range would compare anything but a whole number with each of its members.
    kinds = (int,) if isinstance(allowed, range) else (int, str, type(None))
    if type(value) not in kinds or value not in allowed:
        raise BadPosition("{name} cannot hold {value} here.", name=name, value=quoted(value))
    return value


def _list(
    position: Mapping[str, object], name: str, allowed: Container[object], seats: int | None = None
) -> list[Any]:
    values = position.get(name)
    if not isinstance(values, list):
        raise BadPosition("{name} must be a list.", name=name)
    if seats and len(values) != seats:
        raise BadPosition("{name} needs an entry for each of the {seats} seats.", name=name, seats=seats)
    return [_one_of(name, value, allowed) for value in values]
