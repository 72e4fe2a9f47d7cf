"""The levels' names, which can be used without loading any bot."""

from elevator.rules.errors import Malformed
from elevator.rules.text import Text, quoted

LEVELS = ("random", "beginner", "regular", "strong", "expert")
NET_LEVELS = ("strong", "expert")
DEFAULT_LEVEL = "regular"


def require_level(level: str) -> None:
    if level not in LEVELS:
        text = Text(
            "There is no bot level {level}. Choose from: {levels}.",
            level=quoted(level),
            levels=", ".join(LEVELS),
        )
        raise Malformed("unknown_level", text)
