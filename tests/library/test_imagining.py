from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import elevator
from elevator.rules.replay import steps_of
from tests.support import dealt, games, moved, states


def played_out(game):
    while not game.finished:
        game.play(game.legal_moves()[0])
    return game.totals


@settings(max_examples=60)
@given(games(), st.integers(0, 10**6))
def test_an_imagined_game_shows_the_same_view_and_every_move_in_it_was_legal(game, seed):
    rng = Random(seed)
    for state in rng.sample(list(states(game, seed)), 3):
        if state.needs_deal:
            continue
        view = state.round.view(rng.randrange(game.players))
        imagined = elevator.Game.imagine(view, seed)
        assert imagined.view(view.seat) == view
        assert view.seat not in view.to_move or imagined.to_move == view.seat
        now = imagined._game.round
        assert Counter(filter(None, [view.out_of_play, *sum(now.deal.hands, ())])) <= Counter(game.pack)
        for step in steps_of(now):
            assert (
                view.forehead
                or view.sealed
                or step.move in elevator.legal_moves(step.before.view(step.fact.seat))
            )
        assert played_out(imagined) == played_out(elevator.Game.imagine(view, seed))


def test_the_hidden_cards_are_dealt_evenly_among_those_who_could_hold_them():
    hands = ["AH KH QH", "2C 3C 4C", "2H 3H 4H", "5H 6H 7H"]
    view = moved(dealt(hands, turned="9D"), 0, 0, 0, 0, "AH", "2C", "2H", "5H").round.view(0)
    hearts = Counter()
    for seed in range(400):
        game = elevator.Game.imagine(view, seed)
        hearts.update(seat for seat in (1, 2, 3) for card in game.view(seat).hand if card[1] == "H")
    # 8 of the 45 unseen cards are hearts, and two of the others are with the seat that has none.
    assert hearts[1] == 0
    assert [hearts[2] / 400, hearts[3] / 400] == pytest.approx([2 * 8 / 43] * 2, abs=0.08)


def test_a_copy_goes_on_by_itself_to_the_same_deals():
    game = elevator.Game("quick", 3, seed=1)
    view, twin = game.view(), game.copy()
    totals = played_out(twin)
    assert game.view() == view
    assert played_out(game) == totals


def test_a_game_that_was_imagined_from_a_later_round_has_no_record():
    game = elevator.Game({"ladder": [1, 2]}, 3, seed=1)
    first = elevator.Game.imagine(game.view())
    played_out(first)
    assert len(first.record()["rounds"]) == 2
    while game.round == 1:
        game.play(game.legal_moves()[0])
    with pytest.raises(elevator.Refusal, match="imagined from a later round"):
        elevator.Game.imagine(game.view()).record()
