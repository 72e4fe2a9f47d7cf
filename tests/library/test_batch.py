from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import elevator
from elevator.rl import ACTIONS, batch, observe
from elevator.rules.cards import without
from elevator.rules.facts import Dealt
from elevator.rules.game import Game
from elevator.rules.presets import PRESETS
from tests.support import games


def any_legal(games, dice):
    return (games.action_mask * (1 + dice.random(games.action_mask.shape))).argmax(1)


def whole_game(games, dice):
    """What the last of the games showed and was given at each step, and what the step gave back."""
    steps, ended = [], [False]
    while not ended[-1]:
        shown = (
            games.view(len(games.to_move) - 1),
            games.observation[-1],
            games.action_mask[-1],
            games.to_move[-1],
        )
        actions = any_legal(games, dice)
        points, ended = games.step(actions)
        steps.append((*shown, ACTIONS[actions[-1]], tuple(points[-1])))
    return steps


def deal_seen_in(views):
    """Each seat's first view of the round has its hand, or on foreheads the others'."""
    first = {view.seat: view for view in reversed(views)}
    hands = [
        (first[(seat + 1) % len(first)].seen[seat],) if views[0].forehead else first[seat].hand
        for seat in sorted(first)
    ]
    return Dealt(views[0].dealer, tuple(hands), views[0].turned, views[0].trump, views[0].forehead)


def check_against_the_rules(rules, players, seed):
    games, dice = batch(rules, players, games=3, seed=seed), np.random.default_rng(seed)
    for steps in (whole_game(games, dice) for _ in range(2)):
        game = Game.start(rules, players, steps[0][0].dealer)
        for view, observation, mask, seat, move, points in steps:
            if game.needs_deal:
                deal, plan = (
                    deal_seen_in([each for each, *_ in steps if each.round == game.number + 1]),
                    game.next_plan,
                )
                cards = [card for hand in deal.hands for card in hand]
                assert len(without(game.pack, cards)) == len(game.pack) - plan.cards * players
                assert deal.turned in (
                    deal.hands[deal.dealer] if plan.dealers_card else (*without(game.pack, cards), None)
                )
                assert (deal.dealer, bool(deal.turned), deal.forehead) == (
                    game.next_dealer,
                    plan.turns_card,
                    plan.forehead,
                )
                assert plan.turns_card or deal.trump == plan.trump
                game = game.after(deal)
            assert (seat, view) == (game.round.to_move[0], game.round.view(seat))
            seen = observe(game.round.view(seat))
            assert np.array_equal(observation, seen["observation"])
            assert np.array_equal(mask, seen["action_mask"])
            before, game = game.totals, game.after(game.judge(int(seat), move))
            assert points == tuple(np.subtract(game.totals, before))
        assert game.finished


@settings(max_examples=60)
@given(games(), st.integers(0, 10**6))
def test_a_batch_agrees_with_the_rules_and_the_plain_environment_move_by_move(game, seed):
    check_against_the_rules(game.rules, game.players, seed)


@pytest.mark.parametrize("preset", PRESETS)
def test_it_does_under_every_preset(preset):
    check_against_the_rules(
        replace(PRESETS[preset], ladder=(1, 8 if preset == "romanian" else 10, 2)), 4, seed=1
    )


def test_an_illegal_action_names_its_game_and_changes_none():
    games, twin = batch("quick", games=8, seed=1), batch("quick", games=8, seed=1)
    actions = any_legal(games, np.random.default_rng(1))
    games.action_mask[:] = 1
    for action, kind, words in [
        (0, elevator.IllegalMove, "Game 5: No card is played"),
        (76, elevator.Malformed, "Game 5: An action is"),
        (-1, elevator.Malformed, "not -1"),
    ]:
        with pytest.raises(kind, match=words):
            games.step(np.where(np.arange(8) == 5, action, actions))
    for wrong in (actions[:7], actions / 1, None):
        with pytest.raises(elevator.Malformed, match="8 whole numbers"):
            games.step(wrong)
    before = games.observation
    for each in (games, twin):
        each.step(actions.tolist())
    assert np.array_equal(games.observation, twin.observation)
    assert not np.array_equal(games.observation, before), "An array that was handed out is not written over."


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"games": 10**12}, "do not fit"),
        ({"games": 0}, "from 1"),
        ({"games": 2.5}, "whole number"),
        ({"players": 11}, "2 to 10"),
        ({"bots": {4: "strong"}}, "no seat 4"),
        ({"bots": {0: "clever"}}, "no bot level"),
        ({"bots": dict.fromkeys(range(4), "strong")}, "at least one"),
        ({"bots": "strong"}, "maps seats to levels"),
    ],
)
def test_what_cannot_be_played_is_refused_at_once(options, words):
    with pytest.raises(elevator.Refusal, match=words):
        batch(**options)


@pytest.mark.parametrize("level", ["beginner", "strong"])
def test_seats_that_are_given_to_a_level_are_played_as_it_plays(level):
    rules = {"preset": "pocha", "ladder": [1, 4, 2], "forehead": "all"}
    bot = elevator.bot(level)

    def played_out(one):
        totals, seats, ended = 0, set(), [False]
        while not ended[0]:
            seats.add(one.to_move[0])
            points, ended = one.step([ACTIONS.index(bot(one.view(0)))])
            totals += points[0]
        return totals.tolist(), seats

    for seed in range(6):
        totals, seats = played_out(batch(rules, 3, games=1, seed=seed, bots={0: level, 2: level}))
        assert seats == {1}
        assert (totals, {0, 1, 2}) == played_out(batch(rules, 3, games=1, seed=seed))


def test_observations_that_are_kept_never_change_not_even_a_slice_of_one():
    games, kept = batch(games=4, seed=1), []
    for step in range(30):
        if step % 3 == 0:
            kept.append((games.observation[1:, :300], games.observation[1:, :300].copy()))
        games.step(games.action_mask.argmax(1))
    assert all(np.array_equal(*pair) for pair in kept)


def test_every_line_of_a_larger_batch_is_written_afresh():
    games, dice = batch("quick", games=70, seed=1), np.random.default_rng(1)
    for _ in range(12):
        games.observation[:] = 7
        games.step(any_legal(games, dice))
    seen = [observe(games.view(number))["observation"] for number in range(70)]
    assert np.array_equal(games.observation, seen)


@pytest.mark.parametrize("takes_a_view", [observe, elevator.Game.imagine, elevator.hint, elevator.bot()])
def test_a_game_in_place_of_its_view_is_refused(takes_a_view):
    with pytest.raises(elevator.Malformed, match="needs a View"):
        takes_a_view(elevator.Game())
