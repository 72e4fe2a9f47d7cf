"""A table as one seat, or a spectator, is shown it. The cards come from the rules' views alone.

What a spectator sees is encoded once for each change, and each seat's own part is added to it. Encoding
is most of what a move costs, so these dataclasses are neither frozen nor slotted, which is quickest.
"""

from dataclasses import dataclass

import orjson

from elevator.rules.cards import JOKER, JOKER_LEADS, Card, Play, Suit, card_of, sorted_hand
from elevator.rules.errors import Refusal
from elevator.rules.legality import verdicts
from elevator.rules.presets import Rules
from elevator.rules.scoring import places
from elevator.rules.text import Translate
from elevator.rules.trick import Trick
from elevator.rules.view import Balance, GameView, Result, RoundView, Standing
from elevator.tables import lesson
from elevator.tables.events import Away, Reaction, Speed
from elevator.tables.table import Phase, Table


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
class _CommonDetails:
    """Lists are by seat, apart from the first two."""

    ladder: tuple[int, ...]
    sheet: tuple[Result, ...]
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


@dataclass
class Details(_CommonDetails):
    """The rest of a game in progress or finished."""

    dealt: tuple[Card, ...]
    """The viewer's hand with the cards already played, in order, so that cards can keep their places."""


@dataclass
class _Common:
    code: str
    version: int
    phase: Phase
    round: int
    """From 1, and 0 in the lobby."""
    turn: str
    turned: Card | None
    bids: tuple[int | None, ...]
    plays: tuple[Play, ...]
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
class _Own:
    seat: int | None
    hand: tuple[Card, ...]
    legal: Legal
    why_not: dict[str, Reason]
    """On the viewer's move, the reason against each other bid or card."""
    advice: str | None
    requests: list[RequestView]


@dataclass
class TableView(_Own, _Common):
    game: Details | None


class Views:
    """One table's `TableView`s, as JSON."""

    def __init__(self) -> None:
        self._version = 0
        self._spectators: dict[Translate, tuple[bytes, bytes]] = {}
        self._waiting: dict[int, tuple[object, bytes, bytes]] = {}

    def json(self, table: Table, key: str | None, translate: Translate = str) -> bytes:
        if table.version != self._version:
            self._version, self._spectators = table.version, {}
        seat, now = table.seat_of(key), table.game.round if table.game else None
        if now and (
            now.sealed or now.deal.forehead
        ):  # Then even the bids or the cards on show differ by seat.
            common, details = _common(table, seat, translate)
        elif (shared := self._spectators.get(translate)) is None:
            common, details = self._spectators[translate] = _common(table, None, translate)
        else:
            common, details = shared
        if now is None:
            return b'{%b,%b,"game":null}' % (common, _own(table, key, seat, translate)[0])
        if seat is None or seat in now.to_move or table.requests:
            own, dealt = _own(table, key, seat, translate)
        else:  # While a seat waits, its own part changes only with its hand.
            held = now.deal, len(now.hands[seat])
            if seat not in self._waiting or self._waiting[seat][0] != held:
                self._waiting[seat] = held, *_own(table, key, seat, translate)
            _, own, dealt = self._waiting[seat]
        return b'{%b,%b,"game":{%b,"dealt":%b}}' % (common, own, details, dealt)


def _members(part: object) -> bytes:
    return orjson.dumps(part)[1:-1]


def _common(table: Table, seat: int | None, translate: Translate) -> tuple[bytes, bytes]:
    game = table.game.view(seat) if table.game else None
    now = game.round if game else None
    takers = [taker for _, taker in table.hinted]
    common = _Common(
        code=table.code,
        version=table.version,
        phase=table.phase,
        round=game.number if game else 0,
        turn=table.turn,
        turned=now.turned if now else None,
        bids=now.bids if now else (None,) * len(table.seats),
        plays=now.plays if now else (),
        seats=[SeatView(each.name, each.bot, each.away) for each in table.seats],
        host=table.host,
        rules=now.rules if now else table.rules,
        speed=table.speed,
        timer=table.timer,
        guided=table.guided,
        practice=table.practice,
        game_number=table.games_started,
        hints=table.hints,
        hints_taken=list(map(takers.count, range(len(table.seats)))),
        notices=[
            NoticeView(each.version, each.seat, each.text.say(translate), each.reaction)
            for each in table.notices
        ],
    )
    return _members(common), _members(_details(game)) if game else b""


def _details(game: GameView) -> _CommonDetails:
    now = game.round
    return _CommonDetails(
        ladder=game.ladder,
        sheet=game.sheet,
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
        standings=list(map(now.standing, range(now.players))),
        totals=game.totals,
        places=places(game.totals),
    )


def _own(table: Table, key: str | None, seat: int | None, translate: Translate) -> tuple[bytes, bytes]:
    now = table.game.round.view(seat) if table.game else None
    requests = [RequestView(each.id, each.seat, each.name, each.key == key) for each in table.requests]
    own = _Own(seat, now.hand if now else (), Legal([], []), {}, None, requests)
    if now and seat in now.to_move:
        _add_moves(own, table, now, translate)
    return _members(own), orjson.dumps(_dealt(now) if now else ())


def _add_moves(own: _Own, table: Table, now: RoundView, translate: Translate) -> None:
    for move, refusal in verdicts(now).items():
        if table.guided:
            refusal = refusal or lesson.why_not(table.started_game(), move)
        if refusal:
            if move not in (JOKER, *JOKER_LEADS):
                own.why_not[str(move)] = Reason.of(refusal, translate)
        elif isinstance(move, int):
            own.legal.bids.append(move)
        else:
            own.legal.plays.append(move)
    if table.guided and (advice := lesson.next_step(table.started_game()).advice):
        own.advice = advice.say(translate)


def _dealt(now: RoundView) -> tuple[Card, ...]:
    if now.seat is None or now.forehead:
        return now.hand
    return sorted_hand((*now.hand, *map(card_of, now.played_by(now.seat))), now.trump)
