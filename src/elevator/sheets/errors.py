from collections.abc import Iterator
from contextlib import contextmanager

from elevator.rules.errors import Malformed, Refusal
from elevator.rules.text import Text


class BadSheet(Malformed):
    def __init__(self, text: Text) -> None:
        super().__init__("bad_sheet", text)


class SheetTooLarge(Malformed):
    def __init__(self, text: Text) -> None:
        super().__init__("too_large", text)


def on_line(line: int, text: Text) -> Text:
    """A line of a text file, or a row of a spreadsheet, as its program numbers it."""
    return Text("Line {line}: {text}", line=line, text=text)


@contextmanager
def reading_line(line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadSheet(on_line(line, refusal.text)) from refusal
