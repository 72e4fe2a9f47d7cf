"""The bots' moves in a challenge. The first reply to a position is stored, and is given to everybody.

So it does not depend on chance, on which computer is asked, or on a later release's bots.
"""

from typing import Protocol

from elevator.challenges.challenge import Replied
from elevator.challenges.logs import ChallengeLogs
from elevator.results.header import id_of
from elevator.rules.legality import legal_moves
from elevator.rules.moves import Move
from elevator.rules.view import RoundView


class SteadyBots(Protocol):
    async def own_move(self, level: str, view: RoundView) -> Move:
        """No other level stands in, so this raises `Unavailable` while the level cannot move."""


class StoredReplies:
    def __init__(self, logs: ChallengeLogs, bots: SteadyBots) -> None:
        self._logs = logs
        self._bots = bots

    async def reply(self, challenge: str, level: str, view: RoundView) -> Move:
        if len(legal := legal_moves(view)) == 1:
            return legal[0]
        live, position, deal = await self._logs.required(challenge), position_in(view), view.round - 1
        if position not in live.state.replies[deal]:
            replied = Replied(view.round, position, await self._bots.own_move(level, view))
            await live.commit(lambda now: [] if position in now.replies[deal] else [replied])
        return live.state.replies[deal][position]


def position_in(view: RoundView) -> str:
    """Earlier deals are left out, so that each deal is the same for everybody, however those went."""
    return id_of(" ".join(map(str, (view.seat, *view.bids, *view.plays))))
