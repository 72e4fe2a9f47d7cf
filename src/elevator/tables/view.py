"""A table as one seat, or a spectator, is shown it.

Its parts are grouped by how often they change, so that `encoder` can reuse them. They are neither
frozen nor slotted, because such dataclasses take much longer to make and to encode.
"""

from dataclasses import dataclass

from elevator.rules.cards import Card, Play, Suit
from elevator.rules.errors import Refusal
from elevator.rules.presets import Rules
from elevator.rules.text import Translate
from elevator.rules.trick import Trick
from elevator.rules.view import Balance, Result, Standing
from elevator.tables.events import Away, Reaction, Speed
from elevator.tables.table import Phase


@dataclass
class Reason:
    code: str
    message: str

    @classmethod
    def of(cls, refusal: Refusal, translate: Translate) -> "Reason":
        return cls(refusal.code, refusal.text.say(translate))


@dataclass
class Legal:
    bids: list[int]
    plays: list[Play]


@dataclass
class SeatView:
    name: str
    bot: str | None
    away: Away | None


@dataclass
class RequestView:
    id: int
    seat: int
    name: str
    mine: bool


@dataclass
class NoticeView:
    version: int
    seat: int
    text: str
    reaction: Reaction | None


@dataclass
class Setting:
    code: str
    round: int
    """From 1, and 0 in the lobby."""
    turned: Card | None
    seats: list[SeatView]
    host: int
    rules: Rules
    speed: Speed
    timer: int | None
    guided: bool
    practice: bool
    game_number: int
    """Which of the table's games this is, from 1."""
    hints: bool
    hints_taken: list[int]
    """By seat, in this game."""
    notices: list[NoticeView]


@dataclass
class SettingOfGame:
    ladder: tuple[int, ...]
    sheet: tuple[Result, ...]
    cards: int
    dealer: int
    trump: Suit | None
    totals: tuple[int, ...]
    places: tuple[int, ...]


@dataclass
class Moment:
    version: int
    phase: Phase
    turn: str
    bids: tuple[int | None, ...]
    plays: tuple[Play, ...]


@dataclass
class MomentOfGame:
    to_move: tuple[int, ...]
    bid_total: int | None
    balance: Balance | None
    trick: Trick
    led: Suit | None
    last_trick: Trick | None
    seen: tuple[Card | None, ...] | None
    took: tuple[int, ...]
    standings: list[Standing | None]


@dataclass
class Own:
    seat: int | None
    hand: tuple[Card, ...]
    legal: Legal
    why_not: dict[str, Reason]
    """On the viewer's move, the reason against each other bid or card."""
    advice: str | None
    requests: list[RequestView]


@dataclass
class OwnOfGame:
    dealt: tuple[Card, ...]
    """The viewer's hand with the cards already played, in order, so that cards can keep their places."""


@dataclass
class Details(OwnOfGame, MomentOfGame, SettingOfGame):
    """The rest of a game in progress or finished."""


@dataclass
class TableView(Own, Moment, Setting):
    game: Details | None
