"""A table as one seat, or a spectator, is shown it. The cards come from the seat's `GameView` alone."""

from dataclasses import dataclass

from elevator.rules.cards import JOKER, JOKER_LEADS, Card, Play, Suit, card_of, sorted_hand
from elevator.rules.errors import Refusal
from elevator.rules.legality import Move, verdicts
from elevator.rules.presets import Rules
from elevator.rules.scoring import places
from elevator.rules.text import Translate
from elevator.rules.trick import Trick
from elevator.rules.view import Balance, GameView, Result, RoundView, Standing
from elevator.tables import lesson
from elevator.tables.events import Away, Reaction, Speed
from elevator.tables.table import Phase, Table


@dataclass(frozen=True, slots=True)
class Reason:
    code: str
    message: str

    @classmethod
    def of(cls, refusal: Refusal, translate: Translate) -> "Reason":
        return cls(refusal.code, refusal.text.say(translate))


@dataclass(frozen=True, slots=True)
class Legal:
    bids: list[int]
    plays: list[Play]


@dataclass(frozen=True, slots=True)
class SeatView:
    name: str
    bot: str | None
    away: Away | None


@dataclass(frozen=True, slots=True)
class RequestView:
    id: int
    seat: int
    name: str
    mine: bool


@dataclass(frozen=True, slots=True)
class NoticeView:
    version: int
    seat: int
    text: str
    reaction: Reaction | None


@dataclass(frozen=True, slots=True)
class Details:
    """The rest of a game in progress or finished. Lists are by seat, apart from the first three."""

    ladder: tuple[int, ...]
    sheet: tuple[Result, ...]
    dealt: tuple[Card, ...]
    """The viewer's hand with the cards already played, in order, so that cards can keep their places."""
    cards: int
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
    standings: list[Standing | None]
    totals: tuple[int, ...]
    places: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TableView:
    code: str
    version: int
    phase: Phase
    seat: int | None
    round: int
    """From 1, and 0 in the lobby."""
    turn: str
    hand: tuple[Card, ...]
    turned: Card | None
    bids: tuple[int | None, ...]
    plays: tuple[Play, ...]
    legal: Legal
    why_not: dict[str, Reason]
    """On the viewer's move, the reason against each other bid or card."""
    game: Details | None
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
    advice: str | None
    requests: list[RequestView]
    notices: list[NoticeView]


def view_of(table: Table, key: str | None, translate: Translate = str) -> TableView:
    seat = table.seat_of(key)
    game = table.game.view(seat) if table.game else None
    now = game.round if game else None
    judged = _verdicts(table, now) if now and seat in now.to_move else {}
    legal = [move for move, refusal in judged.items() if refusal is None]
    advice = lesson.next_step(table.started_game()).advice if table.guided and legal else None
    return TableView(
        code=table.code,
        version=table.version,
        phase=table.phase,
        seat=seat,
        round=game.number if game else 0,
        turn=table.turn,
        hand=now.hand if now else (),
        turned=now.turned if now else None,
        bids=now.bids if now else (None,) * len(table.seats),
        plays=now.plays if now else (),
        legal=Legal(
            bids=[move for move in legal if isinstance(move, int)],
            plays=[move for move in legal if isinstance(move, str)],
        ),
        why_not={
            str(move): Reason.of(refusal, translate)
            for move, refusal in judged.items()
            if refusal and move not in (JOKER, *JOKER_LEADS)
        },
        game=_details(game) if game else None,
        seats=[SeatView(each.name, each.bot, each.away) for each in table.seats],
        host=table.host,
        rules=now.rules if now else table.rules,
        speed=table.speed,
        timer=table.timer,
        guided=table.guided,
        practice=table.practice,
        game_number=table.games_started,
        hints=table.hints,
        hints_taken=[sum(taker == each for _, taker in table.hinted) for each in range(len(table.seats))],
        advice=advice.say(translate) if advice else None,
        requests=[RequestView(each.id, each.seat, each.name, each.key == key) for each in table.requests],
        notices=[
            NoticeView(each.version, each.seat, each.text.say(translate), each.reaction)
            for each in table.notices
        ],
    )


def _verdicts(table: Table, now: RoundView) -> dict[Move, Refusal | None]:
    found = verdicts(now)
    if table.guided:
        return {
            move: refusal or lesson.why_not(table.started_game(), move) for move, refusal in found.items()
        }
    return found


def _details(game: GameView) -> Details:
    now = game.round
    played = () if now.seat is None else map(card_of, now.played_by(now.seat))
    return Details(
        ladder=game.ladder,
        sheet=game.sheet,
        dealt=now.hand if now.forehead else sorted_hand((*now.hand, *played), now.trump),
        cards=now.cards,
        dealer=now.dealer,
        trump=now.trump,
        to_move=now.to_move,
        bid_total=now.bid_total,
        balance=now.balance,
        trick=now.trick,
        led=now.trick.led,
        last_trick=game.last_trick,
        seen=now.seen,
        took=now.took,
        standings=[now.standing(seat) for seat in range(now.players)],
        totals=game.totals,
        places=places(game.totals),
    )
