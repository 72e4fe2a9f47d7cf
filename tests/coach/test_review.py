import json
import subprocess

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elevator.coach.review import RoundReview, Verdict, review_of, review_round
from elevator.rules.errors import Refusal
from elevator.rules.record import record_of
from elevator.rules.replay import read_record
from tests.server import ELEVATOR
from tests.support import dealt, games, moved, states

NAMES = ["[red]", "Bram", "Zoë", "Dov", "Eve", "Finn", "Gus"]
# The ace of trump is the dealer's one trick, but it wins another with the king.
BLUNDER = moved(
    dealt(["9C 2H 3D", "7C 3H 4D", "KC 3C AS"], turned="9S"),
    *(1, 0, 1, "9C", "7C", "KC", "3C", "2H", "3H", "AS", "3D", "4D"),
)


def written(game):
    return orjson.loads(orjson.dumps(record_of(game, [*NAMES, *"HIJ"][: game.players])))


def test_a_blunder_is_flagged_with_the_better_move_and_the_total_is_split():
    found = review_of(BLUNDER, NAMES[:3], [review_round(BLUNDER.round)])
    zoe = found.players[2]
    worst = zoe.costliest[0]
    assert (worst.round, worst.step, worst.move, worst.best) == (1, 5, "KC", "3C")
    assert 1 < worst.loss <= 11
    assert "Your ace of trump is sure to take it, so your king of clubs wins one too many." in worst.why
    assert worst.why.endswith("% of the time, against 0%.")
    assert (zoe.total, zoe.bids_made, zoe.bids_too_low) == (0, 0, 1)
    assert 3 < zoe.cards < 8, "The king can spoil the bid of 1, so it is made about half the time."
    assert zoe.cards + zoe.made_of_them == pytest.approx(zoe.total)
    assert [each.step for each in found.moves] == [0, 1, 2, 3, 5, 6, 7, 8], "Forced moves have no verdict."


def test_a_winner_that_is_thrown_away_is_said_to_be_needed():
    hands = ["AH 2D 3D 4D 5D", "AS KS KC 2C 6D", "4H 5H 6H 7H 8H"]
    game = moved(dealt(hands, turned="9S"), 1, 3, 0, "AH", "KC")
    thrown = review_of(game, NAMES[:3], [review_round(game.round)]).moves[-1]
    assert thrown.why.startswith(
        "You need 3 more tricks. Your king of clubs is needed for later, and here it cannot win."
    )


def test_a_review_that_was_stored_without_chances_gets_todays_sentences():
    stored = RoundReview((Verdict(5, "3C", 2.3),), (0, 0, 0))
    assert review_of(BLUNDER, NAMES[:3], [stored]).moves[0].why == (
        "You need one more trick. Your ace of trump is sure to take it, so your king of clubs wins one too "
        "many. Your 3 of clubs scores more on average."
    )


def test_a_move_is_judged_on_what_its_player_knew_and_not_on_how_it_turned_out():
    unlucky = moved(dealt(["KS", "AS", "2H"], turned="9S"), 1, 1, 0, "KS", "AS", "2H")
    first = review_round(unlucky.round).verdicts[0]
    assert (unlucky.totals[0], first.best, first.loss) == (0, 1, 0)


@pytest.mark.parametrize(("rounds", "tendency"), [(2, None), (6, "high")])
def test_a_tendency_takes_more_than_a_few_misses(rounds, tendency):
    game = dealt(["2C", "AS", "2H"], turned="9S", ladder=[1] * rounds)
    deal = game.round.deal
    for number in range(rounds):
        game = moved(game.after(deal) if number else game, 1, 1, 0, "2C", "AS", "2H")
    found = review_of(game, NAMES[:3], [RoundReview((), (0, 0, 0))] * rounds)
    assert [each.tendency for each in found.players] == [tendency, None, None]


@settings(max_examples=40)
@given(games(), st.integers(0, 10**6))
def test_a_record_reads_back_as_the_same_game(game, seed):
    *_, finished = states(game, seed)
    assert written(read_record(written(finished))[0]) == written(finished)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"plays": ["9C", "3H"]}, "Round 1: Move 5, '3H' by seat 1: You must follow suit"),
        ({"plays": ["AH"]}, "Round 1: Move 4, 'AH' by seat 0: You do not hold AH"),
        ({"bids": [1, 0, 2]}, "Round 1: Move 3, 2 by seat 2: The dealer may not bid 2"),
        ({"bids": [1, 0, True]}, "Round 1: bids cannot hold True"),
        ({"plays": ["9C"]}, "Round 1: It has points, but its moves stop after move 4"),
        ({"turned": "AS"}, "Round 1: 'AS' is dealt twice"),
        ({"turned": None}, "Round 1: turned does not fit"),
        ({"trump": "H"}, "Round 1: trump is 'H', but the rules give S"),
        ({"dealer": 7}, "Round 1: dealer is 7"),
        ({"hands": [["9C"], ["7C"], ["KC"]]}, "Round 1: hands needs 3 cards"),
        ({"points": [11, 10, 11]}, "Round 1: points is [11, 10, 11], but the rules give [0, 10, 0]"),
    ],
)
def test_a_record_that_breaks_the_rules_is_refused_with_the_round_and_the_move(change, cause):
    record = written(BLUNDER)
    record["rounds"][0] |= change
    with pytest.raises(Refusal) as caught:
        read_record(record)
    assert cause in str(caught.value)


odd = st.sampled_from([None, True, -1, 0, 3, 1.5, "", "AS", "JK:H", "??", {}, []])
values = odd | st.lists(odd | st.lists(odd, min_size=3, max_size=3), max_size=4)


@given(st.sampled_from([*written(BLUNDER), *written(BLUNDER)["rounds"][0]]), values)
def test_any_damaged_record_is_read_or_refused(name, value):
    record = written(BLUNDER)
    (record if name in record else record["rounds"][0])[name] = value
    try:
        game, _ = read_record(record)
    except Refusal as refusal:
        outcome = refusal.code
    else:
        outcome = game.totals
    assert outcome in ("bad_record", "bad_rules", BLUNDER.totals)


def test_the_command_reviews_a_finished_or_unfinished_record_and_refuses_anything_else():
    def review(record, *options):
        text = record if isinstance(record, str) else json.dumps(record)
        return subprocess.run([ELEVATOR, "review", "-", *options], input=text, capture_output=True, text=True)

    record = written(BLUNDER)
    readable = review(record).stdout
    assert "[red]: 0 points" in readable
    assert "Round 1: 3C was worth" in readable
    record["rounds"][0] |= {"plays": ["9C", "7C", "KC"], "points": None}
    last = json.loads(review(record | {"totals": [0, 0, 0]}, "--json").stdout)["moves"][-1]
    assert (last["round"], last["seat"], last["move"], last["best"]) == (1, 2, "KC", "3C")
    refused = review("{}\n{}")
    assert (refused.returncode, "not one game record" in refused.stderr) == (2, True)
