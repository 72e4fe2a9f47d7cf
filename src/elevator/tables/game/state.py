"""A game at a table: the rules' own game, with what the table knows of how it was played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Self

from elevator.eventlog.changes import Change
from elevator.results.counting import Counting, Share, counting_of
from elevator.results.header import GameHeader
from elevator.results.tenure import SeatTenure, moment_of, rounds_bid, rounds_held, until
from elevator.rules.facts import BidPlaced, CardPlayed, Dealt
from elevator.rules.game import Game
from elevator.rules.replay import rewound
from elevator.tables.game import events as ev
from elevator.tables.game.fixed import DealsFixed
from elevator.tables.seating.seats import Seat


@dataclass(frozen=True, slots=True)
class TableGame:
    number: int
    """Which of its table's games this is, from 1."""
    header: GameHeader
    game: Game
    tenures: tuple[tuple[SeatTenure, ...], ...]
    """By seat, who has made its moves."""
    hints_taken: tuple[int, ...]
    turn_began: float
    retried: ev.Retried | None = None
    hinted: tuple[tuple[str, int], ...] = ()
    """The turn and seat of each hint in the latest turn that had one."""
    hurried: bool = False
    fixed: DealsFixed | None = None

    @classmethod
    def begun(cls, event: ev.GameBegun, code: str, number: int, names: Sequence[str], at: float) -> Self:
        return cls(
            number,
            GameHeader.begun(code, number, event.kind, at, len(event.ladder), event.date),
            Game(event.rules, len(names), event.ladder, event.first_dealer),
            tenures=tuple((SeatTenure(name),) for name in names),
            hints_taken=(0,) * len(names),
            turn_began=at,
            retried=event.retried,
        )

    @classmethod
    def opened(cls, event: ev.SavedGameOpened, number: int, at: float) -> Self:
        undealt = Game(event.rules, len(event.tenures), event.ladder, event.first_dealer)
        game = reduce(Game.after, event.facts, undealt)
        return cls(number, event.header, game, event.tenures, event.hints_taken, turn_began=at)

    @property
    def turn(self) -> str:
        """Names the next move. It never repeats at a table, and stays the same while sealed bids come in."""
        now = self.game.round
        again = f"t{self.header.taken_back}" if self.header.taken_back else ""
        return f"g{self.number}r{self.game.number}m{0 if now.sealed else now.moves_made}{again}"

    @property
    def is_secret(self) -> bool:
        """Whether even its finished rounds are kept face down, as in a challenge that is under way."""
        return self.fixed is not None and not self.game.finished

    def after(self, event: ev.EventInGame, change: Change[Any], seats: Sequence[Seat]) -> "TableGame":
        match event:
            case BidPlaced() | CardPlayed():
                timed_out = isinstance(change.events[0], ev.TimeRanOut)
                return self._after_move(event, seats[event.seat], timed_out, change.at)
            case Dealt():
                return replace(self, game=self.game.after(event), turn_began=change.at, hurried=False)
            case DealsFixed():
                return replace(self, fixed=event)
            case ev.LadderShortened(_, ladder):
                return replace(self, game=self.game.shortened(ladder), hurried=False)
            case ev.TakenBack(moves):
                return self._taken_back(moves, change.at)
            case ev.Hurried():
                return replace(self, hurried=True)
            case ev.HintTaken(seat):
                hinted = (*(each for each in self.hinted if each[0] == self.turn), (self.turn, seat))
                return replace(self._with_hints(seat, self.hints_taken[seat] + 1), hinted=hinted)
            case ev.TimeRanOut():
                return self

    def with_newcomer(self, seat: int) -> "TableGame":
        """A seat that passes to somebody else does not bring its hints along."""
        hinted = tuple(each for each in self.hinted if each[1] != seat)
        return replace(self._with_hints(seat, 0), hinted=hinted)

    def _with_hints(self, seat: int, taken: int) -> "TableGame":
        return replace(self, hints_taken=(*self.hints_taken[:seat], taken, *self.hints_taken[seat + 1 :]))

    def _after_move(
        self, move: BidPlaced | CardPlayed, mover: Seat, timed_out: bool, at: float
    ) -> "TableGame":
        game, by_bot = self.game.after(move), mover.bot is not None
        return replace(
            self,
            game=game,
            tenures=self._tenures_with(move.seat, mover.name, stand_in=timed_out or mover.away is not None),
            # People who share a device make their sealed bids one after another, so each restarts the timer.
            turn_began=self.turn_began if by_bot and game.round.sealed else at,
            hurried=self.hurried and by_bot and not game.round.result,
        )

    def _tenures_with(self, seat: int, name: str, stand_in: bool) -> tuple[tuple[SeatTenure, ...], ...]:
        own = self.tenures[seat]
        if own[-1].name == name and own[-1].stand_in == stand_in:
            return self.tenures
        tenure = SeatTenure(name, stand_in, moment_of(self.game.round))
        own = (*(each for each in own if each.since < tenure.since), tenure)
        return (*self.tenures[:seat], own, *self.tenures[seat + 1 :])

    def _taken_back(self, moves: int, at: float) -> "TableGame":
        game = rewound(self.game, moves)
        return replace(
            self,
            header=replace(self.header, taken_back=self.header.taken_back + 1),
            game=game,
            tenures=tuple(until(own, moment_of(game.round)) for own in self.tenures),
            turn_began=at,
            hurried=False,
        )


@dataclass(frozen=True, slots=True)
class Played:
    """A game, with whoever held its seats when it ended or, until then, holds them now."""

    at_table: TableGame
    seats: tuple[Seat, ...]

    @property
    def number(self) -> int:
        return self.at_table.number

    @property
    def game(self) -> Game:
        return self.at_table.game

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def rounds_held(self, seat: int) -> list[int]:
        return rounds_held(self.at_table.tenures[seat], self.seats[seat].name, len(self.game.sheet))

    def rounds_bid(self, seat: int) -> list[int]:
        return rounds_bid(self.at_table.tenures[seat], self.seats[seat].name, len(self.game.sheet))

    def had_help(self, seat: int) -> bool:
        return bool(self.at_table.hints_taken[seat] or self.at_table.header.taken_back)

    def counting(self) -> Counting:
        people = {
            number: Share(len(self.rounds_held(number)), len(self.rounds_bid(number)))
            for number, seat in enumerate(self.seats)
            if not seat.bot
        }
        return counting_of(self.at_table.header, len(self.game.sheet), self.game.finished, people)
