"""The rounds in our JSON export. A game record has the same fields, with hands in place of `cards`."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter, ValidationError

from elevator.rules.parsing import with_packs
from elevator.rules.text import Text
from elevator.sheets.errors import BadSheet, in_round
from elevator.sheets.export import FORMAT
from elevator.sheets.grids import MAX_ROWS, too_many_rows
from elevator.sheets.sheet import Adjustment, require_player
from elevator.sheets.written import Written, WrittenRound


@dataclass(frozen=True)
class _Round:
    bids: list[int | None]
    took: list[int | None]
    cards: int | None = None
    hands: list[list[str]] = field(default_factory=list)
    dealer: int | None = None
    trump: str | None = None


@dataclass(frozen=True)
class _Format:
    format: int


@dataclass(frozen=True)
class _Game:
    rules: Any
    players: list[str]
    rounds: list[_Round]
    packs: int | None = None
    adjustments: list[Adjustment] = field(default_factory=list)


def read_json(text: str) -> tuple[Written, object]:
    """What is written, and the file's own rules. Round numbers stand in for line numbers."""
    try:
        if TypeAdapter(_Format).validate_json(text, strict=True).format > FORMAT:
            raise BadSheet(Text("This file was written by a newer version of Elevator."))
        game = TypeAdapter(_Game).validate_json(text, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        cause = " ".join([".".join(map(str, first["loc"])), f"({first['msg']})"]).strip()
        raise BadSheet(
            Text("This JSON is not a score sheet or a game record: {cause}.", cause=cause)
        ) from error
    if len(game.rounds) + len(game.adjustments) > MAX_ROWS:
        raise too_many_rows()
    names, written = dict(enumerate(game.players)), Written(game.players)
    for number, each in enumerate(game.rounds, 1):
        if not len(each.bids) == len(each.took) == len(names):
            raise BadSheet(in_round(number, Text("The bids and the tricks need an entry for each player.")))
        counts = zip(game.players, zip(each.bids, each.took, strict=True), strict=True)
        written.rounds.append(
            WrittenRound(
                line=number,
                cards=len(each.hands[0]) if each.hands else each.cards,
                counts={name: pair for name, pair in counts if pair != (None, None)},
                dealer="" if each.dealer is None else names.get(each.dealer, ""),
                trump=each.trump or "",
            )
        )
    for extra in game.adjustments:
        require_player(game.players, extra.player)
        written.adjustments.append((names[extra.player], extra.points, extra.reason, extra.after_round))
    return written, game.rules and with_packs(game.rules, game.packs)
