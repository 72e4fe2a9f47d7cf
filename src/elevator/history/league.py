"""What a group's finished games add up to. Bots count as opponents to beat, but are not ranked or rated."""

from collections import Counter
from dataclasses import dataclass

from elevator.history.group import ChallengeSet, Group, Recognised
from elevator.history.summary import Finisher, Summary
from elevator.rules.names import look_of

RECORDS = ("total", "longest_run", "highest_bid_made")
_FIRST_RATING, _RATING_SCALE = 1000, 15


@dataclass(frozen=True, slots=True)
class Member:
    name: str
    games: int
    wins: int
    bids: int
    bids_made: int
    ratings: list[int]
    """The rating after each of the group's rated games, whether they played in it or not."""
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
    members: list[Member]
    """The highest rating first."""
    records: list[Best]
    games: list[Summary]
    """The latest first, unfinished ones included."""
    recognised: list[Recognised]
    challenges: tuple[ChallengeSet, ...]


def league_of(group: Group, games: list[Summary]) -> League:
    games = sorted(games, key=lambda game: game.at)
    counted = [game for game in games if game.counts]
    tables = [_people(group, game) for game in counted]
    names = {
        person: each.name if look_of(each.name) == person else group.person(each.name)
        for table in tables
        for person, each in table.items()
    }
    ratings = _ratings(list(names), tables)
    members = []
    for person, name in names.items():
        played = [table[person] for table in tables if person in table]
        members.append(
            Member(
                name=name,
                games=len(played),
                wins=sum(each.place == 1 for each in played),
                bids=sum(each.bids for each in played),
                bids_made=sum(each.bids_made for each in played),
                ratings=ratings[person],
                rating=ratings[person][-1],
            )
        )
    entries = [
        Best(
            of,
            getattr(each, of) - (each.inherited if of == "total" else 0),
            names[person],
            game.at,
            game.date,
        )
        for of in RECORDS
        for game, table in zip(counted, tables, strict=True)
        for person, each in table.items()
    ]
    records = [
        max((each for each in entries if each.of == of), key=lambda each: each.value)
        for of in RECORDS
        if entries
    ]
    members.sort(key=lambda member: -member.rating)
    return League(
        group.code, group.name, members, records, games[::-1], list(group.people.values()), group.challenges
    )


def _people(group: Group, game: Summary) -> dict[str, Finisher]:
    """A game's people, by `look_of` their names. Two who played together never count as one person."""
    people = [each for each in game.players if each.counts]
    seen = Counter(look_of(group.person(each.name)) for each in people)
    return {
        look_of(each.name) if seen[person := look_of(group.person(each.name))] > 1 else person: each
        for each in people
    }


def _ratings(people: list[str], tables: list[dict[str, Finisher]]) -> dict[str, list[int]]:
    """Bradley-Terry compares every pair of players, so a better place never gains less.

    A rating is shown as the estimate itself, so that playing more often earns nothing.
    """
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull()
    ratings = {person: model.rating() for person in people}
    shown = {person: [_FIRST_RATING] for person in people}
    for table in (table for table in tables if len(table) > 1):
        rated = model.rate(
            [[ratings[person]] for person in table], ranks=[each.place for each in table.values()]
        )
        ratings |= {person: rating for person, (rating,) in zip(table, rated, strict=True)}
        for person in people:
            shown[person].append(round(_FIRST_RATING + _RATING_SCALE * (ratings[person].mu - model.mu)))
    return shown
