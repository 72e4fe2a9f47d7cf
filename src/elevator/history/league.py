"""What a group's finished games add up to. Bots count as opponents to beat, but are not ranked or rated."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from elevator.history.access import Role
from elevator.history.group import ChallengeSet, Group, Recognised, TournamentHeld
from elevator.history.ranking import HOW_RANKED
from elevator.history.roster import Counted, Roster
from elevator.history.seasons import LastNight, Season, seasons_of
from elevator.history.summary import Finisher, Summary
from elevator.rules.text import Translate

RECORDS = ("total", "longest_run", "highest_bid_made")
_FIRST_RATING, _RATING_SCALE = 1000, 15


@dataclass(frozen=True, slots=True)
class Member:
    name: str
    face: str
    games: int
    wins: int
    bids: int
    bids_made: int
    ratings: list[int]
    """The rating at the start, and after each of their rated games."""
    rating: int


@dataclass(frozen=True, slots=True)
class Best:
    """A record in one of a `Finisher`'s figures, named by `of`. In a tie, the earlier one stands."""

    of: str
    value: int
    name: str
    at: float
    date: str


@dataclass(frozen=True, slots=True)
class League:
    code: str
    name: str
    role: Role
    """The sender's."""
    season: Season
    past_seasons: list[Season]
    """The latest first."""
    last_closed: str | None
    """The name of the season that `reopen_season` would open again."""
    how_ranked: str
    last_night: LastNight | None
    members: list[Member]
    """The highest rating first."""
    records: list[Best]
    games: list[Summary]
    """The latest first, unfinished ones included."""
    game_count: int
    notes: dict[str, str]
    """By the game's `id`."""
    recognised: list[Recognised]
    challenges: tuple[ChallengeSet, ...]
    tournaments: tuple[TournamentHeld, ...]
    """The latest first."""


@dataclass(frozen=True, slots=True)
class Asked:
    role: Role
    translate: Translate
    now: float
    most_games: int | None


def league_of(
    group: Group, games: list[Summary], roster: Roster, last_night: LastNight | None, asked: Asked
) -> League:
    listed = sorted(games, key=lambda game: game.at)[::-1][: asked.most_games]
    season, past_seasons = seasons_of(group.calendar, roster, asked.now)
    notes = (group.annotations.get(game.id) for game in listed)
    return League(
        code=group.code,
        name=group.name,
        role=asked.role,
        season=season,
        past_seasons=past_seasons,
        last_closed=group.calendar.closed[-1].name if group.calendar.closed else None,
        how_ranked=HOW_RANKED.translate(asked.translate),
        last_night=last_night,
        members=sorted(members_of(roster), key=lambda member: -member.rating),
        records=[_best(of, roster) for of in RECORDS if roster.people],
        games=listed,
        game_count=len(games),
        notes={each.game: each.note for each in notes if each and each.note},
        recognised=list(group.people.values()),
        challenges=group.challenges,
        tournaments=group.tournaments,
    )


def members_of(roster: Roster) -> list[Member]:
    ratings = _ratings(roster.counted)
    results: dict[str, list[Finisher]] = defaultdict(list)
    for person, each in (pair for counted in roster.counted for pair in counted.people.items()):
        results[person].append(each)
    return [
        Member(
            name=roster.people[person].name,
            face=roster.people[person].face,
            games=len(played),
            wins=sum(each.place == 1 for each in played),
            bids=sum(each.bids for each in played),
            bids_made=sum(each.bids_made for each in played),
            ratings=ratings[person],
            rating=ratings[person][-1],
        )
        for person, played in results.items()
    ]


def _best(of: str, roster: Roster) -> Best:
    entries = (
        (getattr(each, of) - (each.inherited if of == "total" else 0), person, counted.game)
        for counted in roster.counted
        for person, each in counted.people.items()
    )
    value, person, game = max(entries, key=lambda entry: entry[0])
    return Best(of, value, roster.people[person].name, game.at, game.date)


def _ratings(games: Sequence[Counted]) -> dict[str, list[int]]:
    """Bradley-Terry compares every pair of players, so a better place never gains less.

    A rating is shown as the estimate itself, so that playing more often earns nothing.
    """
    from openskill.models import BradleyTerryFull, BradleyTerryFullRating

    model = BradleyTerryFull()
    ratings: dict[str, BradleyTerryFullRating] = defaultdict(model.rating)
    shown: dict[str, list[int]] = defaultdict(lambda: [_FIRST_RATING])
    for table in (each.people for each in games if len(each.people) > 1):
        rated = model.rate(
            [[ratings[person]] for person in table], ranks=[each.place for each in table.values()]
        )
        for person, (rating,) in zip(table, rated, strict=True):
            ratings[person] = rating
            shown[person].append(round(_FIRST_RATING + _RATING_SCALE * (rating.mu - model.mu)))
    return shown
