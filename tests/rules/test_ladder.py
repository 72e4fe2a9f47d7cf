import pytest

from elevator.rules.errors import BadRules
from elevator.rules.ladder import ladder, plans_of, rough_minutes
from elevator.rules.pack import pack, taken_out
from elevator.rules.parsing import read_rules


def plans(source, players=4):
    return plans_of(read_rules(source), players)


@pytest.mark.parametrize(
    ("players", "full_top", "out", "cards", "top", "rounds", "minutes"),
    [
        (3, 10, "2C", 51, 17, 33, 60),
        (4, 10, "", 52, 13, 25, 45),
        (5, 10, "2C 2D", 50, 10, 19, 40),
        (6, 8, "2C 2D 2H 2S", 48, 8, 15, 35),
        (7, 7, "2C 2D 2H 2S 3C 3D", 46, 6, 11, 30),
    ],
)
def test_packs_and_tops(players, full_top, out, cards, top, rounds, minutes):
    rikiki = read_rules("rikiki")
    assert max(ladder(read_rules("classic"), players)) == full_top
    assert taken_out(rikiki, players) == tuple(out.split())
    assert len(pack(rikiki, players)) == cards
    assert (max(ladder(rikiki, players)), len(ladder(rikiki, players))) == (top, rounds)
    assert rough_minutes(ladder(rikiki, players), players) == minutes


@pytest.mark.parametrize(("players", "replaced"), [(3, "2D"), (4, "2C"), (5, "2H"), (6, "3C"), (7, "3H")])
def test_the_joker_replaces_the_lowest_card_of_a_trimmed_pack(players, replaced):
    plain = set(pack(read_rules("rikiki"), players))
    with_joker = set(pack(read_rules({"preset": "rikiki", "joker": True}), players))
    assert (plain - with_joker, with_joker - plain) == ({replaced}, {"JK"})


def test_the_joker_is_an_extra_card_in_a_full_pack():
    assert len(pack(read_rules({"joker": True}), 4)) == 53


@pytest.mark.parametrize(
    ("source", "sizes"),
    [
        ({"top": 3}, (1, 2, 3, 2, 1)),
        ({"preset": "oh-hell", "top": 3}, (3, 2, 1, 2, 3)),
        ({"ladder": "up", "top": 3}, (1, 2, 3)),
        ({"ladder": "down", "top": 3}, (3, 2, 1)),
        ({"top": 1}, (1,)),
        ({"ladder": [5, 5, 2], "top": 99}, (5, 5, 2)),
        ({"preset": "quick", "pack": "trimmed", "ladder": "up"}, (1, 2, 3, 4, 5)),
        ({"preset": "quick", "top": None, "ladder": "up"}, (1, 2, 3, 4, 5)),
        ({"pack": "trimmed", "ladder": "up"}, tuple(range(1, 14))),
        ({"preset": "rikiki", "pack": "full", "ladder": "up"}, tuple(range(1, 11))),
    ],
)
def test_hand_sizes(source, sizes):
    assert ladder(read_rules(source), 4) == sizes


@pytest.mark.parametrize(
    ("no_trump", "turns"),
    [
        ("never", "11111"),
        ("top", "01110"),
        ("odd", "01010"),
        ("even", "10101"),
        ("always", "00000"),
        ([2, 3], "10011"),
    ],
)
def test_no_card_is_turned_in_a_no_trump_round(no_trump, turns):
    rounds = plans({"ladder": "down-up", "top": 3, "no_trump": no_trump})
    assert "".join(str(int(each.turns_card)) for each in rounds) == turns


def test_rotating_trump_goes_by_round_number_and_turns_no_card():
    rounds = plans({"ladder": "up", "top": 6, "trump": "rotating", "no_trump": [2]})
    assert [each.trump for each in rounds] == ["S", None, "D", "C", "S", "H"]
    assert not any(each.turns_card for each in rounds)


def test_a_round_that_leaves_no_card_turns_none_but_keeps_a_fixed_trump():
    assert not plans({"ladder": [13]})[0].turns_card
    assert plans({"ladder": [13], "joker": True})[0].turns_card
    assert plans({"ladder": [13], "trump": "D"})[0].trump == "D"


def test_seven_players_leave_the_spare_cards_face_down_in_rikikis_top_round():
    top = plans("rikiki", 7)[5]
    assert (top.cards, top.turns_card, top.trump) == (6, False, None)


@pytest.mark.parametrize(
    ("forehead", "rounds"), [("off", []), ("first", [2]), ("last", [5]), ("all", [2, 3, 5])]
)
def test_forehead_rounds_are_one_card_rounds(forehead, rounds):
    found = plans({"ladder": [2, 1, 1, 3, 1, 2], "forehead": forehead})
    assert [number for number, each in enumerate(found, 1) if each.forehead] == rounds


def test_a_hand_that_the_pack_cannot_deal_is_refused_with_the_most_it_can():
    with pytest.raises(BadRules, match="cannot deal 11 cards each to 5 players: the most is 10"):
        ladder(read_rules({"top": 11}), 5)


@pytest.mark.parametrize("players", [0, 1, 11])
def test_other_numbers_of_players_are_refused(players):
    with pytest.raises(BadRules, match=f"2 to 10 players, not {players}"):
        read_rules("rikiki", players)
