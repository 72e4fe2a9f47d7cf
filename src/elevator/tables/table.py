"""A table's state, which is the result of applying its stored changes in order."""

from dataclasses import dataclass, replace
from typing import Literal

from elevator.eventlog.changes import Change, Deleted
from elevator.eventlog.errors import NotFound
from elevator.results.tenure import SeatTenure, moment_of, until
from elevator.rules.errors import Refusal
from elevator.rules.facts import Dealt, Fact
from elevator.rules.game import Game
from elevator.rules.presets import DEFAULT_PRESET, MAX_PLAYERS, PRESETS, Rules
from elevator.rules.replay import rewound
from elevator.rules.text import Text
from elevator.tables import chat
from elevator.tables import events as ev
from elevator.tables.notices import Notice, notice_of
from elevator.tables.reseating import after_the_round, reseated, with_faces
from elevator.tables.seats import Request, Seat, host_of
from elevator.tables.subscriptions import Subscriber, Subscription

Phase = Literal["lobby", "bidding", "playing", "scored", "finished"]

_NOTICES_KEPT = 6


@dataclass(frozen=True, slots=True)
class Played:
    """A game, with whoever held its seats when it ended."""

    number: int
    game: Game
    seats: tuple[Seat, ...]
    began: float
    practice: bool
    tenures: tuple[tuple[SeatTenure, ...], ...]
    taken_back: int

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    code: str
    version: int = 0
    rules: Rules = PRESETS[DEFAULT_PRESET]
    seats: tuple[Seat, ...] = ()
    game: Game | None = None
    games_started: int = 0
    guided: bool = False
    speed: ev.Speed = "normal"
    timer: int | None = None
    turn_began: float = 0.0
    requests: tuple[Request, ...] = ()
    notices: tuple[Notice, ...] = ()
    finished_games: tuple[Played, ...] = ()
    """Only the latest: a recap drops those before it."""
    game_began: float = 0.0
    practice: bool = False
    retried: ev.Retried | None = None
    tenures: tuple[tuple[SeatTenure, ...], ...] = ()
    """By seat, who has made its moves in this game."""
    hints_allowed: bool | None = None
    """None until the host chooses."""
    hinted: tuple[tuple[str, int], ...] = ()
    """The turn and seat of each hint taken in this game."""
    day: str | None = None
    """The date, if the game is a deal of the day."""
    taken_back: int = 0
    """How many moves were taken back in this game."""
    hurried: bool = False
    messages: tuple[chat.Message, ...] = ()
    """Only the latest."""
    chat_allowed: bool = True
    waits: bool = False
    """Whether it waits for people, as in a game over days."""
    subscribers: tuple[Subscriber, ...] = ()
    reminded: tuple[tuple[str, int], ...] = ()
    """The turn and seat of each reminder in the latest turn that had one."""
    expected: tuple[str, ...] = ()
    deleted: bool = False

    @property
    def games(self) -> tuple[Played, ...]:
        if self.game is None or self.game.finished:
            return self.finished_games
        return (*self.finished_games, self._played(self.game))

    def _played(self, game: Game) -> Played:
        practice = self.practice or self.guided
        return Played(
            self.games_started, game, self.seats, self.game_began, practice, self.tenures, self.taken_back
        )

    def numbered_game(self, number: int) -> Played | None:
        """None for a game that is over and no longer in memory."""
        if not 1 <= number <= self.games_started:
            raise NotFound("no_such_game", Text("This table has no game {number}.", number=number))
        return next((played for played in self.games if played.number == number), None)

    @property
    def hints(self) -> bool:
        """Unless the host says otherwise, they are on only for one person among bots."""
        if self.guided and self.game:
            return False
        return self.alone if self.hints_allowed is None else self.hints_allowed

    @property
    def full(self) -> bool:
        return len(self.seats) >= MAX_PLAYERS

    @property
    def alone(self) -> bool:
        """Whether every seat but one is a bot's."""
        return [seat.bot for seat in self.seats].count(None) == 1

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return "lobby"
        return "finished" if self.game.finished else self.game.round.phase

    @property
    def turn(self) -> str:
        """Names the next move. It never repeats at a table, and stays the same while sealed bids come in."""
        if self.game is None:
            return f"g{self.games_started}"
        now = self.game.round
        again = f"t{self.taken_back}" if self.taken_back else ""
        return f"g{self.games_started}r{self.game.number}m{0 if now.sealed else now.moves_made}{again}"

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def host(self) -> int:
        return host_of(self.seats)

    def started_game(self) -> Game:
        if self.game is None:
            raise Refusal("not_started", Text("The game has not started yet."))
        return self.game

    def seat_of(self, key: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if key and seat.key == key:
                return number
        return None

    def knows(self, key: str) -> bool:
        """Whether the key holds a seat, can take one back, or is asking for one."""
        held = (each for seat in self.seats for each in (seat.key, *seat.earlier_keys))
        return key in (*held, *(request.key for request in self.requests))

    def lent_seat_of(self, key: str | None) -> int | None:
        """The seat that this key can take back."""
        return next((number for number, seat in enumerate(self.seats) if key in seat.earlier_keys), None)

    def subscription_of(self, key: str | None) -> Subscription | None:
        return next((each.subscription for each in self.subscribers if each.key == key), None)

    def waits_for_deal(self, seat: int) -> bool:
        """Whether this seat's holder must not see or play its cards yet."""
        return self.seats[seat].away == "until_next_deal"

    def recap(self) -> ev.Recap:
        return ev.Recap(
            self.games_started + 1,
            self.rules,
            self.seats,
            self.requests,
            self.speed,
            self.timer,
            self.hints_allowed,
            messages=self.messages,
            chat=self.chat_allowed,
            waits=self.waits,
            subscribers=self.subscribers,
            expected=self.expected,
        )

    def after(self, *changes: Change[ev.Event]) -> "Table":
        table = self
        for change in changes:
            if not change.events:
                table = replace(table, version=change.version)
            for event in change.events:
                table = (
                    table._noting_who_moves(event, change)._after_fact(event, change)
                    if isinstance(event, Fact)
                    else table._after(event, change)
                )
        return table

    def _noting_who_moves(self, fact: Fact, change: Change[ev.Event]) -> "Table":
        if isinstance(fact, Dealt):
            return self
        seat, own = self.seats[fact.seat], self.tenures[fact.seat]
        stand_in = seat.away is not None or isinstance(change.events[0], ev.TimeRanOut)
        if own[-1].name == seat.name and own[-1].stand_in == stand_in:
            return self
        tenure, tenures = (
            SeatTenure(seat.name, stand_in, moment_of(self.started_game().round)),
            list(self.tenures),
        )
        tenures[fact.seat] = (*(each for each in own if each.since < tenure.since), tenure)
        return replace(self, tenures=tuple(tenures))

    def _after_fact(self, fact: Fact, change: Change[ev.Event]) -> "Table":
        game = self.started_game().after(fact)
        by_bot = not isinstance(fact, Dealt) and self.seats[fact.seat].bot is not None
        return self._with_game(
            game,
            version=change.version,
            # People who share a device make their sealed bids one after another, so each restarts the timer.
            turn_began=self.turn_began if game.round.sealed and by_bot else change.at,
            hurried=self.hurried and by_bot and not game.round.result,
        )

    def _with_game(self, game: Game, version: int, turn_began: float, hurried: bool = False) -> "Table":
        return replace(
            self,
            version=version,
            game=game,
            seats=after_the_round(self.seats) if game.round.phase == "scored" else self.seats,
            turn_began=turn_began,
            hurried=hurried,
            finished_games=(*self.finished_games, self._played(game))
            if game.finished
            else self.finished_games,
        )

    def _after(self, event: ev.TableEvent, change: Change[ev.Event]) -> "Table":
        notice = notice_of(event, self.seats, change.version)
        table = self._with(event, change)
        notices = (*table.notices, notice)[-_NOTICES_KEPT:] if notice else table.notices
        return replace(table, version=change.version, notices=notices)

    def _with(self, event: ev.TableEvent, change: Change[ev.Event]) -> "Table":
        if isinstance(event, ev.SeatingEvent):
            handed = event.seat if isinstance(event, ev.SeatHanded | ev.SeatLent) else None
            requests = tuple(request for request in self.requests if request.seat != handed)
            # A request names its seat by number, which means nothing once the numbers shift.
            if isinstance(event, ev.SeatRemoved | ev.SeatMoved):
                requests = ()
            seats = reseated(self.seats, event)
            # A seat that passes to somebody else does not bring its hints along.
            newcomer = (
                handed if handed is not None and seats[handed].name != self.seats[handed].name else None
            )
            hinted = tuple(hint for hint in self.hinted if hint[1] != newcomer)
            return replace(self, seats=seats, requests=requests, hinted=hinted)
        match event:
            case ev.RulesChosen(rules):
                return replace(self, rules=rules)
            case ev.TempoChosen(speed, timer):
                began = self.turn_began if timer == self.timer else change.at
                return replace(
                    self, speed=speed, timer=timer, turn_began=began, waits=self.waits and not timer
                )
            case ev.Recap():
                return Table(
                    self.code,
                    rules=event.rules,
                    seats=with_faces(event.seats),
                    requests=event.requests,
                    speed=event.speed,
                    timer=event.timer,
                    hints_allowed=event.hints_allowed,
                    messages=event.messages,
                    chat_allowed=event.chat,
                    waits=event.waits,
                    subscribers=event.subscribers,
                    expected=event.expected,
                    games_started=event.number - 1,
                    finished_games=self.finished_games[-1:],
                )
            case ev.GameStarted(rules, ladder, first_dealer, guided, practice):
                return replace(
                    self,
                    game=Game(rules, len(self.seats), ladder, first_dealer),
                    games_started=self.games_started + 1,
                    game_began=change.at,
                    guided=guided,
                    practice=practice,
                    retried=event.retried,
                    day=event.day,
                    tenures=tuple((SeatTenure(seat.name),) for seat in self.seats),
                    hinted=(),
                    taken_back=0,
                )
            case ev.LadderShortened(_, ladder):
                return self._with_game(self.started_game().shortened(ladder), self.version, self.turn_began)
            case ev.TakenBack(moves):
                game = rewound(self.started_game(), moves)
                tenures = tuple(until(own, moment_of(game.round)) for own in self.tenures)
                marked = replace(self, tenures=tenures, taken_back=self.taken_back + 1)
                return marked._with_game(game, self.version, change.at)
            case ev.Hurried():
                return replace(self, hurried=True)
            case ev.HintsChosen(allowed):
                return replace(self, hints_allowed=allowed)
            case ev.HintTaken(seat):
                return replace(self, hinted=(*self.hinted, (self.turn, seat)))
            case Deleted():
                return replace(self, game=None, games_started=0, finished_games=(), messages=(), deleted=True)
            case ev.LobbyReopened():
                return replace(self, game=None, guided=False, retried=None, day=None)
            case ev.SeatRequested(seat, name, key):
                return replace(self, requests=(*self.requests, Request(change.version, seat, name, key)))
            case ev.RequestDeclined(declined):
                return replace(self, requests=tuple(each for each in self.requests if each.id != declined))
            case ev.Said(seat, text):
                said = chat.Message(change.version, change.at, self.seats[seat].name, text)
                return replace(self, messages=(*self.messages, said)[-chat.KEPT :])
            case ev.ChatChosen(allowed):
                return replace(self, chat_allowed=allowed)
            case ev.WaitingChosen(waits):
                return replace(self, waits=waits, timer=None if waits else self.timer)
            case ev.PushChosen(key, subscription):
                others = (each for each in self.subscribers if each.key != key and self.knows(each.key))
                own = [Subscriber(key, subscription)] if subscription else []
                return replace(self, subscribers=(*others, *own))
            case ev.Reminded(seat):
                this_turn = (each for each in self.reminded if each[0] == self.turn)
                return replace(self, reminded=(*this_turn, (self.turn, seat)))
            case ev.PeopleExpected(names):
                return replace(self, expected=names)
            case ev.Reacted() | ev.TimeRanOut():
                return self
