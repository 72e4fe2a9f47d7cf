"""Positions that any bot from `regular` up must get right."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from elevator.bots import kernel as k
from elevator.bots.beliefs import likely_deals
from elevator.bots.players import bot_for
from elevator.bots.rows import add_cards
from elevator.bots.self_play import play_game
from elevator.bots.styles import odds_of_styles
from elevator.coach.prospects import VARIETY
from elevator.rules.cards import RANKS
from elevator.rules.parsing import read_rules
from elevator.rules.presets import PRESETS
from elevator.rules.replay import steps_of
from tests.support import dealt, moved


@pytest.fixture(params=["regular", "strong", "expert"], scope="module")
def bot(request):
    return bot_for(request.param)


@pytest.fixture
def choice(bot):
    return lambda game: bot(game.round.view(game.round.to_move[0]), Random(0))


@pytest.mark.parametrize("preset", PRESETS)
def test_the_ace_of_trump_is_never_bid_as_nothing(choice, preset):
    hands = ["2C 3C 4C 5C 6C", "7C 8C 9C TC JC", "2H 3H 4H 5H 6H", "AD 3S 4S 6S 8S"]
    game = dealt(hands, turned="9D", preset=preset, pack="full")
    assert choice(moved(game, 1, 1, 2)) >= 2


def test_the_joker_is_a_certain_trick(choice):
    assert choice(dealt(["JK 2C", "7C 8C", "2H 3H", "4H 5H"], turned="9D", joker=True)) == 1


def test_a_hand_of_low_cards_bids_nothing(choice):
    assert choice(dealt(["2C 3H 4S", "7C 8C 9C", "7H 8H 9H", "7S 8S 9S"], turned="9D")) == 0


def test_leads_the_high_trump_when_it_needs_both(choice):
    game = dealt(["KS 5S", "7C 8C", "2H 3H", "4H 5H"], turned="9S")
    assert choice(moved(game, 2, 0, 0, 1)) == "KS"


@pytest.mark.parametrize("side", ["AD", "KD", "QH"])
def test_draws_trump_before_it_leads_a_side_honour(choice, side):
    game = dealt([f"AS {side}", "7C 8C", "2H 3H", "4H 5H"], turned="9S")
    assert choice(moved(game, 2, 0, 0, 1)) == "AS"


def test_keeps_the_sure_trick_and_throws_the_doubtful_one(choice):
    game = dealt(["9C 2H", "7C 3H", "4C 5H", "AS TD"], turned="9S")
    assert choice(moved(game, 1, 0, 1, 1, "9C", "7C", "4C")) == "TD"


@pytest.mark.parametrize(("hand", "duck"), [("KC 3C 2D", "3C"), ("KC 8C 3C", "8C")])
def test_ducks_with_its_highest_safe_card_once_the_bid_is_made(choice, hand, duck):
    game = dealt(["9C 2H 6H", "7C 3H 7H", "4C 5H 8H", hand], turned="9S")
    assert choice(moved(game, 1, 0, 1, 0, "9C", "7C", "4C")) == duck


def test_keeps_the_joker_for_later_and_follows_with_the_doubtful_card(choice):
    game = dealt(["9H 2C", "7H 3C", "4H 5C", "JK 3H"], turned="9S", joker=True)
    assert choice(moved(game, 0, 0, 0, 1, "9H", "7H", "4H")) == "3H"


def test_plays_the_joker_though_it_could_follow_when_it_needs_every_trick(choice):
    game = dealt(["9H 2C", "7H 3C", "4H 5C", "JK 3H"], turned="9S", joker=True)
    assert choice(moved(game, 1, 0, 0, 2, "9H", "7H", "4H")) == "JK"


@pytest.mark.parametrize(("others", "bid"), [(["AS", "4H"], 0), (["2C", "3D"], 1)])
def test_bids_a_forehead_card_from_the_cards_it_sees(choice, others, bid):
    assert choice(dealt(["9H", *others], turned="5S", forehead=True)) == bid


def test_plays_for_the_tables_own_scoring(choice):
    hands = ["9S 4H", "7C 8C", "2H 3H", "7D 8D"]
    assert choice(dealt(hands, turned="2S")) == 1
    assert choice(dealt(hands, turned="2S", scoring={"zero": 100})) == 0


@pytest.mark.parametrize("level", ["strong", "expert"])
@pytest.mark.parametrize(("run", "bid"), [(0, 1), (4, 0), (-4, 0)])
def test_takes_the_safer_bid_when_a_streak_is_at_stake(level, run, bid):
    scoring = {"zero": 0, "streak": 20}
    view = dealt(["TC 3H", "7C 8C", "2H 4H", "7D 8D"], turned="2S", scoring=scoring).round.view(0)
    assert bot_for(level)(replace(view, runs=(run, 0, 0, 0)), Random(0)) == bid


def test_expert_reads_its_forehead_card_from_a_bid_that_the_cards_on_show_do_not_explain():
    # The first bidder sees two low cards and the bot's, and bids nothing: the bot's must be a trump.
    game = moved(dealt(["KC", "AS", "3H", "4D"], turned="5S", forehead=True), 0)
    view = game.round.view(1)
    assert (bot_for("regular")(view, Random(0)), bot_for("expert")(view, Random(0))) == (0, 1)


def test_the_imagined_hands_of_a_high_bidder_hold_more_trumps():
    game = moved(dealt(["2C 3C 4C", "2H 3H 4H", "2D 3D 4D", "7C 7H 7D"], turned="5S"), 3, 0, 0)
    view = game.round.view(3)
    deals, _ = likely_deals(view, 3, 1000, odds_of_styles(view), Random(0))
    spades = np.zeros(k.COLUMNS, np.int64)
    add_cards(spades, k.HANDS, [rank + "S" for rank in RANKS])
    trumps = np.bitwise_count(deals[:, k.HANDS : k.HANDS + 3] & spades[k.HANDS]).mean(0)
    by_chance = 3 * 12 / 48
    assert trumps[0] > 1.5 * by_chance
    assert trumps[1:].max() < 0.9 * by_chance


def test_late_in_a_long_round_the_coach_still_imagines_many_different_hands():
    played = play_game(read_rules({"ladder": [13]}), [bot_for("strong")] * 4, "steady 0").round
    step = list(steps_of(played))[26]
    view = step.before.view(seat := step.fact.seat)
    deals, _ = likely_deals(view, seat, 512, odds_of_styles(view), Random(0), VARIETY)
    assert min(len(np.unique(deals[:, k.HANDS + other])) for other in range(4) if other != seat) > 100


def test_with_no_trump_regular_does_not_count_on_middling_cards():
    game = dealt(["8S 2S 9H TD", "AS KS 2H 3H", "4C 5C 6C 7C", "AD KD QD JD"], no_trump="always")
    assert bot_for("regular")(game.round.view(0), Random(0)) <= 1
