"""The bots that a browser can run. A search needs Numba, which it does not have."""

from collections.abc import Awaitable, Callable
from random import SystemRandom

from elevator.bots.levels import DEFAULT_LEVEL, NET_LEVELS
from elevator.bots.players import bot_for
from elevator.coach.answers import Hint, Par
from elevator.rules.errors import Refusal
from elevator.rules.moves import Move
from elevator.rules.round import Round
from elevator.rules.text import Text
from elevator.rules.view import RoundView

Install = Callable[[str], Awaitable[bool]]
"""Makes one of the later archives importable. It gives False if that could not be downloaded."""


def needs_a_server() -> Refusal:
    return Refusal("needs_server", Text("That needs an Elevator server."))


class BrowserBots:
    def __init__(self, install: Install) -> None:
        self._install = install

    def prepare(self, level: str) -> None:
        """Loading NumPy holds up the worker, so it waits for a bot's move, which has a pause to hide it."""

    async def move(self, level: str, view: RoundView) -> Move:
        if level in NET_LEVELS:
            level = "strong" if await self._install("strong") else DEFAULT_LEVEL
        return bot_for(level)(view, SystemRandom())

    async def hint(self, view: RoundView, seat: int) -> Hint:
        raise needs_a_server()

    async def par(self, played: Round, seat: int) -> Par:
        raise needs_a_server()
