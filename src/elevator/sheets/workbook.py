"""Writes XLSX. Text stays text."""

from dataclasses import dataclass
from io import BytesIO

Cell = str | int | None


@dataclass(frozen=True)
class Tab:
    title: str
    rows: list[list[Cell]]
    bold: list[int]
    """The numbers of rows, from 1."""
    wide: str
    """The letters of the columns that hold names."""


def workbook(*tabs: Tab) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for tab in tabs:
        sheet = book.create_sheet(tab.title)
        sheet.freeze_panes = "C2" if 1 in tab.bold else "C1"
        for cells in tab.rows:
            sheet.append(cells)
        for cell in (cell for row in sheet.iter_rows() for cell in row if isinstance(cell.value, str)):
            cell.data_type = "s"  # Otherwise a name such as =1+1 would be saved as a formula.
        for cell in (cell for number in tab.bold for cell in sheet[number]):
            cell.font, cell.alignment = Font(bold=True), Alignment(horizontal="center", wrap_text=True)
        for letter in tab.wide:
            sheet.column_dimensions[letter].width = 13
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()
