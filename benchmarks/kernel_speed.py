"""Random rounds a second, deal included, in the kernel and in OpenSpiel from Python: 4 players, 10 cards."""

import time
from collections.abc import Callable
from random import Random
from statistics import fmean

import numpy as np
import pyspiel

from elevator.bots import kernel
from elevator.bots.rows import blank_row, dice_from
from elevator.rules.presets import PRESETS

RNG = Random(1)
GAME = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 10})
BLANK = blank_row(PRESETS["classic"], 4, 10, 0, None)
ROWS, TURNS_CARD, DICE = np.tile(BLANK, (500, 1)), np.ones(500, bool), dice_from(RNG)


def in_kernel() -> int:
    ROWS[:, kernel.POOL] = BLANK[kernel.POOL]  # The turned card goes back in the pack.
    kernel.deal(ROWS, TURNS_CARD, DICE)
    kernel.play_at_random(ROWS, DICE)
    return len(ROWS)


def in_open_spiel() -> int:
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
    ours, theirs = map(fmean, zip(*((rate(in_kernel), rate(in_open_spiel)) for _ in range(20)), strict=True))
    print(f"kernel {ours:,.0f}, OpenSpiel {theirs:,.0f}: {ours / theirs:.0f} times")
