"""What `expert` takes from beyond the round: the totals, and how the others have played."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from elevator.bots import kernel as k
from elevator.bots.net import quick, trained
from elevator.bots.players import at_random, bot_for
from elevator.bots.rows import current_row
from elevator.bots.self_play import play_game
from elevator.bots.styles import STYLES, odds_of_styles
from elevator.rules.legality import legal_bids
from elevator.rules.parsing import read_rules
from elevator.rules.replay import steps_of
from tests.support import dealt, moved


@pytest.mark.parametrize(
    ("totals", "rounds_left", "bid"),
    [((0, 31, 31, 30), 0, 1), ((0, 31, 31, 30), 5, 0), ((0, 0, 0, 0), 0, 0), ((0, 20, 20, 30), 0, 0)],
)
def test_expert_takes_a_long_shot_only_when_nothing_else_wins_the_game(totals, rounds_left, bid):
    """The dealer's low trump usually loses, but a made 0 cannot catch two players who are a point ahead."""
    view = moved(dealt(["2C", "3C", "4C", "3S"], turned="9S", hook=False), 1, 0, 0).round.view(3)
    view = replace(view, totals=totals, ladder=(1,) * (2 + rounds_left), round=2)
    assert bot_for("expert")(view, Random(0)) == bid


def test_each_seat_is_read_by_what_it_has_done_in_this_game():
    def bold(view, rng):
        move = bot_for("strong")(view, rng)
        if isinstance(move, int):
            return min(legal_bids(view), key=lambda bid: abs(bid - move - 1.1))
        return move

    bots = [bot_for("strong"), at_random, bold]
    game = play_game(read_rules({"ladder": [7] * 8}), bots, "styles")
    likeliest = odds_of_styles(game.round.view(0)).argmax(1)
    assert [list(STYLES)[style] for style in likeliest] == ["sharp", "careless", "bold"]


def test_the_quick_net_is_a_copy_of_the_one_that_ships():
    """A net that is not a copy fails both checks: that of commit 17fed8e gets 0.050 and 0.82."""
    bots = [bot_for("regular")] * 4
    game = play_game(read_rules("classic"), bots, "copy")
    steps = [step for each in game.scored_rounds for step in steps_of(each)]
    rows = np.array([current_row(step.before.view(step.fact.seat)) for step in steps])
    seats = np.array([step.fact.seat for step in steps])
    which = k.with_a_choice(rows, seats)
    wide, narrow = (net.judge(rows, which, seats[which]) for net in (trained(), quick()))
    assert np.abs(wide.edges - narrow.edges).mean() < 0.03
    assert (wide.logits.argmax(1) == narrow.logits.argmax(1)).mean() > 0.89
