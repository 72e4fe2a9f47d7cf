import os
import subprocess
import sys
from collections import Counter
from dataclasses import fields, replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elevator.bots import kernel as k
from elevator.bots.beliefs import likely_deals
from elevator.bots.counting import Count
from elevator.bots.rows import MOVES, NUMBERS, add_cards, blank_row, cards_in, current_row, dice_from
from elevator.bots.styles import odds_of_styles
from elevator.rules.inference import cards_lacked
from elevator.rules.legality import legal_moves
from elevator.rules.parsing import read_rules
from elevator.rules.presets import Rules
from elevator.rules.scoring import Scoring
from tests.support import games, states

seeds = st.integers(0, 10**6)


def offered(row, seat):
    inputs, allowed, cards, places = k.observe(row[None], np.array([0]), np.array([seat]))
    assert np.isfinite(inputs).all()
    assert np.isfinite(cards).all()
    return [each.tobytes() for each in (inputs, cards, places)], {
        MOVES[move] for move in np.flatnonzero(allowed)
    }


def whole_row(now):
    row = current_row(now.view(None))
    for seat, hand in enumerate(now.hands):
        add_cards(row, k.HANDS + seat, hand)
    return row


def cards_at(row, pile):
    return Counter(cards_in(row[pile], row[pile + k.TWICE]))


@settings(max_examples=150)
@given(games(), seeds)
def test_the_kernel_agrees_with_the_rules_move_by_move(game, seed):
    rng = Random(seed)
    game = replace(game, rules=replace(game.rules, forehead="off"))  # Those rounds never reach the kernel.
    while not game.finished:
        game = game.after(game.deal(rng.sample(game.pack, len(game.pack))))
        row = whole_row(game.round)
        while game.round.to_move:
            seat = k.mover(row)
            view = game.round.view(seat)
            assert seat == game.round.to_move[0]
            assert offered(row, seat)[1] == set(legal_moves(view))
            assert offered(row, seat) == offered(current_row(view), seat), (
                "The net was shown something hidden."
            )
            move = rng.choice(legal_moves(view))
            k.make(row, seat, NUMBERS[move])
            game = game.after(game.judge(seat, move))
        for seat, lacked in enumerate(cards_lacked(game.round.view(None))):
            assert row[k.LACKS + seat] == sum(1 << NUMBERS[card] for card in lacked)
        result = game.sheet[-1]
        assert tuple(row[k.TOOK : k.TOOK + game.players]) == result.took
        assert (
            tuple(k.points(row, seat, result.bids[seat], took) for seat, took in enumerate(result.took))
            == result.points
        )


@settings(max_examples=12)
@given(games(), seeds)
def test_imagined_deals_fit_everything_that_the_seat_has_seen(game, seed):
    rng = Random(seed)
    open_rounds = [
        each.round for each in states(game, seed) if each.round.to_move and not each.round.deal.forehead
    ]
    for now in rng.sample(open_rounds, min(2, len(open_rounds))):
        seat = now.to_move[0]
        for row in likely_deals(now.view(seat), seat, 20, odds_of_styles(now.view(seat)), rng)[0]:
            hands = [cards_at(row, k.HANDS + other) for other in range(now.players)]
            assert hands[seat] == Counter(now.hands[seat])
            assert [hand.total() for hand in hands] == list(map(len, now.hands))
            assert sum(hands, Counter()) <= cards_at(row, k.UNPLAYED)
            assert not any(
                lacked & set(hand) for lacked, hand in zip(cards_lacked(now.view(seat)), hands, strict=True)
            )
            assert now.view(seat).dealer_holds in (None, *hands[now.deal.dealer])


@pytest.mark.parametrize(("players", "cards"), [(2, 17), (3, 17), (4, 13), (7, 1), (10, 1)])
def test_random_rounds_are_dealt_evenly_and_played_out(players, cards):
    rows = np.tile(blank_row(read_rules({"joker": True}), players, cards, 0, None), (4000, 1))
    dice = dice_from(Random(1))
    k.deal(rows, np.ones(len(rows), bool), dice)
    for card in (0, 30, k.JOKER):
        assert (rows[:, k.HANDS + 1] >> card & 1).mean() == pytest.approx(cards / 53, abs=0.025)
    while len(which := k.make_forced(rows, np.arange(len(rows)))):
        seats = k.movers(rows, which)
        k.make_all(rows, which, seats, k.observe(rows, which, seats)[1].argmax(1))
    assert (rows[:, k.TOOK : k.TOOK + players].sum(1) == cards).all()
    assert k.edges(rows).sum(1) == pytest.approx(0, abs=1e-4)


def test_the_kernel_knows_every_rule():
    assert {*k.RULE_COLUMNS, *k.RULES_WITHOUT_COLUMNS, "preset", "scoring"} == {
        each.name for each in fields(Rules)
    }
    assert set(k.SCORING_COLUMNS) == {each.name for each in fields(Scoring)}


def test_the_kernel_works_where_numba_has_no_folder_to_write_to():
    """Numba is told to try only a folder named by a variable, and that variable is empty."""
    environment = {
        **os.environ,
        "NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator",
        "NUMBA_CACHE_DIR": "",
    }
    program = "from elevator.bots import kernel; print(kernel._count(7))"
    assert subprocess.check_output([sys.executable, "-c", program], env=environment, text=True) == "3\n"


def test_every_test_here_would_catch_the_kernel_out_of_bounds():
    rows = blank_row(read_rules("classic"), 4, 1, 0, None)[None]
    with pytest.raises(IndexError):
        k.movers(rows, np.array([1]))


@settings(max_examples=60)
@given(games(), seeds)
def test_the_sound_moves_are_those_that_counting_the_cards_leaves(game, seed):
    for now in (
        each.round for each in states(game, seed) if each.round.to_move and not each.round.deal.forehead
    ):
        view = now.view(seat := now.to_move[0])
        outcomes = {}
        for move in legal_moves(view):
            bid = move if isinstance(move, int) else view.bids[seat]
            is_worth_making = view.points(seat, bid, bid) > view.points(seat, bid, bid + 1)
            outcomes[move] = Count(view, seat).outcome(move) if is_worth_making else None
        certain = {move for move, made in outcomes.items() if made and isinstance(move, str)}
        possible = {move for move, made in outcomes.items() if made is not False}
        sound = k.sound(current_row(view)[None], np.array([0]), np.array([seat]))[0]
        assert {MOVES[move] for move in np.flatnonzero(sound)} == (certain or possible or set(outcomes))
