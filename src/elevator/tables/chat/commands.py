from dataclasses import dataclass
from typing import Literal

from elevator.eventlog.commands import BaseCommand
from elevator.eventlog.errors import TooMany
from elevator.rules.errors import Malformed
from elevator.rules.names import is_printable, look_of
from elevator.rules.text import Text
from elevator.tables.chat.state import Chat, Reacted, Reaction, Said
from elevator.tables.table import Table

LONGEST = 300
_BURST, _BURST_WITHIN = 10, 20


@dataclass(frozen=True, slots=True)
class Say(BaseCommand):
    type: Literal["say"]
    text: str


@dataclass(frozen=True, slots=True)
class React(BaseCommand):
    type: Literal["react"]
    reaction: Reaction


ChatCommand = Say | React


def decide(table: Table, sender: int, command: ChatCommand, now: float) -> list[Said | Reacted]:
    match command:
        case React(reaction=reaction):
            return [Reacted(sender, reaction)]
        case Say(text=typed):
            text = _read_message(typed)
            _require_a_pause(table.chat, table.seats[sender].name, now)
            return [Said(sender, text)]


def _read_message(typed: str) -> str:
    """A message is one line, so pasted line breaks become spaces."""
    if len(text := " ".join(typed.split())) > LONGEST:
        raise Malformed("bad_message", Text("A message has at most {most} characters.", most=LONGEST))
    if not is_printable(text):
        raise Malformed("bad_message", Text("A message cannot hold control characters or broken text."))
    if not look_of(text):
        raise Malformed("bad_message", Text("Type a message first."))
    return text


def _require_a_pause(chat: Chat, name: str, now: float) -> None:
    """It counts what is stored, so the limit is the same on every node and connection."""
    own = [each.at for each in chat.lines if each.name == name][-_BURST:]
    if len(own) == _BURST and (wait := own[0] + _BURST_WITHIN - now) > 0:
        text = Text(
            "You can send {burst} messages in {seconds} seconds. Wait a moment.",
            burst=_BURST,
            seconds=_BURST_WITHIN,
        )
        raise TooMany("too_many_messages", text, wait)
