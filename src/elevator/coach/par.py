"""Plays a deal with `expert` in one seat, to give whoever held it a score to compare with."""

from functools import lru_cache
from random import Random

from elevator.bots.players import bot_for
from elevator.coach.answers import PAR_OPPONENT, Par
from elevator.rules.facts import Dealt
from elevator.rules.presets import Rules
from elevator.rules.round import Round


@lru_cache(8)
def par_of(rules: Rules, deal: Dealt, seat: int) -> Par:
    now, rng = Round.begin(rules, deal), Random(0)
    while now.result is None:
        mover = now.to_move[0]
        move = bot_for("expert" if mover == seat else PAR_OPPONENT)(now.view(mover), rng)
        now = now.after(now.judge(now.view(mover), move))
    return Par(now.result.bids[seat], now.result.took[seat], now.result.points[seat])
