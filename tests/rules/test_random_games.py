"""What must hold in every game, under any mix of rules."""

from collections import Counter
from operator import eq
from random import Random

import orjson
from hypothesis import given, settings
from hypothesis import strategies as st

from elevator.rules.cards import ALL_PLAYS, card_of
from elevator.rules.errors import Refusal
from elevator.rules.legality import legal_moves
from elevator.rules.record import record_of
from tests.support import games, redealt, states

seeds = st.integers(0, 10**6)


def winner_by_sorting(plays, trump):
    """A second way to find a trick's winner, sharing no code with the rules."""
    led = plays[0][-1]
    ranks = [
        (3, 0)
        if play.startswith("JK")
        else (2 * (play[1] == trump) or play[1] == led, "23456789TJQKA".index(play[0]))
        for play in plays
    ]
    return ranks.index(max(ranks))


@given(games(), seeds)
def test_a_record_adds_up(game, seed):
    *_, game = states(game, seed)
    record = record_of(game, "ABCDEFGHIJ"[: game.players])
    assert [len(each.hands[0]) for each in record.rounds] == list(game.ladder)
    so_far = [""] * game.players
    for number, each in enumerate(record.rounds):
        cards = [card for hand in each.hands for card in hand]
        assert each.dealer == (game.first_dealer + number) % game.players
        is_dealers = len(cards) == len(game.pack)
        assert Counter(filter(None, [*cards, None if is_dealers else each.turned])) <= Counter(game.pack)
        assert not is_dealers or each.turned in (None, *each.hands[each.dealer])
        assert sorted(map(card_of, each.plays)) == sorted(cards)
        hooked = game.rules.hook and game.ladder[number] >= game.rules.hook_from
        assert not hooked or sum(each.bids) != game.ladder[number]
        bidders = [(each.dealer + step) % game.players for step in range(1, game.players + 1)]
        highest = next(seat for seat in bidders if each.bids[seat] == max(each.bids))
        leader = {"left": bidders[0], "dealer": each.dealer, "highest": highest}[game.rules.lead]
        took = [0] * game.players
        for start in range(0, len(cards), game.players):
            plays = each.plays[start : start + game.players]
            assert all(
                card_of(play) in each.hands[(leader + n) % game.players] for n, play in enumerate(plays)
            )
            leader = (leader + winner_by_sorting(plays, each.trump)) % game.players
            took[leader] += 1
        assert list(each.took) == took
        for seat, made in enumerate(map(eq, each.bids, took)):
            so_far[seat] += "yn"[not made] if game.ladder[number] > 1 else ""
            streak = {"yyyyy": 1, "nnnnn": -1}.get(so_far[seat][-5:], 0)
            so_far[seat] *= not streak
            plain = game.rules.scoring.points(each.bids[seat], took[seat], game.ladder[number])
            assert each.points[seat] == plain + streak * game.rules.scoring.streak
    assert record.totals == tuple(map(sum, zip(*(each.points for each in record.rounds), strict=True)))


@given(games(), seeds)
def test_a_record_holds_finished_rounds_only(game, seed):
    for state in states(game, seed):
        in_play = state.round.phase != "scored"
        assert len(record_of(state, "ABCDEFGHIJ").rounds) == state.number - in_play


@given(games(), seeds)
def test_every_state_is_frozen(game, seed):
    """Only a value that is immutable all the way down can be hashed."""
    played = list(states(game, seed))
    assert len(set(played)) == len(played)


def accepted(played, view, move):
    try:
        played.judge(view, move)
    except Refusal:
        return False
    return True


@settings(max_examples=60)
@given(games(), seeds)
def test_exactly_the_listed_moves_are_accepted(game, seed):
    for state in states(game, seed):
        for seat in range(game.players):
            view = state.round.view(seat)
            listed = set(legal_moves(view))
            assert listed == {
                move for move in (*range(-1, 19), *ALL_PLAYS) if accepted(state.round, view, move)
            }
            assert bool(listed) == (seat in state.round.to_move)


def as_bytes(view):
    return orjson.dumps([view, legal_moves(view.round), view.round.bid_total])


@settings(max_examples=60)
@given(games(), seeds)
def test_a_view_is_byte_identical_when_everything_hidden_is_dealt_again(game, seed):
    rng = Random(seed)
    played = list(states(game, seed))
    for state in played:
        for seat in (None, *range(game.players)):
            assert as_bytes(redealt(state, seat, rng).view(seat)) == as_bytes(state.view(seat))
    assert any(redealt(played[0], 0, rng).round.hands != played[0].round.hands for _ in range(20))
