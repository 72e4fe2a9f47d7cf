"""A sheet as CSV, XLSX or JSON. Each carries its rules, and `reading` gives the same sheet back."""

import csv
from collections.abc import Callable, Iterator
from dataclasses import replace
from io import StringIO

from pydantic_core import to_json

from elevator.scorepad.sheet import Mark, Row, Sheet
from elevator.sheets.grids import FORMULA
from elevator.sheets.workbook import Cell, Tab, workbook

FORMAT = 1

_COUNTS = ("bid", "took", "points")


def as_json(sheet: Sheet) -> bytes:
    """Lists are by seat, with null where somebody did not play, or has not yet."""
    seat_of = sheet.seating.index

    def by_seat(row: Row, count: str) -> list[int | None]:
        return [_count(row.mark_of(player), count) for player in sheet.seating]

    rounds = [
        {"cards": row.cards, "dealer": seat_of(order[-1]), "trump": row.trump}
        | {"bids": by_seat(row, "bid"), "took": by_seat(row, "took"), "points": by_seat(row, "points")}
        for row, order in zip(sheet.rows, sheet.bidding_orders(), strict=True)
    ]
    written = to_json(
        {
            "format": FORMAT,
            "date": sheet.date,
            "rules": sheet.rules,
            "packs": sheet.rules.packs,
            "players": [sheet.names[player] for player in sheet.seating],
            "rounds": rounds,
            "adjustments": [replace(each, player=seat_of(each.player)) for each in sheet.adjustments],
            "totals": [sheet.totals[player] for player in sheet.seating],
        }
    )
    return written + b"\n"


def as_csv(sheet: Sheet) -> bytes:
    text = StringIO()
    for cells in _cells(sheet):
        csv.writer(text).writerow(
            f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in cells
        )
    return text.getvalue().encode("utf-8-sig")  # Without a byte order mark, Excel misreads every accent.


def as_xlsx(sheet: Sheet) -> bytes:
    rows = list(_cells(sheet))
    return workbook(Tab("Elevator", rows, bold=[1, len(rows)], wide="AC"))


WRITERS: dict[str, Callable[[Sheet], bytes]] = {"csv": as_csv, "xlsx": as_xlsx, "json": as_json}


def _count(mark: Mark | None, count: str) -> int | None:
    """Points with no tricks beside them are read back as they are written."""
    return None if mark is None or (mark.as_written and count == "took") else getattr(mark, count)


def _cells(sheet: Sheet) -> Iterator[list[Cell]]:
    def points_only(points: dict[int, int]) -> list[Cell]:
        return [cell for player in sheet.seating for cell in (None, None, points.get(player))]

    players = (f"{sheet.names[player]} {count}" for player in sheet.seating for count in _COUNTS)
    yield ["round", "cards", "dealer", "trump", *players, "date", "note", "rules"]
    orders = sheet.bidding_orders()
    rules = to_json(sheet.rules).decode()
    for number, line, _ in sheet.lines():
        if isinstance(line, Row):
            marks = (_count(line.mark_of(player), count) for player in sheet.seating for count in _COUNTS)
            yield [
                number,
                line.cards,
                sheet.names[orders[number - 1][-1]],
                line.trump,
                *marks,
                sheet.date if number == 1 else None,
                None,
                rules if number == 1 else None,
            ]
        else:
            yield [
                "adjustment",
                None,
                None,
                None,
                *points_only({line.player: line.points}),
                None,
                line.reason,
                None,
            ]
    yield ["total", None, None, None, *points_only(dict(enumerate(sheet.totals))), None, None, None]
