"""Builds a view. Its cards come only from what the rules show that seat."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from elevator.coach.outlook import own_bid_status
from elevator.eventlog.join_codes import join_code_of
from elevator.results.counting import Counting, rounds_to_count
from elevator.rules.cards import JOKER, Card, card_of
from elevator.rules.errors import Reason
from elevator.rules.legality import verdicts
from elevator.rules.presets import Rules
from elevator.rules.scoring import STREAK_LENGTH, places
from elevator.rules.text import Translate
from elevator.rules.view import GameView
from elevator.tables.game import lesson
from elevator.tables.game.state import Played
from elevator.tables.permissions import Rights, why_unplayable
from elevator.tables.seating.seats import Seat
from elevator.tables.seating.state import Seating
from elevator.tables.settings.state import Settings
from elevator.tables.table import Table
from elevator.tables.view.fields import (
    Details,
    Legal,
    LoanView,
    NoticeView,
    Own,
    OwnGame,
    RequestView,
    SeatsAndSettings,
    SeatView,
    SharedGame,
    SharedTable,
    TableView,
)
from elevator.tables.view.sentences import (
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
from elevator.wording.results import round_result

_NOT_OVER = Counting()


@dataclass
class Shared:
    table: SharedTable
    game: SharedGame | None
    sentences: Sentences
    """A spectator's. Each seat's sentences are made from them."""
    counting: Counting


class _Moves(NamedTuple):
    legal: Legal
    why_not: dict[str, Reason]
    prompt: str | None = None
    advice: str | None = None
    points_if_made: tuple[int, ...] = ()


_NO_MOVES = _Moves(Legal([], []), {})


def view_of(table: Table, key: str | None, rights: Rights, translate: Translate = str) -> TableView:
    seat = table.seating.seat_of(key)
    shared = shared_part(table, shared_by(table, seat), translate)
    own = own_part(table, shared, seat, key, rights, translate)
    game = Details(**vars(shared.game), **vars(own.game)) if shared.game else None
    lasting = seats_and_settings(table.seating, table.settings, table.rules, table.hints)
    return TableView(**vars(lasting), **vars(shared.table), **vars(replace(own, game=game)))


def seats_and_settings(seating: Seating, settings: Settings, rules: Rules, hints: bool) -> SeatsAndSettings:
    in_force: dict[str, Any] = vars(settings) | {"rules": rules, "hints": hints}
    return SeatsAndSettings(
        **in_force,
        seats=[SeatView(each.name, each.bot, each.away, each.is_lent, each.face) for each in seating.seats],
        full=seating.full,
        host=seating.host,
        alone=seating.alone,
        expected=[name for name in seating.expected if name not in seating.names],
    )


def shared_by(table: Table, seat: int | None) -> int | None:
    """Whose shared part a seat gets: a spectator's, unless bids are sealed or cards are on foreheads."""
    if seat is None or (game := table.game) is None or game.round.is_seen_alike:
        return None
    return None if table.seating.waits_for_deal(seat) else seat


def shared_part(table: Table, seat: int | None, translate: Translate) -> Shared:
    current = table.current
    game = current.game.view(seat) if current else None
    finished = Played(current, table.seats) if current and table.phase == "finished" else None
    counting = finished.counting() if finished else _NOT_OVER
    shared = SharedTable(
        code=table.code,
        join_code=join_code_of(table.code),
        version=table.version,
        phase=table.phase,
        round=game.number if game else 0,
        turn=table.turn,
        turned=game.round.turned if game else None,
        bids=game.round.bids if game else (None,) * len(table.seats),
        plays=game.round.plays if game else (),
        game_number=table.games_started,
        kind=table.kind,
        counts=counting.counts,
        rounds_to_count=rounds_to_count(current.header) if current else None,
        retried=current.retried if current else None,
        day=current.header.date if current and table.kind == "daily" else None,
        challenge=table.challenge,
        taken_back=current.header.taken_back if current else 0,
        own_rounds=list(map(finished.rounds_bid, range(len(table.seats)))) if finished else [],
        hints_taken=current.hints_taken if current else (0,) * len(table.seats),
        notices=[
            NoticeView(each.version, each.seat, each.text.translate(translate), each.reaction)
            for each in table.notices
        ],
        last_said=table.chat.last_said,
    )
    if game is None:
        return Shared(shared, None, Sentences(), counting)
    sentences = spectators_sentences(game, table.seats, counting, translate)
    return Shared(shared, _shared_game(game), sentences, counting)


def _shared_game(game: GameView) -> SharedGame:
    now = game.round
    return SharedGame(
        ladder=game.ladder,
        sheet=game.sheet,
        cards=now.cards,
        undealt=now.undealt,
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


def own_part(
    table: Table, shared: Shared, seat: int | None, key: str | None, rights: Rights, translate: Translate
) -> Own:
    game = table.game
    hand: tuple[Card, ...] = ()
    moves, dealt, status = _NO_MOVES, hand, None
    if game and seat is not None and not table.seating.waits_for_deal(seat):
        now = game.round
        hand, dealt = now.hand_of(seat), now.dealt_to(seat)
        status = shared.game.bid_statuses[seat] if shared.game else None
        if table.hints:  # Counting the cards for somebody is a kind of hint.
            status = own_bid_status(now.view(seat), seat)
        if "bid" in rights.allowed or "play" in rights.allowed:
            moves = _moves(table, seat, translate)
    return Own(
        seat=seat,
        allowed=rights.allowed,
        removable=rights.removable,
        replaceable=rights.replaceable,
        acting_host=rights.acting_host,
        hand=hand,
        requests=_requests(table, key, rights, translate) if rights.grants else [],
        loans=_loans(table.seats[seat]) if seat is not None and "dismiss_loans" in rights.allowed else [],
        sentences=shared.sentences
        if seat is None
        else _own_sentences(table, shared, seat, rights, moves.prompt, translate),
        legal=moves.legal,
        why_not=moves.why_not,
        advice=moves.advice,
        push=table.reminders.subscription_of(key) is not None,
        game=OwnGame(
            dealt, status, moves.points_if_made, "take_back" in rights.allowed, "play_out" in rights.allowed
        )
        if game
        else None,
    )


def _own_sentences(
    table: Table, shared: Shared, seat: int, rights: Rights, prompt: str | None, translate: Translate
) -> Sentences:
    """The spectator's sentences, with "you" wherever they are about this seat."""
    said, game, away = shared.sentences, shared.game, table.seats[seat].away
    if game is None:
        refusal = why_unplayable(table.seating, table.settings) if seat == rights.acting_host else None
        return Sentences(cannot_start=refusal.text.translate(translate) if refusal else None)
    if table.seating.waits_for_deal(seat):
        return replace(said, away=UNTIL_NEXT_DEAL.translate(translate))
    took_the_trick = game.last_trick and game.last_trick.winner == seat
    won_alone = said.winners and game.places[seat] == 1 == game.places.count(1)
    return Sentences(
        turn=prompt or said.turn,
        trick=YOUR_TRICK.translate(translate) if took_the_trick else said.trick,
        result=said.result and round_result(game.sheet, seat).translate(translate),
        winners=said.winners,
        you_win=YOU_WIN.translate(translate) if won_alone and _is_earned(table, shared, seat) else None,
        not_counted=said.not_counted,
        away=away and (PLAYING_OUT if away == "playing_out" else BOT_PLAYS_FOR_YOU).translate(translate),
    )


def _is_earned(table: Table, shared: Shared, seat: int) -> bool:
    """The guided game does not count, but it is meant to be won."""
    is_the_learner = table.kind == "guided" and seat not in shared.counting.stood_in_for
    return seat in shared.counting.counts_for or is_the_learner


def _loans(seat: Seat) -> list[LoanView]:
    return [LoanView(each.lender, each.began, each.ended) for each in seat.loans]


def _requests(table: Table, key: str | None, rights: Rights, translate: Translate) -> list[RequestView]:
    return [
        RequestView(
            each.id,
            each.seat,
            each.name,
            each.key == key,
            request_for(table.seats[each.seat], each.name).translate(translate),
            grant,
        )
        for each, grant in zip(table.seating.requests, rights.grants, strict=True)
    ]


def _moves(table: Table, seat: int, translate: Translate) -> _Moves:
    game, guided = table.started().game, table.kind == "guided"
    view, legal, why_not, refusals = game.round.view(seat), Legal([], []), {}, []
    for move, illegal in verdicts(view).items():
        refusal = illegal or (lesson.why_not(game, move) if guided else None)
        if refusal is None and isinstance(move, int):
            legal.bids.append(move)
        elif refusal is None:
            legal.plays.append(str(move))
        elif card_of(str(move)) != JOKER:  # The joker can always be played in one way or another.
            why_not[str(move)] = Reason.of(refusal, translate)
            refusals += [illegal] if illegal else []
    advice = lesson.next_step(game).advice if guided else None
    prompt = your_move(view, refusals).translate(translate)
    points = tuple(view.points(seat, bid, bid) for bid in range(view.cards + 1)) if legal.bids else ()
    return _Moves(legal, why_not, prompt, advice.translate(translate) if advice else None, points)
