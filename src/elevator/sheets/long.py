"""A sheet with a line for each player in each round."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import combinations

from elevator.rules.ladder import require_players
from elevator.rules.names import look_of, read_name
from elevator.rules.presets import PLAYERS_WITH_REAL_CARDS
from elevator.rules.text import Text, quoted
from elevator.sheets.errors import BadSheet, on_line, reading_line
from elevator.sheets.grids import Line
from elevator.sheets.headings import kind_of, means_totals
from elevator.sheets.layout import Layout
from elevator.sheets.written import NUMBER, Written, WrittenRound, counts_on, has_counts, number_in, round_on


def read_long(layout: Layout) -> Written:
    written, columns = Written([]), layout.columns
    names: dict[str, str] = {}
    first_lines: dict[str, int] = {}
    rounds: dict[str, WrittenRound] = {}
    label = ""
    for line in _lines_of_rounds(layout, written):
        with reading_line(line.number):
            if not (typed := line[columns["player"]]):
                raise BadSheet(Text("The player’s name is missing."))
            if look_of(typed) not in names:
                require_players(max(len(names), PLAYERS_WITH_REAL_CARDS[0]), real_cards=True)
                first_lines[read_name(typed, ())] = line.number
            name, here = names.setdefault(look_of(typed), typed), round_on(line, columns)
            if "round" in columns:
                label = line[columns["round"]].casefold() or label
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
                raise BadSheet(
                    Text("This round has {cards} cards on line {line}.", cards=found.cards, line=found.line)
                )
            found.cards, found.counts[name] = found.cards or here.cards, counts_on(line, columns)
    numbered = all(map(NUMBER.fullmatch, rounds))
    labels = sorted(rounds, key=lambda label: number_in(label) or 0) if numbered else list(rounds)
    written.names, written.rounds = list(names.values()), [rounds[label] for label in labels]
    _refuse_misspelt_names(first_lines, written.rounds)
    return written.tidied()


def _lines_of_rounds(layout: Layout, written: Written) -> Iterator[Line]:
    columns, totalling = layout.columns, False
    for line in layout.body:
        label, sized = line[columns.get("round")], NUMBER.fullmatch(line[columns["cards"]])
        if sized:  # A round may be called "Final".
            totalling = kind_of(label) == "total"
        else:  # A block of totals may say so only on its first line.
            totalling = (totalling and not label) or any(map(means_totals, (label, *line.cells[:3])))
        if totalling:
            continue
        if (
            sized
            or has_counts(line, columns)
            or (line[columns["player"]] and NUMBER.fullmatch(line[columns["bid"]]))
        ):
            yield line
        else:
            with reading_line(line.number):
                written.skip(line, columns)


def _refuse_misspelt_names(first_lines: dict[str, int], rounds: list[WrittenRound]) -> None:
    """Two similar names that never share a round would split one player's points between them."""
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
