import sys
from pathlib import Path

from elevator.rules.errors import Refusal
from elevator.rules.text import Text


def require_stdin() -> None:
    if sys.stdin is None:
        raise Refusal("cannot_read", Text("Standard input is closed, so there is nothing to read."))


def read_file(path: Path, most: int) -> bytes:
    """Reads one byte more than `most` at most, enough to tell that a file is too large. `-` is stdin."""
    if str(path) == "-":
        require_stdin()
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise Refusal(
            "cannot_read", Text("Cannot read {path}: {cause}.", path=path, cause=error.strerror)
        ) from error


def write_file(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise Refusal(
            "cannot_write", Text("Cannot write {path}: {cause}.", path=path, cause=error.strerror)
        ) from error
