"""Steps through a round's moves again, and reads a game record by judging each of its moves."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from elevator.rules.cards import HIDDEN, suit_of
from elevator.rules.errors import Malformed, Refusal
from elevator.rules.facts import BidPlaced, CardPlayed, Dealt, Fact
from elevator.rules.game import Game
from elevator.rules.moves import Move
from elevator.rules.parsing import read_rules
from elevator.rules.presets import Rules
from elevator.rules.record import FORMAT
from elevator.rules.round import Round
from elevator.rules.text import Text, quoted
from elevator.rules.trick import from_left_of


@dataclass(frozen=True, slots=True)
class Step:
    before: Round
    fact: BidPlaced | CardPlayed

    @property
    def move(self) -> Move:
        return self.fact.bid if isinstance(self.fact, BidPlaced) else self.fact.play


def steps_of(played: Round) -> Iterator[Step]:
    """Each move made so far, with the round before it. Sealed bids are listed from the dealer's left."""
    now = Round.begin(played.rules, played.deal, played.earlier, played.ladder)
    for seat in from_left_of(now.deal.dealer, now.players):
        if (bid := played.bids[seat]) is not None:
            yield (step := Step(now, BidPlaced(seat, bid)))
            now = now.after(step.fact)
    for play in played.view(None).plays:
        yield (step := Step(now, now.card_played(now.to_move[0], play)))
        now = now.after(step.fact)


def round_after(rules: Rules, deal: Dealt, moves: Iterable[Move]) -> Round:
    """A round by itself, after moves that were once judged. They come in the order that `steps_of` gives."""
    now = Round.begin(rules, deal)
    for move in moves:
        seat = now.to_move[0]
        now = now.after(BidPlaced(seat, move) if isinstance(move, int) else now.card_played(seat, move))
    return now


def facts_of(game: Game) -> tuple[Fact, ...]:
    """Every deal and move so far, in order."""
    return tuple(
        fact for each in game.rounds for fact in (each.deal, *(step.fact for step in steps_of(each)))
    )


def rewound(game: Game, moves: int) -> Game:
    """The game when only so many moves of its latest round had been made."""
    before = list(steps_of(game.round))[moves].before
    return replace(game, rounds=(*game.rounds[:-1], replace(before, past=game.round.past)))


class BadRecord(Malformed):
    def __init__(self, text: Text) -> None:
        super().__init__("bad_record", text)


def parsed_record(data: bytes) -> Any:  # noqa: ANN401
    try:
        return json.loads(data)
    except UnicodeDecodeError as error:
        text = Text("This is not UTF-8 text. If it is a zip, unpack it and choose one game’s JSON file.")
        raise BadRecord(text) from error
    except (ValueError, RecursionError) as error:
        several = isinstance(error, json.JSONDecodeError) and error.msg == "Extra data"
        cause = "it holds several, and each needs a file of its own" if several else error
        raise BadRecord(Text("This is not one game record in JSON: {cause}.", cause=cause)) from error


def read_record(record: object) -> tuple[Game, list[str]]:
    """The game and its players' names. The last round may stop short."""
    if not isinstance(record, Mapping):
        raise BadRecord(Text("A game record is a JSON object."))
    if read_field(record, "format", int) > FORMAT:
        raise BadRecord(Text("This file was written by a newer version of Elevator."))
    names, rounds = _list(record, "players", str), _list(record, "rounds", dict)
    first_dealer = rounds[0].get("dealer") if rounds else 0
    rules = read_rules(record.get("rules"), len(names))
    game = Game.start(rules, len(names), first_dealer if type(first_dealer) is int else 0)
    for number, written in enumerate(rounds, 1):
        try:
            game = _played(game.after(_deal(game, written)), written)
        except Refusal as refusal:
            raise BadRecord(Text("Round {round}: {text}", round=number, text=refusal.text)) from refusal
    _require_same(record, "totals", list(game.totals))
    return game, names


def _deal(game: Game, written: Mapping[str, Any]) -> Dealt:
    if game.finished:
        raise BadRecord(Text("The ladder has no more rounds."))
    if not game.needs_deal:
        raise BadRecord(Text("The round before is not finished."))
    planned, dealer = game.next_plan, game.next_dealer
    read_field(written, "dealer", int)
    _require_same(written, "dealer", dealer)
    hands, turned = _list(written, "hands", list), written.get("turned")
    if [len(hand) for hand in hands] != [planned.cards] * game.players:
        raise BadRecord(Text("hands needs {cards} cards for each player.", cards=planned.cards))
    if planned.turns_card != (turned is not None):
        raise BadRecord(Text("turned does not fit this round’s trump under these rules."))
    left = list(game.pack)
    if planned.dealers_card and turned not in hands[dealer]:
        raise BadRecord(Text("turned must be one of the dealer’s cards, since the deal leaves none."))
    out_of_play = [turned] if planned.turns_card and not planned.dealers_card else []
    for card in [*(card for hand in hands for card in hand), *out_of_play]:
        if card not in left:
            raise BadRecord(Text("{card} is dealt twice, or is not in the pack.", card=quoted(card)))
        left.remove(card)
    trump = suit_of(turned) if turned else planned.trump
    _require_same(written, "trump", trump)
    return Dealt(dealer, tuple(map(tuple, hands)), turned, trump, planned.forehead)


def _played(game: Game, written: Mapping[str, Any]) -> Game:
    bids, plays = _list(written, "bids", int, type(None)), _list(written, "plays", str)
    if len(bids) != game.players:
        raise BadRecord(
            Text("{name} needs an entry for each of the {seats} seats.", name="bids", seats=game.players)
        )
    bidders = from_left_of(game.round.deal.dealer, game.players)
    moves = [
        *((seat, bids[seat]) for seat in bidders if bids[seat] is not None),
        *((None, play) for play in plays),
    ]
    for number, (bidder, move) in enumerate(moves, 1):
        seat = next(iter(game.round.to_move), 0) if bidder is None else bidder
        unseen = game.round.deal.forehead and move in game.round.hands[seat]
        try:
            game = game.after(game.judge(seat, HIDDEN if unseen else move))
        except Refusal as refusal:
            text = Text(
                "Move {number}, {move} by seat {seat}: {why}",
                number=number,
                move=quoted(move),
                seat=seat,
                why=refusal.text,
            )
            raise BadRecord(text) from refusal
    if result := game.round.result:
        _require_same(written, "took", list(result.took))
        _require_same(written, "points", list(result.points))
    elif written.get("points"):
        raise BadRecord(Text("It has points, but its moves stop after move {number}.", number=len(moves)))
    return game


def _require_same(written: Mapping[str, Any], name: str, right: object) -> None:
    if written.get(name, right) != right:
        text = Text(
            "{name} is {value}, but the rules give {right}.",
            name=name,
            value=quoted(written[name]),
            right=right,
        )
        raise BadRecord(text)


def read_field(written: Mapping[str, Any], name: str, kind: type) -> Any:  # noqa: ANN401
    if name not in written:
        raise BadRecord(Text("The field {field} is missing.", field=name))
    if type(written[name]) is not kind:
        raise cannot_hold(name, written[name])
    return written[name]


def _list(written: Mapping[str, Any], name: str, *kinds: type) -> list[Any]:
    values: list[Any] = read_field(written, name, list)
    for value in values:
        if type(value) not in kinds:
            raise cannot_hold(name, value)
    return values


def cannot_hold(name: str, value: object) -> BadRecord:
    return BadRecord(Text("{name} cannot hold {value} here.", name=name, value=quoted(value)))
