"""The function that plays for each level."""

import gc
from collections.abc import Callable
from random import Random

from elevator.bots.beginner import beginner
from elevator.bots.levels import NET_LEVELS, require_level
from elevator.bots.regular import regular
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.view import RoundView

Bot = Callable[[RoundView, Random], Move]


def at_random(view: RoundView, rng: Random) -> Move:
    return rng.choice(legal_moves(view))


def strong(view: RoundView, rng: Random) -> Move:
    from elevator.bots import strong  # Numba is slow to import, so it waits until it is needed.

    return strong.strong(view, rng)


def expert(view: RoundView, rng: Random) -> Move:
    from elevator.bots import search

    return search.expert(view, rng)


_BOTS: dict[str, Bot] = {
    "random": at_random,
    "beginner": beginner,
    "regular": regular,
    "strong": strong,
    "expert": expert,
}


def bot_for(level: str) -> Bot:
    require_level(level)
    return _BOTS[level]


def warm_up(level: str) -> None:
    """Loads what a level needs, compiling it the first time, so that its first move is not slow."""
    if level in NET_LEVELS:
        from elevator.bots import search

        search.warm_up()
        gc.freeze()  # A garbage collection that walked all of Numba's objects would stall a move.
