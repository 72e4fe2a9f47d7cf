"""Everything that can happen at a table. These are stored, so their fields are a format."""

from dataclasses import dataclass
from typing import Literal

from elevator.eventlog.changes import Checkpoint, Deleted, Kind
from elevator.rules.facts import Fact
from elevator.rules.moves import Move
from elevator.rules.presets import Rules
from elevator.tables.chat import Message
from elevator.tables.seats import Away, Request, Seat
from elevator.tables.subscriptions import Subscriber, Subscription

Speed = Literal["slow", "normal", "fast"]
Reaction = Literal["bravo", "laugh", "ouch", "think", "thanks"]


@dataclass(frozen=True, slots=True)
class RulesChosen:
    rules: Rules
    type: Literal["rules_chosen"] = "rules_chosen"


@dataclass(frozen=True, slots=True)
class TempoChosen:
    speed: Speed
    timer: int | None
    type: Literal["tempo_chosen"] = "tempo_chosen"


@dataclass(frozen=True, slots=True)
class SeatAdded:
    name: str
    key: str | None
    bot: str | None
    type: Literal["seat_added"] = "seat_added"
    face: str = ""
    """If it is empty, the seat gets one that is not in use."""


@dataclass(frozen=True, slots=True)
class SeatRemoved:
    seat: int
    type: Literal["seat_removed"] = "seat_removed"


@dataclass(frozen=True, slots=True)
class SeatMoved:
    seat: int
    to: int
    type: Literal["seat_moved"] = "seat_moved"


@dataclass(frozen=True, slots=True)
class SeatHanded:
    """A seat, with its cards and points, passes to somebody else or to a new token."""

    seat: int
    name: str
    key: str | None
    bot: str | None
    type: Literal["seat_handed"] = "seat_handed"
    face: str = ""


@dataclass(frozen=True, slots=True)
class DeviceChanged:
    """A person moves their own seat to a new token."""

    seat: int
    key: str
    type: Literal["device_changed"] = "device_changed"


@dataclass(frozen=True, slots=True)
class FaceChosen:
    seat: int
    face: str
    type: Literal["face_chosen"] = "face_chosen"


@dataclass(frozen=True, slots=True)
class SeatLent:
    """An acting host passes a person's seat to a new token. The earlier token can take it back."""

    seat: int
    key: str
    type: Literal["seat_lent"] = "seat_lent"


@dataclass(frozen=True, slots=True)
class SeatTakenBack:
    seat: int
    key: str
    type: Literal["seat_taken_back"] = "seat_taken_back"


@dataclass(frozen=True, slots=True)
class HostNamed:
    seat: int
    type: Literal["host_named"] = "host_named"


@dataclass(frozen=True, slots=True)
class AwayChanged:
    """A bot holds a person's seat. If `away` is None, the person has it back."""

    seat: int
    away: Away | None
    type: Literal["away_changed"] = "away_changed"


@dataclass(frozen=True, slots=True)
class SeatRequested:
    seat: int
    name: str
    key: str
    type: Literal["seat_requested"] = "seat_requested"


@dataclass(frozen=True, slots=True)
class RequestDeclined:
    """The host declined it, or its sender withdrew it."""

    request: int
    type: Literal["request_declined"] = "request_declined"


@dataclass(frozen=True, slots=True)
class Reacted:
    seat: int
    reaction: Reaction
    type: Literal["reacted"] = "reacted"


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    text: str
    type: Literal["said"] = "said"


@dataclass(frozen=True, slots=True)
class ChatChosen:
    allowed: bool
    type: Literal["chat_chosen"] = "chat_chosen"


@dataclass(frozen=True, slots=True)
class WaitingChosen:
    waits: bool
    type: Literal["waiting_chosen"] = "waiting_chosen"


@dataclass(frozen=True, slots=True)
class PushChosen:
    key: str
    subscription: Subscription | None
    type: Literal["push_chosen"] = "push_chosen"


@dataclass(frozen=True, slots=True)
class Reminded:
    """A seat is being told that it is its move. Storing this first keeps it to once a turn."""

    seat: int
    type: Literal["reminded"] = "reminded"


@dataclass(frozen=True, slots=True)
class PeopleExpected:
    """A group's usual players, who can sit down by tapping their name."""

    names: tuple[str, ...]
    type: Literal["people_expected"] = "people_expected"


@dataclass(frozen=True, slots=True)
class TimeRanOut:
    seat: int
    type: Literal["time_ran_out"] = "time_ran_out"


@dataclass(frozen=True, slots=True)
class Recap(Checkpoint):
    """All that a table keeps from one game to the next. Its `number` is that of the game about to start."""

    rules: Rules
    seats: tuple[Seat, ...]
    requests: tuple[Request, ...]
    speed: Speed
    timer: int | None
    hints_allowed: bool | None
    type: Literal["recap"] = "recap"
    messages: tuple[Message, ...] = ()
    chat: bool = True
    waits: bool = False
    subscribers: tuple[Subscriber, ...] = ()
    expected: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Retried:
    """The move of another game that a practice game starts from, and how that round really went."""

    code: str
    game: int
    round: int
    step: int
    seat: int
    move: Move
    bid: int
    took: int
    points: int


@dataclass(frozen=True, slots=True)
class GameStarted:
    rules: Rules
    ladder: tuple[int, ...]
    first_dealer: int
    guided: bool
    practice: bool = False
    """The game starts from a position of another game, or is a deal of the day."""
    type: Literal["game_started"] = "game_started"
    retried: Retried | None = None
    """Older practice games lack it."""
    day: str | None = None
    """The date of a deal of the day."""


@dataclass(frozen=True, slots=True)
class LadderShortened:
    seat: int
    ladder: tuple[int, ...]
    ends_now: bool
    """Whether the ladder now holds only the rounds that are scored."""
    type: Literal["ladder_shortened"] = "ladder_shortened"


@dataclass(frozen=True, slots=True)
class TakenBack:
    """The round in play goes back to when `moves` of its moves had been made."""

    moves: int
    type: Literal["taken_back"] = "taken_back"


@dataclass(frozen=True, slots=True)
class Hurried:
    type: Literal["hurried"] = "hurried"


@dataclass(frozen=True, slots=True)
class LobbyReopened:
    type: Literal["lobby_reopened"] = "lobby_reopened"


@dataclass(frozen=True, slots=True)
class HintsChosen:
    allowed: bool
    type: Literal["hints_chosen"] = "hints_chosen"


@dataclass(frozen=True, slots=True)
class HintTaken:
    seat: int
    type: Literal["hint_taken"] = "hint_taken"


SeatingEvent = (
    SeatAdded
    | SeatRemoved
    | SeatMoved
    | SeatHanded
    | SeatLent
    | SeatTakenBack
    | HostNamed
    | AwayChanged
    | DeviceChanged
    | FaceChosen
)
TableEvent = (
    SeatingEvent
    | RulesChosen
    | TempoChosen
    | SeatRequested
    | RequestDeclined
    | Reacted
    | Said
    | ChatChosen
    | WaitingChosen
    | PushChosen
    | Reminded
    | PeopleExpected
    | TimeRanOut
    | Recap
    | GameStarted
    | LadderShortened
    | TakenBack
    | Hurried
    | LobbyReopened
    | HintsChosen
    | HintTaken
    | Deleted
)
Event = Fact | TableEvent

TABLE = Kind[Event]("table", Event, code_lengths=(5, 7))
