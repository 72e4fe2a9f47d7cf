"""A sheet with a line a round."""

from elevator.rules.text import Text
from elevator.sheets.errors import BadSheet, on_line, reading_line
from elevator.sheets.grids import Line
from elevator.sheets.headings import means_totals
from elevator.sheets.layout import Layout
from elevator.sheets.written import (
    ADJUSTMENT,
    NUMBER,
    Written,
    WrittenRound,
    counts_on,
    has_counts,
    number_in,
    round_on,
)


def read_wide(layout: Layout) -> Written:
    written, columns = Written(list(layout.players)), layout.columns
    leftmost = min(column for own in layout.players.values() for column in own.values())
    margin = set(range(leftmost)) - {columns.get("dealer")}
    totalled = False
    for line in layout.body:
        with reading_line(line.number):
            sized = NUMBER.fullmatch(line[columns["cards"]])
            filled = sum(has_counts(line, own) for own in layout.players.values()) > 1
            if layout.ours and line[columns.get("round")] == ADJUSTMENT:
                _adjust(written, line, layout)
            elif any(means_totals(line[column]) for column in (*margin, columns["cards"])):
                totalled = True
                if sized and filled:
                    _require_totals(written, line, layout)
            # Under the totals, a number in the first column is more likely a place than a hand size.
            elif filled or (sized and not (totalled and _has_words(line, layout))):
                written.rounds.append(_round(line, layout))
            else:
                written.skip(line, columns)
    *rest, last = written.rounds or [WrittenRound(0)]
    # Rounds of 1, 2 and 3 cards can add up by chance.
    if not layout.ours and len(rest) > (1 if last.cards is None else 2) and _adds_up(last, rest):
        text = Text("This line adds up the ones above it, so it was read as their totals.")
        written.warnings.append(on_line(written.rounds.pop().line, text))
    return written.tidied()


def _round(line: Line, layout: Layout) -> WrittenRound:
    found = round_on(line, layout.columns)
    found.counts = {name: counts_on(line, own) for name, own in layout.players.items()}
    return found


def _adjust(written: Written, line: Line, layout: Layout) -> None:
    for name, own in layout.players.items():
        if points := number_in(line[own.get("points")]):
            written.adjustments.append((name, points, line[layout.columns.get("note")], len(written.rounds)))


def _require_totals(written: Written, line: Line, layout: Layout) -> None:
    found = _round(line, layout)
    if found.cards == sum(took or 0 for _, took in found.counts.values()) and not _adds_up(
        found, written.rounds
    ):
        raise BadSheet(
            Text("This line is marked as totals, but reads like a round. Remove the mark or the line.")
        )


def _has_words(line: Line, layout: Layout) -> bool:
    cells = (line[own[kind]] for own in layout.players.values() for kind in ("bid", "took"))
    return any(character.isalpha() for cell in cells for character in cell)


def _adds_up(last: WrittenRound, rest: list[WrittenRound]) -> bool:
    return any(took for _, took in last.counts.values()) and all(
        (count or 0) == sum(each.counts[name][side] or 0 for each in rest)
        for name, counts in last.counts.items()
        for side, count in enumerate(counts)
    )
