"""Where a group's seasons begin and end. The events are stored, so their fields are a format."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, Self

from elevator.eventlog.commands import BaseCommand
from elevator.history.summary import Summary
from elevator.results.header import day_of, require_past
from elevator.rules.errors import Malformed, Refusal
from elevator.rules.names import MAX_NAME_LENGTH, is_printable
from elevator.rules.text import Text

MAX_CLOSED = 200


@dataclass(frozen=True, slots=True)
class CloseSeason(BaseCommand):
    """Closes the season of the latest game that counts."""

    type: Literal["close_season"]
    name: str


@dataclass(frozen=True, slots=True)
class ReopenSeason(BaseCommand):
    """Undoes the latest `close_season`."""

    type: Literal["reopen_season"]


@dataclass(frozen=True, slots=True)
class BeginSeason(BaseCommand):
    """This season runs from `day` until it is closed. With null, it is the calendar year again."""

    type: Literal["begin_season"]
    day: date | None


SeasonCommand = CloseSeason | ReopenSeason | BeginSeason


@dataclass(frozen=True, slots=True)
class SeasonClosed:
    name: str
    first_day: str
    last_day: str
    at: float
    """A game that begins later is the next season's, even on the same day."""
    was_begun: bool
    """Whether an organiser chose its first day."""
    type: Literal["season_closed"] = "season_closed"


@dataclass(frozen=True, slots=True)
class SeasonReopened:
    type: Literal["season_reopened"] = "season_reopened"


@dataclass(frozen=True, slots=True)
class SeasonBegun:
    day: str | None
    type: Literal["season_begun"] = "season_begun"


SeasonEvent = SeasonClosed | SeasonReopened | SeasonBegun


@dataclass(frozen=True, slots=True)
class OpenSeason:
    first_day: str
    last_day: str | None
    """None if it runs until it is closed."""


@dataclass(frozen=True, slots=True)
class Calendar:
    closed: tuple[SeasonClosed, ...] = ()
    begun: str | None = None

    def after(self, event: SeasonEvent) -> Self:
        match event:
            case SeasonClosed():
                return type(self)((*self.closed, event), None if event.was_begun else self.begun)
            case SeasonReopened():
                last = self.closed[-1]
                return type(self)(self.closed[:-1], last.first_day if last.was_begun else self.begun)
            case SeasonBegun(day):
                return replace(self, begun=day)

    def season_of(self, day: str, at: float) -> SeasonClosed | OpenSeason:
        for season in self.closed:
            if season.first_day <= day <= season.last_day and (day < season.last_day or at <= season.at):
                return season
        last_closed = max((each.last_day for each in self.closed if each.last_day <= day), default="")
        if self.begun and day >= self.begun:
            return OpenSeason(self.begun, None)
        return OpenSeason(max(f"{day[:4]}-01-01", last_closed), f"{day[:4]}-12-31")

    def decide(self, command: SeasonCommand, latest: Summary | None, now: float) -> SeasonEvent:
        """`latest` is the latest game that counts."""
        match command:
            case BeginSeason(day=day):
                return SeasonBegun(require_past(day, now) if day else None)
            case ReopenSeason():
                if not self.closed:
                    raise Refusal("no_closed_season", Text("No season has been closed."))
                return SeasonReopened()
            case CloseSeason(name=name):
                return self._closing(name.strip(), latest, now)

    def _closing(self, name: str, latest: Summary | None, now: float) -> SeasonClosed:
        if not 0 < len(name) <= MAX_NAME_LENGTH or not is_printable(name):
            text = Text("A season’s name is one line of 1 to {most} characters.", most=MAX_NAME_LENGTH)
            raise Malformed("bad_name", text)
        if len(self.closed) >= MAX_CLOSED:
            raise Refusal("seasons_full", Text("A group can close at most {most} seasons.", most=MAX_CLOSED))
        if latest is None or not isinstance(season := self.season_of(latest.date, latest.at), OpenSeason):
            raise Refusal("empty_season", Text("No game of this season has been finished yet."))
        today = max(day_of(now), latest.date)
        last_day = min(today, season.last_day or today)
        return SeasonClosed(name, season.first_day, last_day, max(now, latest.at), season.last_day is None)
