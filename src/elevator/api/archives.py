"""Many games as one file."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic_core import to_json

from elevator.eventlog.errors import damaged
from elevator.history.archive import ArchivedGame
from elevator.sheets.export import as_csv, as_json


def zipped(games: list[ArchivedGame]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for game in games:
            name = f"{game.summary.code}-{game.summary.number}"
            if game.sheet is None:
                archive.writestr(f"{name}-damaged.txt", f"{damaged(game.summary.code)}\n")
                continue
            archive.writestr(f"{name}.csv", as_csv(game.sheet))
            archive.writestr(f"{name}.json", to_json(game.record) if game.record else as_json(game.sheet))
    return packed.getvalue()
