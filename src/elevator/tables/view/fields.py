"""What a view holds.

Most of it is shared by all who watch, so a server can encode that part once and add each viewer's own.
"""

from dataclasses import dataclass
from typing import Literal

from elevator.results.header import GameKind
from elevator.rules.cards import Card, Play, Suit
from elevator.rules.errors import Reason
from elevator.rules.presets import Rules
from elevator.rules.trick import Trick
from elevator.rules.view import Balance, BidStatus, Result
from elevator.tables.chat.state import Reaction
from elevator.tables.game.events import Retried
from elevator.tables.seating.seats import Away
from elevator.tables.settings.state import Settings
from elevator.tables.table import Phase
from elevator.tables.view.sentences import Sentences


@dataclass
class Legal:
    bids: list[int]
    plays: list[Play]


@dataclass
class SeatView:
    name: str
    bot: str | None
    away: Away | None
    lent: bool
    """Whether an acting host passed it to another device. If it is the host's, it only acts as host."""
    face: str


@dataclass
class RequestView:
    id: int
    seat: int
    name: str
    mine: bool
    text: str
    grant: Literal["give", "lend"] | None
    """What the viewer would do by granting it. Null if they may not."""


@dataclass
class LoanView:
    lender: str | None
    """The acting host who let another device hold the seat."""
    began: float
    ended: float | None


@dataclass
class NoticeView:
    version: int
    seat: int
    text: str
    reaction: Reaction | None


@dataclass(kw_only=True)
class SeatsAndSettings(Settings):
    rules: Rules
    """The game's rules or, in the lobby, the next game's."""
    hints: bool
    seats: list[SeatView]
    full: bool
    host: int
    alone: bool
    """Whether every seat but one is a bot's."""
    expected: list[str]
    """A group's usual players who have not sat down."""


@dataclass
class SharedTable:
    code: str
    join_code: str
    """The short code for saying aloud. It works only while the table is in use."""
    version: int
    phase: Phase
    round: int
    """From 1, and 0 in the lobby."""
    turn: str
    turned: Card | None
    bids: tuple[int | None, ...]
    plays: tuple[Play, ...]
    game_number: int
    """Which of the table's games this is, from 1."""
    kind: GameKind | None
    """Null in the lobby."""
    counts: bool
    """Whether the game is over, and counts in its players' figures and in a group."""
    rounds_to_count: int | None
    """How many rounds must be scored for the game to count. Null if it cannot count."""
    retried: Retried | None
    day: str | None
    """The date, if this is a day's challenge."""
    challenge: str | None
    """The code of the challenge in which this game is an entry."""
    taken_back: int
    """How many moves were taken back in this game."""
    own_rounds: list[list[int]]
    """Once the game is over: by seat, the rounds that its holder bid in person."""
    hints_taken: tuple[int, ...]
    """By seat, in this game."""
    notices: list[NoticeView]
    last_said: int
    """The version of the latest message, or 0."""


@dataclass
class SharedGame:
    ladder: tuple[int, ...]
    sheet: tuple[Result, ...]
    cards: int
    undealt: int
    """How many cards the deal left over, the turned one included."""
    dealer: int
    trump: Suit | None
    to_move: tuple[int, ...]
    bid_total: int | None
    balance: Balance | None
    trick: Trick
    led: Suit | None
    last_trick: Trick | None
    seen: tuple[Card | None, ...] | None
    took: tuple[int, ...]
    bid_statuses: list[BidStatus | None]
    totals: tuple[int, ...]
    places: tuple[int, ...]
    leader: int | None
    """Who leads this trick. Null while that depends on bids that are still to come."""
    runs: tuple[int, ...]
    """By seat, the bids made in a row or, below 0, missed."""
    streak_length: int | None
    """Null if streaks do not score."""


@dataclass
class OwnGame:
    dealt: tuple[Card, ...]
    """The viewer's hand with the cards already played, in order, so that cards can keep their places."""
    own_bid_status: BidStatus | None
    """The viewer's entry in `bid_statuses`. With hints on, it is also "lost" if their hand proves that."""
    points_if_made: tuple[int, ...]
    """On the viewer's turn to bid, what each bid from 0 up would score."""
    can_take_back: bool
    can_play_out: bool


@dataclass
class Own:
    seat: int | None
    allowed: tuple[str, ...]
    """The types of command that the viewer may send now."""
    removable: tuple[int, ...]
    """The seats that the viewer's `remove` may name."""
    replaceable: tuple[int, ...]
    """The seats that the viewer's `stand_in` may name."""
    acting_host: int
    """The host's seat or, while the host is gone, the seat that acts for it."""
    hand: tuple[Card, ...]
    requests: list[RequestView]
    loans: list[LoanView]
    """For a seat's owner, when it was lent, until they send `dismiss_loans`."""
    sentences: Sentences
    legal: Legal
    why_not: dict[str, Reason]
    """On the viewer's move, the reason against each other bid or card."""
    advice: str | None
    push: bool
    """Whether the viewer is told of their move by Web Push."""
    game: OwnGame | None


@dataclass
class Details(OwnGame, SharedGame):
    """A game in progress or finished."""


@dataclass
class TableView(Own, SharedTable, SeatsAndSettings):
    game: Details | None
