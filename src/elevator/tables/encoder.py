"""Makes a table's views as JSON. The cards come from the rules' views alone.

Encoding is most of what a move costs. So what a spectator sees is encoded once, and kept until it
changes, and each seat's own part is added to it.
"""

from typing import NamedTuple

import orjson

from elevator.rules.cards import JOKER, JOKER_LEADS, card_of, sorted_hand
from elevator.rules.legality import verdicts
from elevator.rules.scoring import places
from elevator.rules.text import Translate
from elevator.rules.view import RoundView
from elevator.tables import lesson
from elevator.tables import view as v
from elevator.tables.table import Table


class _Part(NamedTuple):
    """Some members of a view's JSON object, and some of its `game`."""

    of_table: bytes
    of_game: bytes


class Encoder:
    def __init__(self) -> None:
        self._version = 0
        self._apart_from_moves: object = None
        self._settings: dict[Translate, _Part] = {}
        self._moment: _Part | None = None
        self._waiting: dict[int, tuple[int, _Part]] = {}

    def view(self, table: Table, key: str | None, translate: Translate) -> bytes:
        if table.version != self._version:
            self._forget_what_changed(table)
        seat, now = table.seat_of(key), table.game.round if table.game else None
        setting = self._settings.get(translate) or self._settings.setdefault(
            translate, _setting(table, translate)
        )
        if now is None:
            parts = setting, _moment(table, None), _own(table, key, seat, translate)
            return b'{%b,"game":null}' % b",".join(part.of_table for part in parts)
        if now.deal.forehead or now.sealed:  # Even the bids, or the cards on show, differ by seat.
            moment = _moment(table, seat)
        else:
            moment = self._moment = self._moment or _moment(table, None)
        if seat is None or seat in now.to_move or table.requests:
            own = _own(table, key, seat, translate)
        else:  # While a seat waits, its own part changes only when it holds fewer cards.
            held = len(now.hands[seat])
            if seat not in self._waiting or self._waiting[seat][0] != held:
                self._waiting[seat] = held, _own(table, key, seat, translate)
            own = self._waiting[seat][1]
        return b'{%b,%b,%b,"game":{%b,%b,%b}}' % (
            moment.of_table,
            own.of_table,
            setting.of_table,
            moment.of_game,
            own.of_game,
            setting.of_game,
        )

    def _forget_what_changed(self, table: Table) -> None:
        self._version, self._moment = table.version, None
        rounds = table.game and (table.game.number, len(table.game.sheet))
        apart_from_moves = table._replace(version=0, game=None, turn_began=0), rounds
        if apart_from_moves != self._apart_from_moves:
            self._apart_from_moves, self._settings, self._waiting = apart_from_moves, {}, {}


def _part(of_table: object, of_game: object) -> _Part:
    return _Part(orjson.dumps(of_table)[1:-1], orjson.dumps(of_game)[1:-1] if of_game else b"")


def _setting(table: Table, translate: Translate) -> _Part:
    game = table.game.view(None) if table.game else None
    takers = [taker for _, taker in table.hinted]
    setting = v.Setting(
        code=table.code,
        round=game.number if game else 0,
        turned=game.round.turned if game else None,
        seats=[v.SeatView(each.name, each.bot, each.away) for each in table.seats],
        host=table.host,
        rules=game.round.rules if game else table.rules,
        speed=table.speed,
        timer=table.timer,
        guided=table.guided,
        practice=table.practice,
        game_number=table.games_started,
        hints=table.hints,
        hints_taken=[takers.count(seat) for seat in range(len(table.seats))],
        notices=[
            v.NoticeView(each.version, each.seat, each.text.say(translate), each.reaction)
            for each in table.notices
        ],
    )
    if game is None:
        return _part(setting, None)
    now, totals = game.round, game.totals
    return _part(
        setting,
        v.SettingOfGame(game.ladder, game.sheet, now.cards, now.dealer, now.trump, totals, places(totals)),
    )


def _moment(table: Table, seat: int | None) -> _Part:
    if table.game is None:
        return _part(v.Moment(table.version, table.phase, table.turn, (None,) * len(table.seats), ()), None)
    now = table.game.round.view(seat)
    of_game = v.MomentOfGame(
        to_move=now.to_move,
        bid_total=now.bid_total,
        balance=now.balance,
        trick=now.trick,
        led=now.trick.led,
        last_trick=table.game.last_trick,
        seen=now.seen,
        took=now.took,
        standings=list(map(now.standing, range(now.players))),
    )
    return _part(v.Moment(table.version, table.phase, table.turn, now.bids, now.plays), of_game)


def _own(table: Table, key: str | None, seat: int | None, translate: Translate) -> _Part:
    requests = [v.RequestView(each.id, each.seat, each.name, each.key == key) for each in table.requests]
    own = v.Own(seat, (), v.Legal([], []), {}, None, requests)
    if table.game is None:
        return _part(own, None)
    now = table.game.round.view(seat)
    own.hand = dealt = now.hand
    if seat is not None and not now.forehead:
        dealt = sorted_hand((*now.hand, *map(card_of, now.played_by(seat))), now.trump)
    if seat in now.to_move:
        _add_moves(own, table, now, translate)
    return _part(own, v.OwnOfGame(dealt))


def _add_moves(own: v.Own, table: Table, now: RoundView, translate: Translate) -> None:
    for move, refusal in verdicts(now).items():
        if table.guided:
            refusal = refusal or lesson.why_not(table.started_game(), move)
        if refusal:
            if move not in (JOKER, *JOKER_LEADS):
                own.why_not[str(move)] = v.Reason.of(refusal, translate)
        elif isinstance(move, int):
            own.legal.bids.append(move)
        else:
            own.legal.plays.append(move)
    if table.guided and (advice := lesson.next_step(table.started_game()).advice):
        own.advice = advice.say(translate)
