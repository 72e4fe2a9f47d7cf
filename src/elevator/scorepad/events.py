"""Everything that can be written on a scorepad. These are stored, so their fields are a format."""

from dataclasses import dataclass, replace
from typing import Literal

from elevator.eventlog.changes import Deleted, Kind
from elevator.sheets.sheet import Absence, Adjustment, Row, Sheet


@dataclass(frozen=True, slots=True)
class PadOpened:
    key: str
    sheet: Sheet
    notes_trump: bool
    type: Literal["pad_opened"] = "pad_opened"


@dataclass(frozen=True, slots=True)
class RowWritten:
    round: int
    row: Row
    type: Literal["row_written"] = "row_written"


@dataclass(frozen=True, slots=True)
class RestWritten:
    """These rows replace all the rows from `round` on."""

    round: int
    rows: tuple[Row, ...]
    type: Literal["rest_written"] = "rest_written"


@dataclass(frozen=True, slots=True)
class Adjusted:
    adjustment: Adjustment
    type: Literal["adjusted"] = "adjusted"


@dataclass(frozen=True, slots=True)
class Arrived:
    name: str
    after: int
    """The player on whose left they sit."""
    round: int
    type: Literal["arrived"] = "arrived"


@dataclass(frozen=True, slots=True)
class SatOut:
    absence: Absence
    type: Literal["sat_out"] = "sat_out"


@dataclass(frozen=True, slots=True)
class Renamed:
    player: int
    name: str
    type: Literal["renamed"] = "renamed"


@dataclass(frozen=True, slots=True)
class Undone:
    entry: int
    type: Literal["undone"] = "undone"


Writing = RowWritten | RestWritten | Adjusted | Arrived | SatOut | Renamed
PadEvent = PadOpened | Writing | Undone | Deleted

SCOREPAD = Kind[PadEvent]("scorepad", PadEvent, code_lengths=(6,))


def written(sheet: Sheet, *writings: Writing) -> Sheet:
    for writing in writings:
        match writing:
            case RowWritten(number, row):
                sheet = replace(sheet, rows=(*sheet.rows[: number - 1], row, *sheet.rows[number:]))
            case RestWritten(number, rows):
                sheet = replace(sheet, rows=sheet.rows[: number - 1] + rows)
            case Adjusted(adjustment):
                sheet = replace(sheet, adjustments=(*sheet.adjustments, adjustment))
            case Arrived(name, after, number):
                player, place = len(sheet.names), sheet.seating.index(after) + 1
                sheet = replace(
                    sheet,
                    names=(*sheet.names, name),
                    seating=(*sheet.seating[:place], player, *sheet.seating[place:]),
                    absences=(*sheet.absences, Absence(player, 1, number - 1)),
                )
            case SatOut(absence):
                sheet = replace(sheet, absences=(*sheet.absences, absence))
            case Renamed(player, name):
                sheet = replace(sheet, names=(*sheet.names[:player], name, *sheet.names[player + 1 :]))
    return sheet
