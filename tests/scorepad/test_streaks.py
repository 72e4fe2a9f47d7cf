import pytest

from elevator.scorepad.pad import Pad
from elevator.scorepad.view import view_of_pad
from elevator.sheets.export import WRITERS
from elevator.sheets.reading import read_sheet
from tests.scorepad.night import Night

RULES = {"preset": "romanian", "ladder": [2, 2, 1, 2, 2, 2, 2, 2]}


def night_of(rounds):
    """Ada makes a bid of 0 in every round, and Bram misses his by every trick."""
    night = Night("Ada", "Bram", "Zoë", rules=RULES)
    for number, cards in enumerate(RULES["ladder"][:rounds], 1):
        night.do("score", round=number, bids=[0, 0, 0], took=[0, cards, 0])
    return night


def points(night, player):
    return [each.points[player] for each in night.view.rounds if each.scored]


def test_a_streak_scores_both_ways_and_starts_again():
    night = night_of(7)
    assert (points(night, 0), points(night, 1)) == ([5, 5, 5, 5, 5, 15, 5], [-2, -2, -1, -2, -2, -12, -2])
    assert (night.view.rounds[5].streaks, night.view.runs) == ([10, -10, 10], (1, -1, 1))


def test_a_correction_moves_later_streaks_and_its_undo_moves_them_back():
    night = night_of(7)
    entry = night.do("score", round=1, bids=[1, 0, 0], took=[0, 2, 0])
    assert points(night, 0) == [-1, 5, 5, 5, 5, 5, 15]
    assert view_of_pad(Pad("PAD").after(*night.changes), pen=True) == night.view
    night.do("undo", entry=entry)
    assert points(night, 0) == points(night_of(7), 0)


def test_scoring_a_streaks_round_again_writes_nothing():
    night = night_of(6)
    night.do("score", round=6, bids=[0, 0, 0], took=[0, 2, 0])
    assert night.changes[-1].events == ()


def test_sitting_out_neither_counts_nor_breaks_a_run():
    night = night_of(7)
    night.do("score", round=2, bids=[None, 0, 0], took=[None, 2, 0])
    assert points(night, 0) == [5, None, 5, 5, 5, 5, 15]


@pytest.mark.parametrize("kind", WRITERS)
def test_an_export_keeps_its_streaks(kind):
    sheet = night_of(7).pad.sheet
    assert read_sheet(WRITERS[kind](sheet)).sheet.totals == sheet.totals == (45, -23, 45)


def test_a_sheet_with_larger_hands_than_eight_each_is_read_with_a_full_pack():
    sheet = read_sheet(b"cards,A bid,A took,B bid,B took\n10,4,4,5,6\n", lambda _: "romanian").sheet
    assert (sheet.rules.pack, sheet.totals) == ("full", (9, -1))


def test_eight_each_has_no_room_for_a_seventh_player():
    night = Night(*"ABCDEF", rules="romanian")
    assert "at most 6 players, not 7" in night.refused("seat", round=1, name="G", after=0)


def test_the_pad_says_who_leads_and_when_the_hook_binds():
    night = Night("Ada", "Bram", "Zoë", rules={"preset": "plump", "ladder": [3, 2], "hook_from": 3})
    assert [each.barred for each in night.view.rounds] == [[3, 2, 1, 0], [None] * 3]
    for player, bid in enumerate([0, 2, 2]):
        assert night.view.rounds[0].leader is None
        night.do("bid", round=1, player=player, bid=bid)
    assert night.view.rounds[0].leader == 1
