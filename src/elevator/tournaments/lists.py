"""A tournament's seating and results, laid out for paper and for a spreadsheet."""

from string import ascii_uppercase

from elevator.printing.typeset import Paper, Printout
from elevator.rules.text import Text
from elevator.sheets.workbook import Cell, Tab, workbook
from elevator.tournaments.view import TournamentView
from elevator.wording.languages import translations

_SEATING, _RESULTS = Text("Who sits where"), Text("Standings")


def seating_printout(view: TournamentView, paper: Paper, language: str) -> Printout:
    stages = [
        {
            "title": _stage_title(view, stage),
            "tables": [
                {"title": _table_title(number, table.kind), "names": table.names}
                for number, table in enumerate(tables, 1)
            ],
        }
        for stage, tables in enumerate(view.stages, 1)
    ]
    return Printout("tournament.typ", _heading(view, _SEATING) | {"stages": stages}, paper, language)


def results_printout(view: TournamentView, paper: Paper, language: str) -> Printout:
    headings, *rows = _results(view)
    content = {"headings": headings, "rows": rows, "note": view.how_ranked}
    return Printout("tournament.typ", _heading(view, _RESULTS) | content, paper, language)


def as_xlsx(view: TournamentView, language: str) -> bytes:
    translate = translations(language).gettext

    def tab(title: Text, rows: list[list[Cell | Text]], bold: list[int]) -> Tab:
        said = [
            [cell.translate(translate) if isinstance(cell, Text) else cell for cell in row] for row in rows
        ]
        return Tab(title.translate(translate), said, bold, wide=ascii_uppercase)

    return workbook(tab(_RESULTS, _results(view), [1]), tab(_SEATING, _seating(view), []))


def _heading(view: TournamentView, title: Text) -> dict[str, object]:
    return {"group": view.name, "date": view.date, "title": title}


def _stage_title(view: TournamentView, stage: int) -> Text:
    return Text("Final") if stage > view.stage_count else Text("Stage {stage}", stage=stage)


def _table_title(number: int, kind: str) -> Text:
    return (
        Text("Table {table}, online", table=number)
        if kind == "table"
        else Text("Table {table}", table=number)
    )


def _results(view: TournamentView) -> list[list[Cell | Text]]:
    """A stage shows its points, and a final its places."""
    stages = [_stage_title(view, stage + 1) for stage in range(view.stage_count)]
    final = [Text("Place in the final")] * view.final
    rows: list[list[Cell | Text]] = [
        [Text("Place"), Text("Name"), *stages, Text("Total"), Text("Bids made"), Text("Bids"), *final]
    ]
    for each in view.standings:
        points = [stage.points if stage else None for stage in each.stages[: view.stage_count]]
        in_final = [stage.place if stage else None for stage in each.stages[view.stage_count :]]
        rows.append([each.place, each.name, *points, each.points, each.bids_made, each.bids, *in_final])
    return rows


def _seating(view: TournamentView) -> list[list[Cell | Text]]:
    """A row for each table."""
    return [
        [_stage_title(view, stage), _table_title(number, table.kind), *table.names]
        for stage, tables in enumerate(view.stages, 1)
        for number, table in enumerate(tables, 1)
    ]
