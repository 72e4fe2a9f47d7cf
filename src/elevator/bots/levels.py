from collections.abc import Callable
from random import Random

from elevator.bots.regular import regular
from elevator.rules.errors import Malformed
from elevator.rules.legality import Move, legal_moves
from elevator.rules.text import Text, quoted
from elevator.rules.view import RoundView

Bot = Callable[[RoundView, Random], Move]


def at_random(view: RoundView, rng: Random) -> Move:
    return rng.choice(legal_moves(view))


LEVELS: dict[str, Bot] = {"random": at_random, "regular": regular}
DEFAULT_LEVEL = "regular"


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
