"""The server's log, on stderr: sentences for a terminal, and otherwise one JSON object a line."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Sentences() if sys.stderr.isatty() else _JsonLines())
    handler.addFilter(_OnceASecond())
    logging.basicConfig(handlers=[handler])
    # A terminal gets only warnings, so that the QR code does not scroll away.
    logging.getLogger("elevator").setLevel(logging.WARNING if sys.stderr.isatty() else logging.INFO)
    logging.raiseExceptions = False  # On a full disk, reporting a failed log line would fail too.


def _fields(record: logging.LogRecord) -> dict[str, object]:
    fields = {name: value for name, value in vars(record).items() if name not in _STANDARD}
    sent_by_a_client = (
        record.name == "uvicorn.error" and record.exc_info and record.exc_info[0] is UnicodeDecodeError
    )
    if record.exc_info and record.exc_info[0] and not sent_by_a_client:
        # Only the error's type and traceback are logged, because its message might hold a card.
        frames = traceback.extract_tb(record.exc_info[2])
        fields["error"] = record.exc_info[0].__name__
        fields["traceback"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    return fields


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        head = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _message(record),
        }
        return json.dumps(head | _fields(record), default=str)


class _Sentences(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = [f"{name}={value!r}" for name, value in _fields(record).items()]
        return " ".join([self.formatTime(record, "%H:%M:%S"), _message(record), *fields])


def _message(record: logging.LogRecord) -> str:
    """Only the first line, because asyncio's later lines quote the error."""
    return record.getMessage().partition("\n")[0]


class _OnceASecond(logging.Filter):
    """Lets each logging call through once a second, so that many tables cannot flood the log."""

    def __init__(self) -> None:
        super().__init__()
        self._last: dict[tuple[str, int], tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        place = record.pathname, record.lineno
        logged_at, left_out = self._last.get(place, (0.0, 0))
        if 0 <= record.created - logged_at < 1:
            self._last[place] = logged_at, left_out + 1
            return False
        self._last[place] = record.created, 0
        if left_out:
            record.left_out = left_out
        return True
