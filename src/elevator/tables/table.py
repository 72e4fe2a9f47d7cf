"""A table's state. Its stored changes are applied in order, each event by the part that it belongs to."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from elevator.eventlog.changes import Change, Deleted
from elevator.eventlog.errors import NotFound
from elevator.results.header import GameKind
from elevator.rules.errors import Refusal
from elevator.rules.game import Game
from elevator.rules.presets import Rules
from elevator.rules.text import Text
from elevator.tables.chat.state import Chat, Line, Reacted, Said
from elevator.tables.events import Event, Recap
from elevator.tables.game.events import EventInGame, GameBegun, LobbyReopened, SavedGameOpened
from elevator.tables.game.fixed import not_finished, same_for_everybody
from elevator.tables.game.state import Played, TableGame
from elevator.tables.notices import Notice, notice_of
from elevator.tables.older_events import FlatRecap, GameStarted
from elevator.tables.reminders.state import HostAlerted, PushChosen, Reminded, Reminders
from elevator.tables.seating.events import SeatHanded, SeatingEvent
from elevator.tables.seating.seats import Seat
from elevator.tables.seating.state import Seating
from elevator.tables.settings.state import Settings, SettingsEvent

Phase = Literal["lobby", "bidding", "playing", "scored", "finished"]

_NOTICES_KEPT = 6


@dataclass(frozen=True, eq=False)
class Table:
    code: str
    version: int = 0
    settings: Settings = field(default_factory=Settings)
    seating: Seating = field(default_factory=Seating)
    chat: Chat = field(default_factory=Chat)
    reminders: Reminders = field(default_factory=Reminders)
    current: TableGame | None = None
    """None in the lobby."""
    games_started: int = 0
    finished_games: tuple[Played, ...] = ()
    """Only the latest: a recap drops those before it."""
    notices: tuple[Notice, ...] = ()
    deleted: bool = False

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.seating.seats

    @property
    def names(self) -> list[str]:
        return list(self.seating.names)

    @property
    def game(self) -> Game | None:
        return self.current.game if self.current else None

    @property
    def kind(self) -> GameKind | None:
        return self.current.header.kind if self.current else None

    @property
    def challenge(self) -> str | None:
        """The code of the challenge in which this table is an entry."""
        return self.current.fixed.challenge if self.current and self.current.fixed else None

    @cached_property
    def phase(self) -> Phase:
        if (game := self.game) is None:
            return "lobby"
        return "finished" if game.finished else game.round.phase

    @cached_property
    def to_move(self) -> tuple[int, ...]:
        return self.current.game.round.to_move if self.current else ()

    @cached_property
    def is_round_settled(self) -> bool:
        """Whether no card to come can change anybody's points."""
        view = self.started().game.round.view(None)
        return all(map(view.is_settled, range(view.players)))

    @property
    def turn(self) -> str:
        return self.current.turn if self.current else f"g{self.games_started}"

    @property
    def rules(self) -> Rules:
        """The game's rules or, in the lobby, the next game's."""
        return self.current.game.round.rules if self.current else self.settings.rules

    @property
    def hints(self) -> bool:
        """Unless the host says otherwise, they are on only for one person among bots."""
        if self.kind == "guided":
            return False
        return self.seating.alone if self.settings.hints is None else self.settings.hints

    @property
    def games(self) -> tuple[Played, ...]:
        if self.current is None or self.current.game.finished:
            return self.finished_games
        return (*self.finished_games, Played(self.current, self.seats))

    def numbered_game(self, number: int) -> Played | None:
        """None for a game that is over and no longer in memory."""
        if not 1 <= number <= self.games_started:
            raise NotFound("no_such_game", Text("This table has no game {number}.", number=number))
        return next((played for played in self.games if played.number == number), None)

    def is_stranger(self, key: str | None) -> bool:
        """Whether the key's holder has sat down in the lobby, and the host has yet to see them."""
        seat = self.seating.seat_of(key)
        return self.current is None and seat is not None and not self.seats[seat].seen

    def started(self) -> TableGame:
        if self.current is None:
            raise not_started()
        return self.current

    def require_not_secret(self) -> None:
        if self.current and self.current.is_secret:
            raise not_finished()

    def require_seats_can_change(self) -> None:
        """A challenge knows each of its people by the token that they entered with."""
        if self.challenge:
            raise same_for_everybody()

    def recap(self) -> Recap:
        return Recap(self.games_started + 1, self.settings, self.seating, self.chat, self.reminders)

    def after(self, *changes: Change[Event]) -> "Table":
        table = self
        for change in changes:
            for event in change.events:
                notice = notice_of(event, table.seating, change.version)
                table = table._after(event, change)
                if notice:
                    table = replace(table, notices=(*table.notices, notice)[-_NOTICES_KEPT:])
        version = changes[-1].version
        return table if table.version == version else replace(table, version=version)

    def _after(self, event: Event, change: Change[Event]) -> "Table":
        if isinstance(event, EventInGame):
            return self._with_game(self.started().after(event, change, self.seats), change.version)
        if isinstance(event, SeatingEvent):
            return self._after_seating(event, change)
        if isinstance(event, SettingsEvent):
            return self._with_settings(self.settings.after(event), change.at)
        number = self.games_started + 1
        match event:
            case Said(seat):
                line = Line(change.version, change.at, self.seats[seat].name, self.seats[seat].is_lent)
                return replace(self, chat=self.chat.after(line))
            case Reacted():
                return self
            case PushChosen() | Reminded() | HostAlerted():
                return replace(self, reminders=self.reminders.after(event, self.turn, self.seating.knows))
            case GameBegun():
                begun = TableGame.begun(event, self.code, number, self.names, change.at)
                return replace(self, current=begun, games_started=number)
            case SavedGameOpened():
                opened = TableGame.opened(event, number, change.at)
                return replace(self, games_started=number)._with_game(opened, change.version)
            case LobbyReopened():
                return replace(self, current=None)
            case Recap(next_game, settings, seating, chat, reminders):
                parts = settings, seating, chat, reminders
                last_game = self.finished_games[-1:]
                return Table(self.code, 0, *parts, games_started=next_game - 1, finished_games=last_game)
            case Deleted():
                return Table(self.code, deleted=True)
            case FlatRecap():
                return self._after(Recap(event.number, *event.parts()), change)
            case GameStarted():
                return self._after(event.as_begun(), change)

    def _with_game(self, current: TableGame, version: int) -> "Table":
        """A move sets the version too, so that it copies the table only once."""
        if current.game.round.phase != "scored":
            return replace(self, current=current, version=version)
        finished = [Played(current, self.seats)] if current.game.finished else []
        seating = self.seating.after_the_round()
        return replace(
            self, current=current, seating=seating, finished_games=(*self.finished_games, *finished)
        )

    def _after_seating(self, event: SeatingEvent, change: Change[Event]) -> "Table":
        current = self.current
        if current and isinstance(event, SeatHanded) and event.name != self.seats[event.seat].name:
            current = current.with_newcomer(event.seat)
        return replace(self, seating=self.seating.after(event, change.version, change.at), current=current)

    def _with_settings(self, settings: Settings, at: float) -> "Table":
        """A new timer starts afresh."""
        current = self.current
        if current and settings.timer != self.settings.timer:
            current = replace(current, turn_began=at)
        return replace(self, settings=settings, current=current)


def not_started() -> Refusal:
    return Refusal("not_started", Text("The game has not started yet."))
