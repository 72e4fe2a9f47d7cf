"""Rounds as a file has them, before anything is checked against the rules."""

import re
from dataclasses import dataclass, field

from elevator.rules.text import Text, quoted
from elevator.sheets.errors import BadSheet, on_line
from elevator.sheets.grids import Line
from elevator.sheets.headings import kind_of, means_totals
from elevator.sheets.layout import Columns

ADJUSTMENT = "adjustment"
"""What our own files put in the round column of a bonus or penalty."""
NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]0{1,2})?")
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

    def skip(self, line: Line, columns: Columns) -> None:
        """Skips a line that is not a round, such as a remark, a winner or a date."""
        if kind_of(line[columns["cards"]]) == "cards":
            raise BadSheet(Text("The headings start again here. Give each game a file of its own."))
        filled = [cell for cell in line.cells if cell]
        if len(filled) > 1 and not means_totals(filled[0]):
            self.warnings.append(on_line(line.number, Text("This line is not a round, so it was left out.")))

    def tidied(self) -> "Written":
        """Drops empty pairs of cells, and a "Total" column that adds up each round and is no player."""
        checks = [name for name in self.names if kind_of(name) == "total" and self._adds_up_the_others(name)]
        self.names = [name for name in self.names if name not in checks]
        for each in self.rounds:
            each.counts = {
                name: pair
                for name, pair in each.counts.items()
                if pair != (None, None) and name not in checks
            }
        return self

    def _adds_up_the_others(self, name: str) -> bool:
        tricks = [{who: took or 0 for who, (_, took) in each.counts.items()} for each in self.rounds]
        written = [took for took in tricks if name in took and any(took.values())]
        return bool(written) and all(2 * took[name] == sum(took.values()) for took in written)


def round_on(line: Line, columns: Columns) -> WrittenRound:
    cards = number_in(line[columns["cards"]])
    return WrittenRound(line.number, cards, {}, line[columns.get("dealer")], line[columns.get("trump")])


def counts_on(line: Line, columns: Columns) -> Counts:
    bid, took = line[columns["bid"]], line[columns["took"]]
    # One dash might mean 0. Two say that the player was not in the round.
    return (None, None) if bid in _DASHES and took in _DASHES else (number_in(bid), number_in(took))


def has_counts(line: Line, columns: Columns) -> bool:
    return all(NUMBER.fullmatch(line[columns[kind]]) for kind in ("bid", "took"))


def number_in(cell: str) -> int | None:
    if match := NUMBER.fullmatch(cell):
        return int(match[1])
    if cell:
        raise BadSheet(Text("{cell} is not a whole number.", cell=quoted(cell)))
    return None
