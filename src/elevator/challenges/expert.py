"""`expert` plays each challenge once, against the same replies, to give everybody a score to beat."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from elevator.challenges.attempts import deals_played
from elevator.challenges.challenge import Challenge, ExpertPlayed
from elevator.challenges.logs import LiveChallenge
from elevator.challenges.replies import SteadyBots, StoredReplies
from elevator.eventlog.errors import Unavailable
from elevator.eventlog.tasks import BackgroundTasks
from elevator.results.tenure import SeatTenure
from elevator.rules.game import Game


class Expert:
    def __init__(self, bots: SteadyBots, replies: StoredReplies, tasks: BackgroundTasks) -> None:
        self._bots = bots
        self._replies = replies
        self._tasks = tasks
        self._playing: dict[str, asyncio.Task[None]] = {}
        # Tables' bots think in the same worker, and must not wait behind many of these searches.
        self._one_move_at_a_time = asyncio.Lock()

    async def wait_for(self, live: LiveChallenge, seconds: float) -> None:
        """Has it play the challenge, if it has not. It goes on when the time is up."""
        code = live.state.code
        if live.state.expert is None:
            if code not in self._playing:
                self._playing[code] = self._tasks.start(self._enter(live))
            await asyncio.wait([self._playing[code]], timeout=seconds)

    async def _enter(self, live: LiveChallenge) -> None:
        try:
            with suppress(Unavailable):  # It starts afresh when it is next asked for.
                game, seat = await self._game(live.state), live.state.opened.seat
                played = ExpertPlayed(deals_played(game, seat, [SeatTenure("expert")]))
                await live.commit(lambda now: [] if now.expert else [played])
        finally:
            del self._playing[live.state.code]

    async def _game(self, challenge: Challenge) -> Game:
        opened = challenge.opened
        game = opened.game
        for deal in opened.deals:
            game = game.after(deal)
            while to_move := game.round.to_move:
                view = game.round.view(seat := to_move[0])
                if level := opened.bots[seat]:
                    move = await self._replies.reply(challenge.code, level, view)
                else:
                    async with self._one_move_at_a_time:
                        # With level totals it plays for points, and not to finish above the bots.
                        move = await self._bots.own_move("expert", replace(view, totals=(0,) * view.players))
                game = game.after(game.judge(seat, move))
        return game
