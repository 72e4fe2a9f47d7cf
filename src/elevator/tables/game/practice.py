"""A table that starts in the middle of a round from another game, with bots in the other seats."""

from dataclasses import replace
from typing import cast

from elevator.rules.cards import HIDDEN
from elevator.rules.errors import Malformed
from elevator.rules.presets import MAX_SCORE, Trump
from elevator.rules.replay import steps_of
from elevator.rules.scoring import Scoring
from elevator.rules.text import Text
from elevator.tables.events import Event
from elevator.tables.game.events import GameBegun, Retried
from elevator.tables.game.state import Played
from elevator.tables.seating.events import HostNamed, SeatAdded
from elevator.tables.settings.state import RulesChosen

_LEVEL = "expert"


def taking_over(code: str, played: Played, number: int, step: int, key: str) -> list[Event]:
    """The events of a table that replays `step` moves of a round, and gives the next move to the key."""
    finished = played.game.scored_rounds
    steps = list(steps_of(finished[number - 1])) if 1 <= number <= len(finished) else []
    if not 0 <= step < len(steps):
        raise Malformed("no_such_move", Text("No finished round of this game has that move."))
    source, seat = finished[number - 1], steps[step].fact.seat
    deal, result = source.deal, played.game.sheet[number - 1]
    move = HIDDEN if deal.forehead and isinstance(steps[step].move, str) else steps[step].move
    retried = Retried(
        code,
        played.number,
        number,
        step,
        seat,
        move,
        result.bids[seat],
        result.took[seat],
        result.points[seat],
    )
    # The round is now a game's first and only one, so rules that go by its number are written out.
    rules = replace(
        source.rules,
        ladder=(source.cards,),
        top=source.cards,
        trump="turned" if deal.turned else cast(Trump, deal.trump or "turned"),
        no_trump="never" if deal.turned or deal.trump else "always",
        forehead="all" if deal.forehead else "off",
        scoring=_with_streak_at_stake(source.rules.scoring, source.cards, steps[0].before.runs[seat]),
    )
    return [
        RulesChosen(rules),
        *(
            SeatAdded(name, key, None) if each == seat else SeatAdded(name, None, _LEVEL)
            for each, name in enumerate(played.names)
        ),
        HostNamed(seat),
        GameBegun(rules, (source.cards,), deal.dealer, "practice", retried=retried),
        deal,
        *(each.fact for each in steps[:step]),
    ]


def _with_streak_at_stake(scoring: Scoring, cards: int, run: int) -> Scoring:
    """A game starts with no runs, so the streak that this round could complete becomes part of its points."""

    def plus(points: int, made: bool) -> int:
        return max(-MAX_SCORE, min(points + scoring.streak_points(run, cards, made), MAX_SCORE))

    zero = None if scoring.zero is None else plus(scoring.zero, made=True)
    bonus, miss = plus(scoring.bonus, made=True), plus(scoring.miss, made=False)
    return replace(scoring, bonus=bonus, zero=zero, miss=miss, streak=0)
