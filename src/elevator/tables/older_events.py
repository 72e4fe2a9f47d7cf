"""Events that stored logs still hold, though nothing writes them. Each is read as today's would be."""

from dataclasses import dataclass
from typing import Literal

from elevator.eventlog.changes import Checkpoint
from elevator.results.header import GameKind
from elevator.rules.presets import Rules
from elevator.tables.chat.state import Chat, Line
from elevator.tables.game.events import GameBegun, Retried
from elevator.tables.reminders.state import Reminders, Subscriber
from elevator.tables.seating.seats import Request, Seat
from elevator.tables.seating.state import Seating, with_faces
from elevator.tables.settings.state import Settings, Speed


@dataclass(frozen=True, slots=True)
class GameStarted:
    rules: Rules
    ladder: tuple[int, ...]
    first_dealer: int
    guided: bool
    practice: bool = False
    retried: Retried | None = None
    day: str | None = None
    type: Literal["game_started"] = "game_started"

    def as_begun(self) -> GameBegun:
        return GameBegun(self.rules, self.ladder, self.first_dealer, self._kind(), self.day, self.retried)

    def _kind(self) -> GameKind:
        if self.guided:
            return "guided"
        if self.day:
            return "daily"
        return "practice" if self.practice else "online"


@dataclass(frozen=True, slots=True)
class _Message:
    """Its `text` is not read, because the change in which it was said has that too."""

    version: int
    at: float
    name: str


@dataclass(frozen=True, slots=True)
class FlatRecap(Checkpoint):
    rules: Rules
    seats: tuple[Seat, ...]
    requests: tuple[Request, ...]
    speed: Speed
    timer: int | None
    hints_allowed: bool | None
    messages: tuple[_Message, ...] = ()
    chat: bool = True
    waits: bool = False
    subscribers: tuple[Subscriber, ...] = ()
    expected: tuple[str, ...] = ()
    type: Literal["recap"] = "recap"

    def parts(self) -> tuple[Settings, Seating, Chat, Reminders]:
        settings = Settings(
            rules=self.rules,
            speed=self.speed,
            timer=self.timer,
            hints=self.hints_allowed,
            chat=self.chat,
            waits=self.waits,
        )
        seating = Seating(with_faces(self.seats), self.requests, self.expected)
        chat = Chat(tuple(Line(each.version, each.at, each.name) for each in self.messages))
        return settings, seating, chat, Reminders(self.subscribers)
