from hypothesis import given
from hypothesis import strategies as st

from elevator.eventlog.changes import Change
from elevator.history.group import Group, Recognised
from elevator.history.league import members_of
from elevator.history.roster import Roster
from elevator.history.summary import Finisher, Summary
from elevator.rules.scoring import places

names = st.sampled_from("ABCDEF")


def ratings_after(totals):
    players = [
        Finisher(f"P{n}", False, *each, 1, 1, 1, 1, counts=True, stood_in_for=False)
        for n, each in enumerate(zip(totals, places(totals), strict=True))
    ]
    game = Summary("T", 1, "id", "online", 0, "1970-01-01", 1, 1, tuple(players), counts=True)
    rating = {member.name: member.rating for member in members_of(Roster(Group("G"), [game]))}
    return [rating[player.name] for player in players]


def test_two_winners_are_rated_above_the_third():
    assert ratings_after([11, 11, 10, 5, 0]) == [1119, 1119, 1000, 921, 842]


@given(st.lists(st.integers(0, 6), min_size=2, max_size=12))
def test_from_equal_ratings_a_better_place_never_gains_less(totals):
    rated = list(zip(totals, ratings_after(totals), strict=True))
    assert all(mine >= theirs for total, mine in rated for other, theirs in rated if total >= other)


@given(st.lists(st.tuples(names, names), min_size=1, max_size=12))
def test_recognising_a_name_takes_along_every_name_that_counted_as_it(pairs):
    group, changes, expected = Group("G"), [], {}
    for version, (name, asked) in enumerate(pairs, 1):
        person = asked if asked == name else group.person(asked)
        changes.append(Change(version, 0, (Recognised(name, person),)))
        group = group.after(changes[-1])
        expected = {
            alias: person if was == name else was for alias, was in (expected | {name: person}).items()
        }
        expected = {alias: now for alias, now in expected.items() if alias != now}
        assert {each.name: each.person for each in group.people.values()} == expected
    assert Group("G").after(*changes).people == group.people
