"""Random rounds a second, deal included, in the kernel and in OpenSpiel from Python: 4 players, 10 cards."""

import time
from collections.abc import Callable
from random import Random

import numpy as np
import pyspiel

from elevator.bots import kernel
from elevator.bots.rows import blank_row, dice_from
from elevator.rules.presets import PRESETS

RNG = Random(1)
GAME = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 10})
BLANK = blank_row(PRESETS["classic"], 4, 10, 0, None)


def in_kernel() -> int:
    rows, dice = np.tile(BLANK, (1000, 1)), dice_from(RNG)
    kernel.deal(rows, np.ones(len(rows), bool), dice)
    kernel.play_at_random(rows, dice)
    return len(rows)


def in_open_spiel() -> int:
    state = GAME.new_initial_state()
    while not state.is_terminal():
        state.apply_action(RNG.choice(state.legal_actions()))
    return 1


def rate(play: Callable[[], int]) -> float:
    play()
    began, rounds = time.process_time(), 0
    while (spent := time.process_time() - began) < 2:
        rounds += play()
    return rounds / spent


if __name__ == "__main__":
    ours, theirs = rate(in_kernel), rate(in_open_spiel)
    print(f"kernel {ours:,.0f}, OpenSpiel {theirs:,.0f}: {ours / theirs:.0f} times")
