"""The seats that this computer holds, so that a game can be resumed."""

from pathlib import Path
from tempfile import NamedTemporaryFile

from elevator.eventlog.keys import key_of
from elevator.rules.errors import Refusal
from elevator.rules.text import Text


class SavedSeats:
    """A small file for each table, so that two terminals cannot overwrite each other's seats."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "seats"

    def recall(self, table: str) -> str | None:
        try:
            return self._path(table).read_text(encoding="utf-8")
        except (OSError, ValueError):
            return None

    def keep(self, table: str, seat: str) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with NamedTemporaryFile("w", encoding="utf-8", dir=self._folder, delete=False) as private:
                private.write(seat)
            Path(private.name).replace(self._path(table))
        except OSError as error:
            text = Text("Cannot write {path}: {cause}.", path=self._folder, cause=error.strerror)
            raise Refusal("cannot_write", text) from error

    def _path(self, table: str) -> Path:
        return self._folder / key_of(table)[:32]
