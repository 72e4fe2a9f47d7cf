"""A position of the bot protocol: one seat's view of a round, as JSON that stands alone."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from elevator.rules.cards import HIDDEN, JOKER, JOKER_LEADS, SUITS, Card, Play, Suit, card_of, suit_of
from elevator.rules.errors import Malformed, Refusal
from elevator.rules.facts import Dealt
from elevator.rules.ladder import require_players
from elevator.rules.moves import Move
from elevator.rules.pack import largest_hand, pack
from elevator.rules.parsing import read_rules
from elevator.rules.round import Round
from elevator.rules.text import Text, quoted
from elevator.rules.trick import beats, from_left_of
from elevator.rules.view import RoundView


class BadPosition(Malformed):
    def __init__(self, template: str, **values: object) -> None:
        super().__init__("bad_position", Text(template, **values))


def position_of(view: RoundView) -> dict[str, object]:
    fields = ("players", "dealer", "seat", "cards", "turned", "trump", "hand", "bids", "plays")
    named = {name: getattr(view, name) for name in fields}
    return {"rules": asdict(view.rules), **named, **({"seen": view.seen} if view.forehead else {})}


def read_position(position: object) -> RoundView:
    """Deals the hidden cards in some way that fits, and lets the rules judge every move so far."""
    if not isinstance(position, Mapping):
        raise BadPosition("A position is a JSON object.")
    rules = read_rules(position.get("rules", {}))
    players = _number(position, "players", range(100))
    require_players(players)
    dealer, seat = (_number(position, name, range(players)) for name in ("dealer", "seat"))
    cards = _number(position, "cards", range(1, largest_hand(rules, players) + 1))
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

    played, voids = _who_played(plays, players, dealer, trump)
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
    unseen = _unseen(whole, [turned, *(card for each in hands for card in each)])
    _fill(hands, cards, unseen, voids)

    now = Round.begin(rules, Dealt(dealer, tuple(map(tuple, hands)), turned, trump, forehead))
    bidders = from_left_of(dealer, players)
    for mover, move in [*((each, bids[each]) for each in bidders if bids[each] is not None), *played]:
        now = _after(now, mover, HIDDEN if forehead and isinstance(move, str) else move)
    if seat not in now.to_move:
        raise BadPosition("It is not seat {seat}’s move.", seat=seat)
    return now.view(seat)


def _after(now: Round, seat: int, move: Move) -> Round:
    try:
        return now.after(now.judge(seat, move))
    except Refusal as refusal:
        template = "Seat {seat} cannot have made the move {move}: {why}"
        raise BadPosition(template, seat=seat, move=move, why=refusal.text) from refusal


def _who_played(
    plays: list[Play], players: int, dealer: int, trump: Suit | None
) -> tuple[list[tuple[int, Play]], list[set[Suit | None]]]:
    """Each play with its seat, and the suits that each seat has shown itself out of."""
    played: list[tuple[int, Play]] = []
    voids: list[set[Suit | None]] = [set() for _ in range(players)]
    leader = (dealer + 1) % players
    for start in range(0, len(plays), players):
        trick = [((leader + n) % players, play) for n, play in enumerate(plays[start : start + players])]
        best = lead = trick[0][1]
        for seat, play in trick[1:]:
            if card_of(play) != JOKER and suit_of(lead) not in (None, suit_of(play)):
                voids[seat].add(suit_of(lead))
            if beats(card_of(play), best, trump):
                leader, best = seat, play
        played += trick
    return played, voids


def _unseen(whole: tuple[Card, ...], known: list[Card | None]) -> list[Card]:
    if twice := next((card for card in known if card and known.count(card) > 1), None):
        raise BadPosition("{card} appears twice.", card=twice)
    return [card for card in whole if card not in known]


def _fill(hands: list[list[Card]], cards: int, unseen: list[Card], voids: list[set[Suit | None]]) -> None:
    """Completes the hands with unseen cards that their seats could still hold, by bipartite matching."""
    holders: dict[Card, int] = {}

    def find_card(seat: int, tried: set[Card]) -> bool:
        for card in unseen:
            if card not in tried and suit_of(card) not in voids[seat]:
                tried.add(card)
                if card not in holders or find_card(holders[card], tried):
                    holders[card] = seat
                    return True
        return False

    for seat, hand in enumerate(hands):
        if len(hand) > cards or not all(find_card(seat, set()) for _ in range(cards - len(hand))):
            raise BadPosition("No deal of {cards} cards each leads to these plays.", cards=cards)
    for card, seat in holders.items():
        hands[seat].append(card)


def _number(position: Mapping[str, object], name: str, allowed: range) -> int:
    value = position.get(name)
    if type(value) is not int or value not in allowed:
        template = "{name} must be a whole number from {least} to {most}, not {value}."
        raise BadPosition(template, name=name, least=allowed[0], most=allowed[-1], value=quoted(value))
    return value


def _one_of(name: str, value: object, allowed: tuple[object, ...]) -> Any:  # noqa: ANN401
    if isinstance(value, bool | float) or value not in allowed:
        raise BadPosition("{name} cannot hold {value} here.", name=name, value=quoted(value))
    return value


def _list(
    position: Mapping[str, object], name: str, allowed: tuple[object, ...], seats: int | None = None
) -> list[Any]:
    values = position.get(name)
    if not isinstance(values, list):
        raise BadPosition("{name} must be a list.", name=name)
    if seats and len(values) != seats:
        raise BadPosition("{name} needs an entry for each of the {seats} seats.", name=name, seats=seats)
    return [_one_of(name, value, allowed) for value in values]
