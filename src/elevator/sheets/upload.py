"""An uploaded sheet: what was understood of it, and the scorepad that it becomes once that is corrected."""

from dataclasses import dataclass, field, replace
from functools import partial

from elevator.rules.errors import Refusal
from elevator.rules.house_rules import HAND_SIZES
from elevator.rules.names import read_names
from elevator.rules.text import Text, Translate
from elevator.sheets.columns import Meaning, guessed_meanings, layout_of, likely_headings, meanings_in
from elevator.sheets.errors import BadSheet
from elevator.sheets.grids import MAX_COLUMNS, Grid, Line
from elevator.sheets.headings import Kind
from elevator.sheets.layout import Layout, first_cell
from elevator.sheets.reading import content_of, read_layout, read_record, required_layout
from elevator.sheets.scorer import Reading

_LONGEST_SHOWN = 60


@dataclass(frozen=True)
class Corrections:
    line: int | None = None
    """The line of headings, which comes with `columns`."""
    columns: list[Meaning] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    """A new name for each that was misread."""


@dataclass(frozen=True)
class ColumnShown:
    column: int
    kind: Kind | None
    player: str
    heading: str
    example: str


@dataclass
class Headings:
    """A JSON file has none."""

    line: int | None = None
    columns: list[ColumnShown] = field(default_factory=list)


@dataclass(frozen=True)
class Understood:
    headings: Headings
    names: tuple[str, ...]
    """As they were read, before any correction."""
    outcome: Reading | Refusal


@dataclass(frozen=True)
class Preview:
    line: int | None
    """The line of headings. A JSON file has none."""
    columns: list[ColumnShown]
    names: tuple[str, ...]
    """As they were read, before any correction."""
    totals: tuple[int, ...]
    rounds: int
    warnings: list[str]
    problem: str | None
    """Why it cannot become a scorepad as it stands."""


def preview_of(upload: Understood, translate: Translate) -> Preview:
    shown = partial(Preview, upload.headings.line, upload.headings.columns, upload.names)
    if isinstance(reading := upload.outcome, Refusal):
        return shown((), 0, [], reading.text.translate(translate))
    warnings = [warning.translate(translate) for warning in reading.warnings]
    return shown(reading.sheet.totals, sum(row.scored for row in reading.sheet.rows), warnings, None)


def understand(data: bytes, rules: object, corrections: Corrections) -> Understood:
    """The `rules` are used only if the file has none of its own.

    Too many rounds are refused here, in the worker, because receiving them would hold up the server.
    """
    headings, content = Headings(), content_of(data)
    names: tuple[str, ...] = ()
    try:
        if isinstance(content, str):
            reading = read_record(content, lambda own: own or rules)
        else:
            reading = read_layout(_layout(content, corrections, headings), lambda own: own or rules)
        HAND_SIZES.read("ladder", list(reading.sheet.sizes))
        names = reading.sheet.names
        renamed = tuple(read_names([corrections.names.get(name, name) for name in names]))
    except Refusal as refusal:
        return Understood(headings, names, refusal)
    return Understood(headings, names, replace(reading, sheet=replace(reading.sheet, names=renamed)))


def _layout(grid: Grid, corrections: Corrections, found: Headings) -> Layout:
    """Notes the columns even if it refuses them, so that they can be corrected."""

    def show(headings: Line, body: Grid, meanings: list[Meaning]) -> None:
        found.line = headings.number
        found.columns = [
            ColumnShown(
                each.column,
                each.kind,
                each.player,
                headings[each.column][:_LONGEST_SHOWN],
                first_cell(body, each.column)[:_LONGEST_SHOWN],
            )
            for each in meanings
        ]

    if (number := corrections.line) is not None:
        if not all(0 <= each.column < MAX_COLUMNS for each in corrections.columns):
            raise BadSheet(Text("Only the first {most} columns are read.", most=MAX_COLUMNS))
        headings = next((line for line in grid if line.number == number), Line(number, []))
        body = [line for line in grid if line.number > number]
        show(headings, body, corrections.columns)
        return layout_of(headings, body, corrections.columns)
    try:
        layout = required_layout(grid)
    except BadSheet:
        if grid:
            headings, *body = grid[likely_headings(grid) :]
            show(headings, body, guessed_meanings(headings, body))
        raise
    show(layout.headings, layout.body, meanings_in(layout))
    return layout
