"""A table as one seat, or a spectator, is shown it. Its cards come only from what the rules show that seat.

Most of a view is shared by all who watch, so a server can encode that part once and add each viewer's own.
"""

from dataclasses import dataclass, replace

from elevator.results.tenure import rounds_bid
from elevator.rules.cards import JOKER, Card, Play, Suit, card_of
from elevator.rules.errors import Reason
from elevator.rules.legality import verdicts
from elevator.rules.pack import pack
from elevator.rules.presets import Rules
from elevator.rules.scoring import STREAK_LENGTH, places
from elevator.rules.text import Translate
from elevator.rules.trick import Trick
from elevator.rules.view import Balance, BidStatus, GameView, Result, RoundView
from elevator.tables import alone, lesson
from elevator.tables.events import Reaction, Retried, Speed
from elevator.tables.seats import Away, Request
from elevator.tables.sentences import (
    BOT_PLAYS_FOR_YOU,
    PLAYING_OUT,
    UNTIL_NEXT_DEAL,
    YOU_WIN,
    YOUR_TRICK,
    Sentences,
    request_for,
    spectators_sentences,
    your_move,
)
from elevator.tables.table import Phase, Table
from elevator.wording.results import round_result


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


@dataclass
class NoticeView:
    version: int
    seat: int
    text: str
    reaction: Reaction | None


@dataclass
class SharedTable:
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
    full: bool
    host: int
    rules: Rules
    speed: Speed
    timer: int | None
    guided: bool
    practice: bool
    retried: Retried | None
    day: str | None
    """The date, if this is a deal of the day."""
    alone: bool
    """Whether every seat but one is a bot's."""
    taken_back: int
    """How many moves were taken back in this game."""
    own_rounds: list[list[int]]
    """Once the game is over: by seat, the rounds that its holder bid in person."""
    game_number: int
    """Which of the table's games this is, from 1."""
    hints: bool
    hints_taken: list[int]
    """By seat, in this game."""
    notices: list[NoticeView]
    chat: bool
    """Whether the seats may talk."""
    last_said: int
    """The version of the latest message, or 0."""
    waits: bool
    """Whether the table waits for people, as in a game over days."""
    expected: list[str]
    """A group's usual players who have not sat down."""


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
    can_take_back: bool = False
    can_play_out: bool = False


@dataclass
class Own:
    seat: int | None
    hand: tuple[Card, ...]
    requests: list[RequestView]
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
class TableView(Own, SharedTable):
    game: Details | None


@dataclass
class Shared:
    table: SharedTable
    game: SharedGame | None
    sentences: Sentences
    """A spectator's. Each seat's sentences are made from them."""


def view_of(table: Table, key: str | None, translate: Translate = str) -> TableView:
    seat = table.seat_of(key)
    shared = shared_part(table, shared_by(table, seat), translate)
    own = own_part(table, shared, seat, key, translate)
    game = Details(**vars(shared.game), **vars(own.game)) if shared.game else None
    return TableView(**vars(shared.table), **vars(replace(own, game=game)))


def shared_by(table: Table, seat: int | None) -> int | None:
    """Whose shared part a seat gets: a spectator's, unless bids are sealed or cards are on foreheads."""
    if seat is None or table.game is None or table.game.round.is_seen_alike or table.waits_for_deal(seat):
        return None
    return seat


def shared_part(table: Table, seat: int | None, translate: Translate) -> Shared:
    game = table.game.view(seat) if table.game else None
    hint_takers = [seat for _, seat in table.hinted]
    shared = SharedTable(
        code=table.code,
        version=table.version,
        phase=table.phase,
        round=game.number if game else 0,
        turn=table.turn,
        turned=game.round.turned if game else None,
        bids=game.round.bids if game else (None,) * len(table.seats),
        plays=game.round.plays if game else (),
        seats=[
            SeatView(each.name, each.bot, each.away, bool(each.earlier_keys), each.face)
            for each in table.seats
        ],
        full=table.full,
        host=table.host,
        rules=game.round.rules if game else table.rules,
        speed=table.speed,
        timer=table.timer,
        guided=table.guided,
        practice=table.practice,
        retried=table.retried,
        day=table.day,
        alone=table.alone,
        taken_back=table.taken_back,
        own_rounds=_own_rounds(table, game) if game and game.finished else [],
        game_number=table.games_started,
        hints=table.hints,
        hints_taken=list(map(hint_takers.count, range(len(table.seats)))),
        notices=[
            NoticeView(each.version, each.seat, each.text.translate(translate), each.reaction)
            for each in table.notices
        ],
        chat=table.chat_allowed,
        last_said=table.messages[-1].version if table.messages else 0,
        waits=table.waits,
        expected=[name for name in table.expected if name not in table.names],
    )
    if game is None:
        return Shared(shared, None, Sentences())
    return Shared(shared, _shared_game(game), spectators_sentences(game, table.seats, translate))


def _own_rounds(table: Table, game: GameView) -> list[list[int]]:
    return [rounds_bid(*each, len(game.sheet)) for each in zip(table.tenures, table.names, strict=True)]


def own_part(table: Table, shared: Shared, seat: int | None, key: str | None, translate: Translate) -> Own:
    requests = [_request(table, each, key, translate) for each in table.requests]
    push = table.subscription_of(key) is not None
    if table.game is None or shared.game is None or seat is None:
        game = OwnGame(()) if table.game else None
        return Own(seat, (), requests, shared.sentences, Legal([], []), {}, None, push, game)
    if table.waits_for_deal(seat):
        waiting = replace(shared.sentences, away=UNTIL_NEXT_DEAL.translate(translate))
        return Own(seat, (), requests, waiting, Legal([], []), {}, None, push, OwnGame(()))
    now = table.game.round
    sentences = _own_sentences(table, shared, shared.game, seat, translate)
    game = OwnGame(now.dealt_to(seat), alone.can_take_back(table, seat), alone.can_play_out(table, seat))
    own = Own(seat, now.hand_of(seat), requests, sentences, Legal([], []), {}, None, push, game)
    if seat in shared.game.to_move:
        _add_moves(own, table, now.view(seat), translate)
    return own


def _own_sentences(
    table: Table, shared: Shared, game: SharedGame, seat: int, translate: Translate
) -> Sentences:
    """The spectator's sentences, with "you" wherever they are about this seat."""
    said, away = shared.sentences, table.seats[seat].away
    took_the_trick = game.last_trick and game.last_trick.winner == seat
    won_alone = said.winners and game.places[seat] == 1 == game.places.count(1)
    return Sentences(
        turn=said.turn,
        trick=YOUR_TRICK.translate(translate) if took_the_trick else said.trick,
        result=said.result and round_result(game.sheet, seat).translate(translate),
        winners=said.winners,
        you_win=YOU_WIN.translate(translate) if won_alone else None,
        away=away and (PLAYING_OUT if away == "playing_out" else BOT_PLAYS_FOR_YOU).translate(translate),
    )


def _shared_game(game: GameView) -> SharedGame:
    now = game.round
    return SharedGame(
        ladder=game.ladder,
        sheet=game.sheet,
        cards=now.cards,
        undealt=len(pack(now.rules, now.players)) - now.cards * now.players,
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
        bid_statuses=list(map(now.bid_status, range(now.players))),
        totals=game.totals,
        places=places(game.totals),
        leader=now.leader,
        runs=now.runs,
        streak_length=STREAK_LENGTH if now.rules.scoring.streak else None,
    )


def _request(table: Table, request: Request, key: str | None, translate: Translate) -> RequestView:
    text = request_for(table.seats[request.seat], request.name).translate(translate)
    return RequestView(request.id, request.seat, request.name, request.key == key, text)


def _add_moves(own: Own, table: Table, view: RoundView, translate: Translate) -> None:
    refusals = []
    for move, illegal in verdicts(view).items():
        refusal = illegal or (lesson.why_not(table.started_game(), move) if table.guided else None)
        if refusal is None and isinstance(move, int):
            own.legal.bids.append(move)
        elif refusal is None:
            own.legal.plays.append(str(move))
        elif card_of(str(move)) != JOKER:  # The joker can always be played in one way or another.
            own.why_not[str(move)] = Reason.of(refusal, translate)
            refusals += [illegal] if illegal else []
    own.sentences.turn = your_move(view, refusals).translate(translate)
    if table.guided and (advice := lesson.next_step(table.started_game()).advice):
        own.advice = advice.translate(translate)
