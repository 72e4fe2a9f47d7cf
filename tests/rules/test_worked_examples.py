import pytest

from elevator.rules.legality import legal_bids
from elevator.rules.parsing import read_rules
from elevator.rules.scoring import places, sips
from tests.support import dealt, moved

FOUR_CARDS = ["AS KS QS JS", "AH KH QH JH", "AD KD QD JD", "AC KC QC JC"]
ONE_CARD = ["AS", "AH", "AD", "AC"]


@pytest.mark.parametrize(
    ("hands", "earlier", "allowed"),
    [
        (FOUR_CARDS, (1, 1, 1), [0, 2, 3, 4]),
        (FOUR_CARDS, (3, 2, 0), [0, 1, 2, 3, 4]),
        (ONE_CARD, (0, 0, 0), [0]),
        (ONE_CARD, (1, 0, 0), [1]),
    ],
)
def test_the_hook_binds_the_dealer(hands, earlier, allowed):
    assert legal_bids(moved(dealt(hands), *earlier).round.view(3)) == allowed


@pytest.mark.parametrize(("plays", "winner"), [("AH 2S KH", "2S"), ("JC KD 3C", "JC")])
def test_who_wins_with_spades_trump(plays, winner):
    cards = plays.split()
    game = moved(dealt(cards, turned="9S"), 0, 0, 0, *cards)
    assert cards[game.round.took.index(1)] == winner


@pytest.mark.parametrize(
    ("rules", "bid", "took", "points"),
    [
        *[("classic", 3, 3, 13), ("rikiki", 3, 3, 4), ("rikiki-ten", 3, 3, 13), ("oh-hell", 3, 3, 13)],
        *[("classic", 3, 1, 0), ("rikiki", 3, 1, -2), ("rikiki-ten", 3, 1, -2), ("oh-hell", 3, 1, 1)],
        *[("classic", 0, 2, 0), ("rikiki", 0, 2, -2), ("rikiki-ten", 0, 2, -2), ("oh-hell", 0, 2, 2)],
        *[("classic", 0, 0, 10), ("rikiki", 0, 0, 1), ("quick", 2, 2, 12), ("quick", 2, 1, 0)],
        ({"preset": "rikiki", "scoring": {"zero": 5}}, 0, 0, 5),
        ({"preset": "rikiki", "scoring": {"zero": 5}}, 1, 1, 2),
        ({"scoring": {"zero": 0}}, 0, 0, 0),
        ({"scoring": {"per_square": 2}}, 3, 3, 31),
    ],
)
def test_points(rules, bid, took, points):
    assert read_rules(rules).scoring.points(bid, took) == points


def test_a_miss_costs_a_sip_a_trick():
    assert [sips(3, 1), sips(0, 1), sips(2, 2)] == [2, 1, 0]


def test_equal_totals_share_a_place():
    assert places([126, 126, 107]) == (1, 1, 3)
    assert places([-4, 9, -4, -7]) == (2, 1, 2, 4)
