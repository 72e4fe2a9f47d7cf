from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

import elevator
from elevator.rl import ACTIONS, env, observe
from tests.support import dealt, games, moved, redealt, states

ODD = {"preset": "rikiki", "ladder": [1, 3], "forehead": "all", "joker": True, "bidding": "together"}


@pytest.mark.filterwarnings("ignore:Observation")  # PettingZoo spares only its own games with masks.
@pytest.mark.parametrize(
    ("rules", "players"),
    [("quick", 4), (ODD, 7), ({"ladder": [17]}, 3), ({"packs": 2, "top": 3}, 10), ("romanian", 2)],
    ids=str,
)
def test_pettingzoos_own_tests(rules, players):
    api_test(env(rules, players), num_cycles=200)
    seed_test(lambda: env(rules=rules, players=players), num_cycles=50)


def test_the_rewards_add_up_to_the_totals_and_an_illegal_action_changes_nothing():
    table, rng = env(ODD, 3, render_mode="ansi"), Random(0)
    table.reset(seed=0)
    rewards = dict.fromkeys(table.agents, 0)
    assert "player_" in table.render()
    with pytest.raises(elevator.IllegalMove):
        table.step(ACTIONS.index("AS"))
    for agent in table.agent_iter():
        seen, reward, over, *_ = table.last()
        rewards[agent] += reward
        assert not any(table.observe(other)["action_mask"].any() for other in table.agents if other != agent)
        table.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    assert tuple(rewards.values()) == table.unwrapped._game.totals != (0, 0, 0)


@settings(max_examples=40)
@given(games(), st.integers(0, 10**6))
def test_an_observation_is_unchanged_when_the_hidden_cards_and_bids_are_drawn_again(game, seed):
    rng = Random(seed)
    for state in rng.sample(list(states(game, seed)), 4):
        seat = rng.randrange(game.players)
        real, other = state.round.view(seat), redealt(state, seat, rng).round.view(seat)
        assert (observe(real)["observation"] == observe(other)["observation"]).all()
        assert {ACTIONS[each] for each in np.flatnonzero(observe(other)["action_mask"])} == set(
            elevator.legal_moves(real)
        )


def test_only_two_packs_and_streaks_lengthen_the_observation():
    def length(rules):
        return env(rules, 4).observation_space("player_0")["observation"].shape[0]

    assert length("classic") == length("plump") == 134 + 4 * 198
    assert length({"packs": 2}) == length("classic") + 5 * 53
    assert length("romanian") == length("classic") + 4 * 9


def test_a_card_held_twice_is_told_from_one_held_once():
    twice, once = (moved(dealt([hand, "2C 3C 4C"], packs=2), 0, 0) for hand in ("KH KH AH", "KH AH AH"))
    assert (observe(twice.round.view(0))["observation"] != observe(once.round.view(0))["observation"]).any()


def test_a_built_in_bot_plays_from_the_environments_view():
    table, bot = env("quick", 2), elevator.bot("regular", seed=1)
    table.reset(seed=0)
    for agent in table.agent_iter():
        table.step(None if table.terminations[agent] else ACTIONS.index(bot(table.view(agent))))
    last = table.view("player_1")
    assert (last.seat, last.round, last.ladder) == (1, 9, (1, 2, 3, 4, 5, 4, 3, 2, 1))
    assert sum(last.totals) > 0


def test_the_observation_is_laid_out_as_the_manual_says():
    view = moved(dealt(["AH 2S", "3H KC"], turned="9D"), 1, 0, "AH").round.view(1)
    own, other = 134, 134 + 198
    of_round = {11: 1, 27: 1, 53 + 20: 1, 106 + 1: 1, 110 + 2: 1, 114 + 2: 1}
    of_seats = {own + 159: 1, own + 177: 1, own + 195: 1, other + 38: 0.5, other + 53 + 38: 1}
    of_seats |= {other + 159 + 1: 1, other + 177: 1, other + 196: 1, other + 197: 1}
    numbers = observe(view)["observation"]
    assert {place: numbers[place] for place in np.flatnonzero(numbers)} == of_round | of_seats
