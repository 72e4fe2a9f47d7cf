"""A table as one seat, or a spectator, is shown it. Its cards come only from the rules' views.

A view has a public part, which is the same for everybody, and the viewer's own part. A server can then
encode the public part once for all who watch.
"""

from dataclasses import dataclass

from elevator.rules.cards import JOKER, Card, Play, Suit, card_of, sorted_hand
from elevator.rules.errors import Reason
from elevator.rules.legality import verdicts
from elevator.rules.presets import Rules
from elevator.rules.scoring import places
from elevator.rules.text import Translate
from elevator.rules.trick import Trick
from elevator.rules.view import Balance, GameView, Result, RoundView, Standing
from elevator.tables import lesson
from elevator.tables.events import Away, Reaction, Speed
from elevator.tables.sentences import Sentences, own_sentences, request_for, spectators_sentences
from elevator.tables.table import Phase, Request, Table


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
    text: str


@dataclass
class NoticeView:
    version: int
    seat: int
    text: str
    reaction: Reaction | None


@dataclass
class PublicTable:
    code: str
    version: int
    phase: Phase
    round: int
    """From 1, and 0 in the lobby."""
    turn: str
    turned: Card | None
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
class PublicGame:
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
    took: tuple[int, ...]
    totals: tuple[int, ...]
    places: tuple[int, ...]


@dataclass
class OwnTable:
    seat: int | None
    hand: tuple[Card, ...]
    bids: tuple[int | None, ...]
    requests: list[RequestView]
    sentences: Sentences
    legal: Legal
    why_not: dict[str, Reason]
    """On the viewer's move, the reason against each other bid or card."""
    advice: str | None


@dataclass
class OwnGame:
    dealt: tuple[Card, ...]
    """The viewer's hand with the cards already played, in order, so that cards can keep their places."""
    seen: tuple[Card | None, ...] | None
    standings: list[Standing | None]


@dataclass
class Details(OwnGame, PublicGame):
    """A game in progress or finished."""


@dataclass
class TableView(OwnTable, PublicTable):
    game: Details | None


@dataclass
class Public:
    table: PublicTable
    game: PublicGame | None
    seen: GameView | None
    sentences: Sentences
    """These two are a spectator's, and each seat's sentences are made from them."""


def view_of(table: Table, key: str | None, translate: Translate = str) -> TableView:
    public = public_part(table, translate)
    own, own_game = own_part(table, public, key, translate)
    game = Details(**vars(public.game), **vars(own_game)) if public.game and own_game else None
    return TableView(**vars(public.table), **vars(own), game=game)


def public_part(table: Table, translate: Translate) -> Public:
    game = table.game.view(None) if table.game else None
    hint_takers = [seat for _, seat in table.hinted]
    public = PublicTable(
        code=table.code,
        version=table.version,
        phase=table.phase,
        round=game.number if game else 0,
        turn=table.turn,
        turned=game.round.turned if game else None,
        plays=game.round.plays if game else (),
        seats=[SeatView(each.name, each.bot, each.away) for each in table.seats],
        host=table.host,
        rules=game.round.rules if game else table.rules,
        speed=table.speed,
        timer=table.timer,
        guided=table.guided,
        practice=table.practice,
        game_number=table.games_started,
        hints=table.hints,
        hints_taken=list(map(hint_takers.count, range(len(table.seats)))),
        notices=[
            NoticeView(each.version, each.seat, each.text.say(translate), each.reaction)
            for each in table.notices
        ],
    )
    if game is None:
        return Public(public, None, None, Sentences())
    return Public(public, _public_game(game), game, spectators_sentences(game, table.seats, translate))


def own_part(
    table: Table, public: Public, key: str | None, translate: Translate
) -> tuple[OwnTable, OwnGame | None]:
    seat = table.seat_of(key)
    requests = [_request(table, each, key, translate) for each in table.requests]
    if table.game is None or public.seen is None:
        return OwnTable(
            seat, (), (None,) * len(table.seats), requests, public.sentences, Legal([], []), {}, None
        ), None
    now = table.game.round.view(seat)
    sentences = own_sentences(public.sentences, public.seen, now, table.seats, translate)
    own = OwnTable(seat, now.hand, now.bids, requests, sentences, Legal([], []), {}, None)
    if seat in now.to_move:
        _add_moves(own, table, now, translate)
    return own, OwnGame(_dealt(now), now.seen, list(map(now.standing, range(now.players))))


def _public_game(game: GameView) -> PublicGame:
    now = game.round
    return PublicGame(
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
        took=now.took,
        totals=game.totals,
        places=places(game.totals),
    )


def _request(table: Table, request: Request, key: str | None, translate: Translate) -> RequestView:
    text = request_for(table.seats[request.seat], request.name).say(translate)
    return RequestView(request.id, request.seat, request.name, request.key == key, text)


def _add_moves(own: OwnTable, table: Table, view: RoundView, translate: Translate) -> None:
    for move, illegal in verdicts(view).items():
        refusal = illegal or (lesson.why_not(table.started_game(), move) if table.guided else None)
        if refusal is None and isinstance(move, int):
            own.legal.bids.append(move)
        elif refusal is None:
            own.legal.plays.append(str(move))
        elif card_of(str(move)) != JOKER:  # The joker can always be played in one way or another.
            own.why_not[str(move)] = Reason.of(refusal, translate)
    if table.guided and (advice := lesson.next_step(table.started_game()).advice):
        own.advice = advice.say(translate)


def _dealt(view: RoundView) -> tuple[Card, ...]:
    if view.seat is None or view.forehead:
        return view.hand
    return sorted_hand((*view.hand, *map(card_of, view.played_by(view.seat))), view.trump)
