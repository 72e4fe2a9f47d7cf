import pytest

from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.ladder import ladder, plans_of
from elevator.rules.legality import legal_bids, legal_plays, verdicts
from elevator.rules.pack import pack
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
        *[("romanian", 3, 3, 8), ("podrida", 3, 3, 19), ("boerenbridge", 3, 3, 16), ("plump", 3, 3, 13)],
        *[("romanian", 3, 1, -2), ("podrida", 3, 1, -6), ("boerenbridge", 3, 1, -4), ("plump", 3, 1, 0)],
        *[("nomination", 3, 3, 13), ("nomination", 3, 1, 1), ("kachuful", 3, 3, 13), ("kachuful", 3, 1, 0)],
        *[("plump", 0, 0, 5), ({"scoring": {"zero": 5, "zero_per_card": 2}}, 0, 0, 13)],
        *[({"scoring": {"zero_per_card": 1}}, 0, 0, 14), ({"scoring": {"zero_per_card": 1}}, 1, 1, 11)],
        ({"scoring": {"miss": -5, "per_took": 1, "per_off_square": 2, "per_missed_bid": 3}}, 3, 1, -21),
    ],
)
def test_points(rules, bid, took, points):
    assert read_rules(rules).scoring.points(bid, took, cards=4) == points


def test_a_miss_costs_a_sip_a_trick():
    assert [sips(3, 1), sips(0, 1), sips(2, 2)] == [2, 1, 0]


def test_equal_totals_share_a_place():
    assert places([126, 126, 107]) == (1, 1, 3)
    assert places([-4, 9, -4, -7]) == (2, 1, 2, 4)


def test_the_romanian_ladder_for_three():
    rules = read_rules("romanian")
    assert len(pack(rules, 3)) == 24
    assert ladder(rules, 3) == (1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1)
    assert all(plan.turns_card == (plan.cards < 8) and plan.trump is None for plan in plans_of(rules, 3))


def test_a_romanian_streak_skips_the_one_card_rounds():
    game = Game.start(read_rules({"preset": "romanian", "hook": False}), 3, 2)
    for cards in game.ladder[:8]:
        # Seat 0 takes one trick with a spade. It then leads a heart to seat 1, which takes the rest.
        hands = ["AS 9H TH 9C TC JC", "AH KH AC KC QC QH", "AD KD QD JD TD 9D"]
        hands = [hand.split()[:cards] for hand in hands]
        game = moved(game.after(Dealt(2, tuple(map(tuple, hands)), None, None, False)), 1, 0, 0, "AS")
        while game.round.to_move:
            game = moved(game, legal_plays(game.round.view(game.round.to_move[0]))[0])
    assert [result.took[0] for result in game.sheet] == [1] * 8
    assert [result.points[0] for result in game.sheet] == [6, 6, 6, 6, 6, 6, 6, 16]
    assert [result.runs[0] for result in game.sheet] == [0, 0, 0, 1, 2, 3, 4, 0]
    assert [result.points[1] for result in game.sheet][3:] == [-1, -2, -3, -4, -15]


def test_in_plump_the_first_of_the_highest_bids_leads():
    assert moved(dealt(FOUR_CARDS, dealer=3, preset="plump"), 1, 2, 2, 0).round.to_move == (1,)


def test_a_player_who_must_trump():
    game = moved(dealt(["KH QH", "2S AD"], turned="9S", must_trump=True), 0, 0, "KH")
    assert legal_plays(game.round.view(1)) == ["2S"]
    assert verdicts(game.round.view(1))["AD"].code == "must_trump"


@pytest.mark.parametrize(
    ("hand", "allowed"),
    [("AS 3D", {"3D"}), ("AS 3S", {"AS", "3S"}), ("AS JK", {"AS", "JK:C", "JK:D", "JK:H", "JK:S"})],
)
def test_leading_before_trump_is_broken(hand, allowed):
    game = moved(dealt([hand, "2H 3H"], turned="9S", lead_trump="broken", joker=True), 0, 0)
    assert set(legal_plays(game.round.view(0))) == allowed


def test_of_two_equal_cards_the_first_wins():
    assert moved(dealt(["KH", "KH", "4H"], packs=2), 0, 0, 0, "KH", "KH", "4H").round.took == (1, 0, 0)


@pytest.mark.parametrize(
    ("preset", "trumps"), [("nomination", ["H", "C", "D", "S", None, "H"]), ("kachuful", list("SDCHSD"))]
)
def test_a_list_of_trumps_repeats(preset, trumps):
    assert [plan.trump for plan in plans_of(read_rules(preset), 4)[:6]] == trumps


@pytest.mark.parametrize(
    ("rules", "players", "top"),
    [("rikiki", 2, 10), ("rikiki", 8, 6), ("classic", 10, 5), ({"preset": "rikiki", "packs": 2}, 10, 10)],
)
def test_nothing_is_trimmed_for_two_for_eight_or_more_or_from_two_packs(rules, players, top):
    assert len(pack(read_rules(rules), players)) % 52 == 0
    assert max(ladder(read_rules(rules), players)) == top


def test_the_hook_may_spare_small_rounds():
    assert legal_bids(moved(dealt(ONE_CARD, hook_from=2), 0, 0, 0).round.view(3)) == [0, 1]
    assert 1 not in legal_bids(moved(dealt(FOUR_CARDS, hook_from=4), 1, 1, 1).round.view(3))
