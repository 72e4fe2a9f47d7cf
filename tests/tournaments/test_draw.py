from collections import Counter
from itertools import combinations
from random import Random

import pytest

from elevator.tournaments.draw import draw, table_sizes
from elevator.tournaments.tournament import Entrant


def people(count, remote=0):
    return [Entrant(f"P{number}", "fox", number < remote) for number in range(count)]


def meetings(stages):
    return Counter(
        pair for stage in stages for table in stage for pair in combinations(sorted(table.names), 2)
    )


@pytest.mark.parametrize(
    ("count", "size", "tables"),
    [
        (6, 5, [6]),
        (7, 5, [7]),
        (8, 5, [4, 4]),
        (14, 5, [5, 5, 4]),
        (10, 4, [4, 3, 3]),
        (7, 2, [3, 2, 2]),
        (14, 10, [7, 7]),
    ],
)
def test_there_are_as_many_tables_as_is_nearest_and_can_be_played(count, size, tables):
    assert table_sizes(count, size) == tables


@pytest.mark.parametrize(("count", "size", "stages"), [(9, 3, 4), (16, 4, 3), (25, 5, 3), (60, 5, 5)])
def test_nobody_meets_twice_where_that_can_be_done(count, size, stages):
    drawn = draw(people(count), size, stages, (), Random(1))
    assert set(meetings(drawn).values()) == {1}
    for stage in drawn:
        assert sorted(name for table in stage for name in table.names) == sorted(
            each.name for each in people(count)
        )


def test_a_new_draw_avoids_the_meetings_that_have_been():
    first, second = draw(people(9), 3, 2, (), Random(1))
    assert set(meetings([first, second, *draw(people(9), 3, 2, [first, second], Random(2))]).values()) == {1}


def test_people_far_away_share_as_few_tables_as_possible():
    for stage in draw(people(14, remote=6), 5, 3, (), Random(1)):
        assert [table.online for table in stage] == [True, True, False]
        assert not {f"P{number}" for number in range(6)} & set(stage[2].names)
