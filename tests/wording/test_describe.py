import pytest
from hypothesis import given

from elevator.rules.parsing import read_rules
from elevator.wording.describe import describe
from elevator.wording.languages import translations
from tests.support import games


def words(source, players=4):
    return " ".join(clause.text for clause in describe(read_rules(source), players).clauses)


@pytest.mark.parametrize(
    ("source", "made", "missed"),
    [
        ("classic", "10 + your bid", "0"),
        ("rikiki", "1 + your bid", "minus the difference"),
        ("oh-hell", "10 + your bid", "the tricks you took"),
        ({"scoring": {"miss": -3, "per_took": 1}}, "10 + your bid", "−3 + the tricks you took"),
        (
            {"scoring": {"bonus": 0, "per_bid": -2, "per_square": 1, "per_took": 1, "per_off": 5}},
            "−2 × your bid + your bid²",
            "the tricks you took − 5 × the difference",
        ),
    ],
)
def test_scoring_in_words(source, made, missed):
    description = describe(read_rules(source), 4)
    assert (description.made, description.missed) == (made, missed)


@pytest.mark.parametrize(
    ("source", "players", "expected"),
    [
        ("rikiki", 5, "Taken out of the pack: 2♣ 2♦."),
        ("rikiki", 5, "Round 10 has no trump."),
        ("rikiki", 5, "Take 3 tricks and you score 4; take 1 and you score −2."),
        ({"top": 13}, 4, "Round 13 has no trump."),
        ({"no_trump": "always"}, 4, "There is no trump in any round."),
        ({"trump": "H"}, 4, "Trump is hearts."),
        ({"forehead": "all", "top": 3}, 4, "This is in rounds 1, 5."),
        ({"scoring": {"zero": 5}}, 4, "A made bid of 0 scores 5."),
        ({"sips": True}, 4, "alcohol is for adults, in moderation"),
        ({"ladder": [2, 7]}, 4, "round by round: 2, 7."),
        ({"hook": False}, 4, "There is no hook"),
    ],
)
def test_the_words_follow_the_rules(source, players, expected):
    assert expected in words(source, players)


def test_rules_that_are_off_go_unmentioned():
    assert not {"joker", "forehead:", "sip"} & set(words("classic").lower().split())


def test_writing_out_the_usual_top_is_no_house_rule():
    assert not describe(read_rules({"top": 10}), 4).has_house_rules
    assert describe(read_rules({"top": 9}), 4).has_house_rules


@given(games())
def test_any_rules_can_be_told_in_french(game):
    english, french = (describe(game.rules, game.players, say) for say in (str, translations("fr").gettext))
    assert all(one.text != other.text for one, other in zip(english.clauses, french.clauses, strict=True))
