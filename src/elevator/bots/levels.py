import gc
from collections.abc import Callable
from random import Random

from elevator.bots.beginner import beginner
from elevator.bots.regular import regular
from elevator.rules.errors import Malformed
from elevator.rules.legality import Move, legal_moves
from elevator.rules.text import Text, quoted
from elevator.rules.view import RoundView

Bot = Callable[[RoundView, Random], Move]


def at_random(view: RoundView, rng: Random) -> Move:
    return rng.choice(legal_moves(view))


def strong(view: RoundView, rng: Random) -> Move:
    from elevator.bots import net  # Numba is slow to import, so it waits until it is needed.

    return net.strong(view, rng)


def expert(view: RoundView, rng: Random) -> Move:
    from elevator.bots import search

    return search.expert(view, rng)


LEVELS: dict[str, Bot] = {
    "random": at_random,
    "beginner": beginner,
    "regular": regular,
    "strong": strong,
    "expert": expert,
}
NET_LEVELS = ("strong", "expert")
DEFAULT_LEVEL = "regular"


def warm_up(level: str) -> None:
    """Loads what a level needs, compiling it the first time, so that its first move is not slow."""
    if level in NET_LEVELS:
        from elevator.bots import search

        search.warm_up()
        gc.freeze()  # A collection that walked all of Numba's objects would stall a move.


def bot_for(level: str) -> Bot:
    if level not in LEVELS:
        raise Malformed(
            "unknown_level",
            Text(
                "There is no bot level {level}. Choose from: {levels}.",
                level=quoted(level),
                levels=", ".join(LEVELS),
            ),
        )
    return LEVELS[level]
