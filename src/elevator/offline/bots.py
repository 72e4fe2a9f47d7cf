"""The bots that a browser can run. A search needs Numba, which it does not have."""

from collections.abc import Awaitable, Callable, Mapping
from random import SystemRandom

from elevator.bots.levels import NET_LEVELS
from elevator.bots.players import bot_for
from elevator.coach.answers import Hint
from elevator.eventlog.errors import Unavailable
from elevator.rules.errors import Refusal
from elevator.rules.moves import Move
from elevator.rules.text import Text
from elevator.rules.view import RoundView

Install = Callable[[str], Awaitable[bool]]
"""Makes one of the later archives importable. It gives False if that could not be downloaded."""


def needs_a_server() -> Refusal:
    return Refusal("needs_server", Text("That needs an Elevator server."))


def not_downloaded() -> Unavailable:
    text = Text("That part of the app has not been downloaded yet. Connect, and try again.")
    return Unavailable("not_downloaded", text)


class BrowserBots:
    def __init__(self, install: Install) -> None:
        self._install = install
        self.playing: Mapping[str, str | None] = {}
        """The level that moves for each. The page decides, because it has to ask the player first."""

    def prepare(self, level: str) -> None:
        """Loading NumPy holds up the worker, so it waits for a bot's move, which has a pause to hide it."""

    async def move(self, level: str, view: RoundView) -> Move:
        """While no bot may move, the table waits, and asks again."""
        playing = self.playing.get(level)
        if playing is None or (playing in NET_LEVELS and not await self._install("strong")):
            raise not_downloaded()
        return bot_for(playing)(view, SystemRandom())

    async def hint(self, view: RoundView, seat: int) -> Hint:
        raise needs_a_server()
