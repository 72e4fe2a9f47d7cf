from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elevator.coach.hint import hint_for
from elevator.coach.judging import mistake_in
from elevator.coach.reasons import reason_for
from elevator.rules.legality import legal_moves
from tests.support import dealt, games, moved, redealt, states


def hint(game):
    seat = game.round.to_move[0]
    return hint_for(game.round.view(seat), seat)


@pytest.mark.parametrize(
    ("game", "best", "sure", "why"),
    [
        (
            moved(dealt(["9C 2H", "7C 3H", "4C 5H", "AS TD"], turned="9S"), 1, 0, 1, 1, "9C", "7C", "4C"),
            "TD",
            {"TD": 1},
            "You need one more trick, and your ace of trump is sure to take it, "
            "so get rid of your 10 of diamonds now.",
        ),
        (
            moved(dealt(["9C 2H", "7C 3H", "4C 5H", "KC 3C"], turned="9S"), 1, 0, 0, 0, "9C", "7C", "4C"),
            "3C",
            {"KC": 0},
            "You want no more tricks, and your 3 of clubs cannot take this one.",
        ),
        (
            dealt(["AS KS", "2H 3H", "2C 3C"], turned="2S"),
            2,
            {0: 0, 1: 0, 2: 1},
            "Your ace of trump and king of trump are each sure to take a trick.",
        ),
        (
            dealt(["9H", "KS", "4H"], turned="5S", forehead=True),
            0,
            {0: 0.98, 1: 0.02},
            "Of the 49 cards that yours could be, 1 would take the trick.",
        ),
    ],
)
def test_a_hint_gives_the_chances_the_best_move_and_a_fact(game, best, sure, why):
    found = hint(game)
    assert (found.best, found.why.translate()) == (best, why)
    assert {move: found.chances[move] for move in sure} == pytest.approx(sure)


def test_the_reason_for_a_high_bid_names_three_cards():
    game = dealt(["AS KS QS JS TS", "2H 3H 4H 5H 6H", "2C 3C 4C 5C 6C"], turned="2S")
    assert reason_for(game.round.view(0), 0, 5).translate() == (
        "Your ace of trump, king of trump and queen of trump are each sure to take a trick."
    )


def test_a_bid_that_cannot_be_saved_is_not_said_to_be():
    found = hint(moved(dealt(["AS 3C", "7C 3H", "4C 5H"], turned="9S"), 0, 0, 0))
    assert found.why.translate().startswith("Your bid is all but lost")


@settings(max_examples=20)
@given(games(), st.integers(0, 10**6))
def test_a_hint_covers_every_legal_move_and_is_unchanged_when_the_hidden_cards_are_dealt_again(game, seed):
    rng = Random(seed)
    state = rng.choice([each for each in states(game, seed) if each.round.to_move])
    seat = state.round.to_move[0]
    one, other = hint(state), hint(redealt(state, seat, rng))
    assert list(one.chances) == legal_moves(state.round.view(seat))
    assert (one.chances, one.best, one.why.translate()) == (other.chances, other.best, other.why.translate())


@settings(max_examples=40)
@given(games(), st.integers(0, 10**6))
def test_what_a_reason_calls_sure_or_impossible_comes_true(game, seed):
    played = list(states(game, seed))
    for place, state in enumerate(played[:-1]):
        now = state.round
        if now.phase == "playing" and not now.deal.forehead:
            seat, play = now.to_move[0], played[place + 1].round.view(None).plays[-1]
            said = reason_for(now.view(seat), seat, play).translate()
            won = played[place + now.players - len(now.trick.plays)].round.tricks[-1].winner == seat
            assert won or "sure to take this one" not in said
            assert not won or "cannot take this one" not in said


def test_only_counting_gives_a_chance_of_0_or_1():
    """No imagined deal lets these cards take every trick, but some deal would."""
    found = hint(dealt(["4C 3C 2C 2D 2H", "5C 6C 7C 8C 9C", "5D 6D 7D 8D 9D"], turned="2S"))
    assert found.chances[5] == 0.01


def test_on_a_forehead_the_sentence_the_number_and_the_star_agree():
    """The first bidder sees two low cards and this one, and bids nothing, so this one must be good."""
    found = hint(moved(dealt(["KC", "AS", "3H", "4D"], turned="5S", forehead=True), 0))
    assert found.best == 1
    assert found.why.translate() == (
        f"Going by the others’ cards and bids, yours wins {found.chances[1]:.0%} of the time."
    )
    assert found.chances[1] > 0.5


def test_a_star_on_a_less_likely_bid_is_explained():
    found = hint(dealt(["8C", "2H", "3H", "4H"], turned="2S", hook=False, scoring={"zero": 1}))
    assert (found.best, max(found.chances, key=found.chances.get)) == (1, 0)
    assert found.why.translate().endswith("A bid of 0 is safer, but worth fewer points.")


def test_a_position_gets_the_same_hint_wherever_it_comes_in_a_game():
    view = moved(dealt(["9C 2H AD", "7C 3H KS", "4C 5H QD"], turned="9S"), 1).round.view(1)
    later = replace(
        view, rules=replace(view.rules, ladder=(1, 3)), totals=(11, 0, 10), round=2, ladder=(1, 3)
    )
    assert hint_for(view, 1).chances == hint_for(later, 1).chances


@settings(max_examples=25)
@given(games(), st.integers(0, 10**6))
def test_the_star_is_explained_and_is_never_blamed(game, seed):
    rounds = [each.round for each in states(game, seed) if each.round.to_move]
    now = Random(seed).choice(rounds)
    view = now.view(seat := now.to_move[0])
    found = hint_for(view, seat)
    explained = found.why.translate().endswith(("worth fewer points.", "about as good."))
    assert explained == (found.chances[found.best] < max(found.chances.values()))
    assert mistake_in(view, seat, found.best) is None
