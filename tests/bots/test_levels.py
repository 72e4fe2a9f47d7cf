import pickle
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elevator.bots.levels import LEVELS
from elevator.bots.net import WEIGHTS
from elevator.bots.players import at_random, bot_for
from elevator.bots.self_play import play_game
from elevator.rules.game import Game
from elevator.rules.legality import legal_moves
from elevator.rules.parsing import read_rules
from elevator.rules.presets import PRESETS
from tests.support import games, redealt, states


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=25)
@given(game=games(), seed=st.integers(0, 10**6))
def test_a_seeded_move_is_legal_and_unchanged_when_the_hidden_cards_are_dealt_again(level, game, seed):
    rng = Random(seed)
    for state in rng.sample([each for each in states(game, seed) if each.round.to_move], 3):
        seat = rng.choice(state.round.to_move)
        view, other = state.round.view(seat), redealt(state, seat, rng).round.view(seat)
        move = bot_for(level)(view, Random(1))
        assert move in legal_moves(view)
        assert move == bot_for(level)(other, Random(1))


@pytest.mark.parametrize("level", ["regular", "strong"])
@pytest.mark.parametrize(
    "house", [{}, {"joker": True}, {"no_trump": "always"}, {"bidding": "together"}, {"preset": "rikiki"}]
)
def test_makes_far_more_of_its_bids_than_chance_does(level, house):
    rules = read_rules({"ladder": [3, 5, 8], **house})

    def made(bot):
        rows = [row for seed in range(10) for row in play_game(rules, [bot] * 4, str(seed)).sheet]
        return sum(bid == took for row in rows for bid, took in zip(row.bids, row.took, strict=True))

    assert made(bot_for(level)) > 2 * made(at_random)


def test_strong_makes_the_same_moves_with_numpy_alone():
    houses = [*PRESETS, {"joker": True, "bidding": "together"}, {"packs": 2, "lead_trump": "broken"}]
    views = []
    for number, house in enumerate(houses):
        game = Game.start(read_rules(house), 10 if house == "classic" else 2 + number % 5, 0)
        rounds = [each.round for each in states(game, number) if each.round.to_move]
        views += [now.view(now.to_move[0]) for now in Random(number).sample(rounds, 40)]
    program = (
        "import pickle, sys; sys.modules['numba'] = sys.modules['threadpoolctl'] = None; import elevator;"
        "print(list(map(elevator.bot('strong'), pickle.load(sys.stdin.buffer))))"
    )
    alone = subprocess.check_output([sys.executable, "-W", "error", "-c", program], input=pickle.dumps(views))
    assert alone.decode().strip() == str([bot_for("strong")(view, Random(0)) for view in views])


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 2_000_000
