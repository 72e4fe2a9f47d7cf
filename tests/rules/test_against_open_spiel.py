"""Rounds agree move by move with OpenSpiel's `oh_hell`, an independent implementation."""

from random import Random

import pyspiel
import pytest

from elevator.rules.game import Game
from elevator.rules.legality import legal_moves
from elevator.rules.parsing import read_rules

FIRST_BID_ACTION = 52


def ours(state, action):
    if action >= FIRST_BID_ACTION:
        return action - FIRST_BID_ACTION
    suit, rank = state.action_to_string(action)
    return rank + suit


def compare_one_round(preset, peer, players, cards, rng):
    state = peer.new_initial_state()
    state.apply_action(cards)
    dealer = rng.randrange(players)
    state.apply_action(dealer)
    hands = [[] for _ in range(players)]
    for number in range(cards * players + 1):
        action = rng.choice(state.legal_actions())
        turned = ours(state, action)
        if number < cards * players:
            hands[number % players].append(turned)
        state.apply_action(action)

    # OpenSpiel deals from seat 0 and always turns a card from a full pack.
    rules = read_rules({"preset": preset, "pack": "full", "no_trump": "never", "ladder": [cards]})
    game = Game.start(rules, players, dealer)
    top = [hands[(dealer + 1 + step) % players][n] for n in range(cards) for step in range(players)] + [
        turned
    ]
    game = game.after(game.deal(top + [card for card in game.pack if card not in top]))

    while not state.is_terminal():
        seat = state.current_player()
        actions = {ours(state, action): action for action in state.legal_actions()}
        assert game.round.to_move == (seat,)
        assert set(legal_moves(game.round.view(seat))) == set(actions)
        move = rng.choice(list(actions))
        state.apply_action(actions[move])
        game = game.after(game.judge(seat, move))
    assert game.finished
    assert list(game.totals) == state.returns()


@pytest.mark.parametrize(("preset", "penalty"), [("rikiki-ten", True), ("oh-hell", False)])
@pytest.mark.parametrize("players", range(3, 8))
def test_every_hand_size(preset, penalty, players):
    rng = Random(players)
    for cards in range(1, 51 // players + 1):
        peer = pyspiel.load_game(
            "oh_hell", {"players": players, "num_tricks_fixed": cards, "off_bid_penalty": penalty}
        )
        for _ in range(15):
            compare_one_round(preset, peer, players, cards, rng)
