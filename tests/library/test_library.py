import copy
import json
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import elevator
from tests.support import games


def test_the_public_surface_is_small_and_loads_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); import elevator; elevator.Game().play(0); "
        "print({name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "{'elevator'}"
    assert sorted(elevator.__all__) == [
        "Bot",
        "Game",
        "Hint",
        "IllegalMove",
        "Malformed",
        "Move",
        "Refusal",
        "Review",
        "Rules",
        "View",
        "bot",
        "choose_rules",
        "hint",
        "legal_moves",
        "run_bot",
    ]


@settings(max_examples=40)
@given(games(), st.integers(0, 10**6))
def test_a_game_saved_at_any_move_loads_at_that_move(tmp_path_factory, blank, seed):
    game, rng = elevator.Game(blank.rules, blank.players, seed), Random(seed)
    path = tmp_path_factory.getbasetemp() / "saved.json"
    while True:
        if game.finished or rng.random() < 0.1:
            game.save(path)
            loaded = elevator.Game.load(path)
            assert (loaded.record(), loaded.view(0), loaded.legal_moves()) == (
                game.record(),
                game.view(0),
                game.legal_moves(),
            )
        if game.finished:
            break
        assert list(game.legal_moves()) == elevator.legal_moves(game.view())
        game.play(rng.choice(game.legal_moves()))
    assert json.loads(path.read_text()) == game.record()
    assert len(game.record()["rounds"]) == len(game.ladder) == game.round


def test_a_view_and_the_record_hold_nothing_of_what_comes_later_or_is_hidden():
    game = elevator.Game({"ladder": [3], "bidding": "together"}, ["Ada", "Bram", "Zoë"], seed=1)
    first = game.to_move
    game.play(2)
    view = game.view()
    assert (view.bids, game.view(first).bids[first], game.record()["rounds"]) == ((None,) * 3, 2, [])
    while not game.finished:
        game.play(game.legal_moves()[0])
    assert (len(view.hand), view.took, view.plays) == (3, (0, 0, 0), ())


def test_a_copy_can_look_ahead_without_changing_the_deals():
    game, bot = elevator.Game("quick", np.int64(3), np.int64(1)), pickle.loads(pickle.dumps(elevator.bot()))
    ahead = copy.deepcopy(game)
    for each in (ahead, game):
        while each.round < 3:
            each.play(bot(each.view()))
    assert (game.record(), game.view()) == (ahead.record(), ahead.view())


def test_house_rules_can_be_laid_over_other_rules():
    first = elevator.choose_rules("rikiki", joker=True, scoring={"zero": 5})
    both = elevator.choose_rules("rikiki", joker=True, bidding="together", scoring={"zero": 5, "bonus": 2})
    assert elevator.choose_rules(first, bidding="together", scoring={"bonus": 2}) == both


def test_a_game_saved_mid_trick_in_format_1_goes_on():
    game = elevator.Game.load(Path(__file__).with_name("format-1.json"))
    assert (game.round, game.totals, game.to_move, game.legal_moves()) == (2, (0, 0, 11), 1, ["QC", "4C"])
    assert game.view().plays == ("2S", "5D", "9H", "5C")


def test_a_seed_deals_the_same_cards_in_every_release():
    game = elevator.Game({"ladder": [2]}, 3, seed=1)
    assert (game.to_move, game.view().hand, game.view().turned) == (1, ("5C", "4C"), "3S")


@pytest.mark.parametrize(
    ("move", "error", "code"),
    [
        (9, elevator.IllegalMove, "bid_out_of_range"),
        ("AS", elevator.IllegalMove, "still_bidding"),
        ("ace", elevator.Malformed, "unknown_card"),
        (True, elevator.Malformed, "malformed"),
        (1.0, elevator.Malformed, "malformed"),
        (None, elevator.Malformed, "malformed"),
    ],
)
def test_a_refused_move_changes_nothing(move, error, code):
    game = elevator.Game(seed=1)
    before = game.view()
    with pytest.raises(error) as caught:
        game.play(move)
    assert (caught.value.code, game.view()) == (code, before)
    game.play(np.int64(1))
    assert json.dumps(game.view().bids).count("1") == 1


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: elevator.Game(players=11), "2 to 10 players"),
        (lambda: elevator.Game(players="Ada"), "list of names"),
        (lambda: elevator.Game(players=4.0), "list of names"),
        (lambda: elevator.Game({"top": 17}), "cannot deal 17"),
        (lambda: elevator.Game(elevator.Rules("classic", bidding="together")), "nobody bids last"),
        (lambda: elevator.choose_rules(jocker=True), "Did you mean joker"),
        (lambda: elevator.Game().view(-1), "no seat -1"),
        (lambda: elevator.bot("genius"), "no bot level"),
        (lambda: elevator.bot()((game := elevator.Game()).view((game.to_move + 1) % 4)), "not your move"),
        (lambda: elevator.Game.from_record({"format": 2}), "newer version"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises(elevator.Refusal, match=cause):
        mistake()
