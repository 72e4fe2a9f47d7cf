"""Random rounds a second, deal included, in the library and in OpenSpiel: 4 players, 10 cards."""

import time
from collections.abc import Callable
from random import Random
from statistics import fmean

import pyspiel

import elevator

RNG = Random(1)
GAME = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 10})
TENS = elevator.choose_rules(ladder=[10] * 19)


def in_library() -> int:
    game = elevator.Game(TENS, players=4, seed=RNG.getrandbits(32))
    while not game.finished:
        game.play(RNG.choice(game.legal_moves()))
    return game.round


def in_open_spiel() -> int:
    """As its manual drives a game: the deal is drawn from the chance outcomes."""
    state = GAME.new_initial_state()
    while not state.is_terminal():
        chance = state.is_chance_node()
        state.apply_action(
            RNG.choice(state.chance_outcomes())[0] if chance else RNG.choice(state.legal_actions())
        )
    return 1


def in_open_spiel_lean() -> int:
    """The quickest that we could drive it: every outcome is as likely, so the legal actions serve."""
    state = GAME.new_initial_state()
    while not state.is_terminal():
        state.apply_action(RNG.choice(state.legal_actions()))
    return 1


def rate(play: Callable[[], int]) -> float:
    play()
    began, rounds = time.process_time(), 0
    while (spent := time.process_time() - began) < 0.2:
        rounds += play()
    return rounds / spent


if __name__ == "__main__":
    # Short turns, so that both meet the same spells of a busy machine.
    drivers = (in_library, in_open_spiel, in_open_spiel_lean)
    ours, usual, lean = map(fmean, zip(*([*map(rate, drivers)] for _ in range(20)), strict=True))
    print(f"OpenSpiel {usual:,.0f}, and {lean:,.0f} driven lean")
    print(f"The library {ours:,.0f}: {ours / usual:.2f} and {ours / lean:.2f} times")
