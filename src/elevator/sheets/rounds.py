"""The lines under a sheet's headings, gathered into rounds as they were written."""

import re
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import combinations

from elevator.rules.ladder import require_players
from elevator.rules.presets import REAL_PLAYERS
from elevator.rules.text import Text, quoted
from elevator.sheets.errors import BadSheet, on_line, reading_line
from elevator.sheets.grids import Line
from elevator.sheets.headings import kind_of
from elevator.sheets.layout import Columns, Layout
from elevator.tables.names import look_of, read_name

ADJUSTMENT = "adjustment"
"""What our own files put in the round column of a bonus or penalty."""

_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2})?")
_DASHES = ("-", "–", "—")

Counts = tuple[int | None, int | None]
"""A bid, and the tricks taken."""


@dataclass(slots=True)
class WrittenRound:
    line: int
    cards: int | None = None
    counts: dict[str, Counts] = field(default_factory=dict)
    dealer: str = ""
    trump: str = ""


@dataclass(slots=True)
class Written:
    names: list[str]
    rounds: list[WrittenRound] = field(default_factory=list)
    adjustments: list[tuple[str, int, str, int]] = field(default_factory=list)
    """A name, points, a reason, and the round before."""
    warnings: list[Text] = field(default_factory=list)


def written_in(layout: Layout) -> Written:
    written = _wide(layout) if layout.players else _long(layout)
    for name in [name for name in written.names if _only_adds_up_the_others(name, written)]:
        written.names.remove(name)
        for each in written.rounds:
            each.counts.pop(name, None)
    return written


def _wide(layout: Layout) -> Written:
    written, columns = Written(list(layout.players)), layout.columns
    leftmost = min(column for own in layout.players.values() for column in own.values())
    labels = {*range(leftmost), columns["cards"]} - {columns.get("dealer")}
    for line in layout.body:
        with reading_line(line.number):
            if layout.ours and line[columns.get("round")] == ADJUSTMENT:
                for name, own in layout.players.items():
                    if points := _number(line[own.get("points")]):
                        reason = line[columns.get("note")]
                        written.adjustments.append((name, points, reason, len(written.rounds)))
            elif any(kind_of(line[column]) == "total" for column in labels):
                continue
            elif _is_remark(line, [columns, *layout.players.values()]):
                _note_remark(written, line, layout)
            else:
                counts = {name: _counts(line, own) for name, own in layout.players.items()}
                found = _round_on(line, columns)
                found.counts = {name: pair for name, pair in counts.items() if pair != (None, None)}
                written.rounds.append(found)
    if written.rounds and _sums_the_rest(written.rounds):
        text = Text("This line adds up the ones above it, so it was read as their totals.")
        written.warnings.append(on_line(written.rounds.pop().line, text))
    return written


def _long(layout: Layout) -> Written:
    written, columns = Written([]), layout.columns
    names: dict[str, str] = {}
    first_lines: dict[str, int] = {}
    rounds: dict[str, WrittenRound] = {}
    label, totalling = "", False
    for line in layout.body:
        typed, numbered = line[columns["player"]], line[columns.get("round")]
        if not _NUMBER.fullmatch(line[columns["cards"]]):
            # A block of totals may say so only on its first line.
            totalling = (totalling and not numbered) or "total" in map(kind_of, (numbered, *line.cells[:3]))
            if totalling:
                continue
        totalling = False
        with reading_line(line.number):
            if _is_remark(line, [columns]):
                _note_remark(written, line, layout)
                continue
            if not typed:
                raise BadSheet(Text("The player’s name is missing."))
            if look_of(typed) not in names:
                require_players(max(len(names), REAL_PLAYERS[0]), packs=1)
                first_lines[read_name(typed, ())] = line.number
            name, here = names.setdefault(look_of(typed), typed), _round_on(line, columns)
            if "round" in columns:
                label = numbered.casefold() or label
            elif (
                label not in rounds
                or name in rounds[label].counts
                or here.cards not in (None, rounds[label].cards)
            ):
                label = str(len(rounds) + 1)
            found = rounds.setdefault(label, here)
            if name in found.counts:
                raise BadSheet(Text("{name} is in this round twice.", name=quoted(name)))
            if found.cards is not None and here.cards not in (None, found.cards):
                text = Text(
                    "This round has {cards} cards on line {line}.", cards=found.cards, line=found.line
                )
                raise BadSheet(text)
            found.cards, found.counts[name] = found.cards or here.cards, _counts(line, columns)
    in_order = (
        sorted(rounds, key=lambda label: _number(label) or 0)
        if all(map(_NUMBER.fullmatch, rounds))
        else rounds
    )
    written.names, written.rounds = list(names.values()), [rounds[label] for label in in_order]
    _refuse_misspelt_names(first_lines, written.rounds)
    for each in written.rounds:
        each.counts = {name: pair for name, pair in each.counts.items() if pair != (None, None)}
    return written


def _refuse_misspelt_names(first_lines: dict[str, int], rounds: list[WrittenRound]) -> None:
    """Two names that are alike and never meet would split one player's points between them."""
    for one, other in combinations(first_lines, 2):
        shorter, longer = sorted(map(look_of, (one, other)), key=len)
        alike = shorter in longer or SequenceMatcher(None, shorter, longer).ratio() > 0.6
        if alike and not any(one in each.counts and other in each.counts for each in rounds):
            text = Text(
                "Are {one} and {other} the same player? Spell them alike, or less alike.",
                one=quoted(one),
                other=quoted(other),
            )
            raise BadSheet(on_line(first_lines[other], text))


def _round_on(line: Line, columns: Columns) -> WrittenRound:
    cards = _number(line[columns["cards"]])
    return WrittenRound(line.number, cards, {}, line[columns.get("dealer")], line[columns.get("trump")])


def _counts(line: Line, columns: Columns) -> Counts:
    cells = line[columns["bid"]], line[columns["took"]]
    # One dash might mean 0. Two say that the player was not in the round.
    return (None, None) if all(cell in _DASHES for cell in cells) else (_number(cells[0]), _number(cells[1]))


def _number(cell: str) -> int | None:
    if match := _NUMBER.fullmatch(cell):
        return int(match[1])
    if cell:
        raise BadSheet(Text("{cell} is not a whole number.", cell=quoted(cell)))
    return None


def _is_remark(line: Line, columns: list[Columns]) -> bool:
    """A line with no number where a hand size, a bid or tricks would go."""
    cells = (line[own.get(kind)] for own in columns for kind in ("cards", "bid", "took"))
    return not any(cell[:1].isdigit() or _NUMBER.fullmatch(cell) for cell in cells)


def _note_remark(written: Written, line: Line, layout: Layout) -> None:
    if kind_of(line[layout.columns["cards"]]) == "cards":
        raise BadSheet(Text("The headings start again here. Give each game a file of its own."))
    if len([cell for cell in line.cells if cell]) > 1:
        written.warnings.append(on_line(line.number, Text("This line is not a round, so it was left out.")))


def _sums_the_rest(rounds: list[WrittenRound]) -> bool:
    *rest, last = rounds
    # Rounds of 1, 2 and 3 cards can do this by chance.
    if len(rest) < (2 if last.cards is None else 3) or not last.counts:
        return False
    return all(
        count == sum(each.counts.get(name, (0, 0))[side] or 0 for each in rest)
        for name, counts in last.counts.items()
        for side, count in enumerate(counts)
    )


def _only_adds_up_the_others(name: str, written: Written) -> bool:
    """Whether "Total" is a check on each round, rather than somebody's name."""
    return kind_of(name) == "total" and all(
        2 * (each.counts[name][1] or 0) == sum(took or 0 for _, took in each.counts.values())
        for each in written.rounds
        if name in each.counts
    )
