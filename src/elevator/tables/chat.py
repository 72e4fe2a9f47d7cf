"""What the people at a table say to each other."""

from collections.abc import Sequence
from dataclasses import dataclass

from elevator.eventlog.errors import TooMany
from elevator.rules.errors import Malformed
from elevator.rules.names import is_printable, look_of
from elevator.rules.text import Text

LONGEST = 300
KEPT = 100
_BURST, _BURST_WITHIN = 10, 20


@dataclass(frozen=True, slots=True)
class Message:
    """A table's recap stores these, so their fields are a format."""

    version: int
    at: float
    name: str
    text: str


def read_message(typed: str) -> str:
    """A message is one line, so pasted line breaks become spaces."""
    if len(text := " ".join(typed.split())) > LONGEST:
        raise Malformed("bad_message", Text("A message has at most {most} characters.", most=LONGEST))
    if not is_printable(text):
        raise Malformed("bad_message", Text("A message cannot hold control characters or broken text."))
    if not look_of(text):
        raise Malformed("bad_message", Text("Type a message first."))
    return text


def require_a_pause(messages: Sequence[Message], name: str, now: float) -> None:
    """It counts what is stored, so the limit is the same on every node and connection."""
    own = [each.at for each in messages if each.name == name][-_BURST:]
    if len(own) == _BURST and (wait := own[0] + _BURST_WITHIN - now) > 0:
        text = Text(
            "You can send {burst} messages in {seconds} seconds. Wait a moment.",
            burst=_BURST,
            seconds=_BURST_WITHIN,
        )
        raise TooMany("too_many_messages", text, wait)
