"""Who won each of a group's seasons, and its last night."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from elevator.history.calendar import Calendar, OpenSeason, SeasonClosed
from elevator.history.ranking import Earned, Tally, earned_by
from elevator.history.roster import Counted, Roster, Somebody
from elevator.results.header import day_of
from elevator.rules.scoring import places

_LONGEST_BREAK = 4 * 3600
"""Games that begin so close together belong to one night, even across midnight."""


@dataclass(frozen=True, slots=True)
class SeasonStanding:
    name: str
    face: str
    place: int
    tally: Tally


@dataclass(frozen=True, slots=True)
class Season:
    name: str | None
    """Null unless an organiser has closed it."""
    first_day: str
    last_day: str | None
    """Null if it runs until it is closed."""
    standings: list[SeasonStanding]


@dataclass(frozen=True, slots=True)
class LastNight:
    date: str
    winners: list[Somebody]
    tournament: str | None = None
    """If the night was a tournament, its code."""


def seasons_of(calendar: Calendar, roster: Roster, now: float) -> tuple[Season, list[Season]]:
    """This season, and the past ones that have games, the latest first."""
    games: dict[SeasonClosed | OpenSeason, list[Counted]] = defaultdict(list)
    for each in roster.counted:
        games[calendar.season_of(each.game.date, each.game.at)].append(each)
    # A game can be dated tomorrow, and so can the end of a season.
    today = max([day_of(now), calendar.begun or "", *(each.last_day for each in calendar.closed)])
    current = calendar.season_of(today, float("inf"))
    this, *past = (
        Season(
            season.name if isinstance(season, SeasonClosed) else None,
            season.first_day,
            season.last_day,
            standings_of(games[season], roster),
        )
        for season in [current, *(each for each in reversed(games) if each != current)]
    )
    return this, [each for each in past if each.standings]


def last_nights_games(roster: Roster) -> list[Counted]:
    """The latest first."""
    night: list[Counted] = []
    for each in (each for each in reversed(roster.counted) if len(each.people) > 1):
        later = night[-1].game if night else each.game
        if later.at - each.game.at > _LONGEST_BREAK and each.game.date != night[0].game.date:
            break
        night.append(each)
    return night


def night_of(games: Sequence[Counted], roster: Roster) -> LastNight:
    winners = (each for each in standings_of(games, roster) if each.place == 1)
    return LastNight(games[-1].game.date, [Somebody(each.name, each.face) for each in winners])


def standings_of(games: Sequence[Counted], roster: Roster) -> list[SeasonStanding]:
    earnings: dict[str, list[Earned]] = defaultdict(list)
    for each in games:
        for person, earned in earned_by(each.people).items():
            earnings[person].append(earned)
    tallies = {roster.people[person]: Tally.of(earned) for person, earned in earnings.items()}
    placed = zip(tallies.items(), places([each.merit for each in tallies.values()]), strict=True)
    standings = [SeasonStanding(who.name, who.face, place, tally) for (who, tally), place in placed]
    return sorted(standings, key=lambda each: each.place)
