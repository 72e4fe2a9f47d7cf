"""A table that starts in the middle of a round from another game, with bots in the other seats."""

from dataclasses import replace
from typing import cast

from elevator.rules.errors import Malformed
from elevator.rules.presets import Trump
from elevator.rules.replay import steps_of
from elevator.rules.text import Text
from elevator.tables import events as ev
from elevator.tables.table import Played

_LEVEL = "expert"


def taking_over(played: Played, number: int, step: int, key: str) -> list[ev.Event]:
    """The events of a table that replays `step` moves of a round, and gives the next move to the key."""
    finished = played.game.scored_rounds
    steps = list(steps_of(finished[number - 1])) if 1 <= number <= len(finished) else []
    if not 0 <= step < len(steps):
        raise Malformed("no_such_move", Text("No finished round of this game has that move."))
    source, seat = finished[number - 1], steps[step].fact.seat
    deal = source.deal
    # The round is now a game's first and only one, so rules that go by its number are written out.
    rules = replace(
        source.rules,
        ladder=(source.cards,),
        top=source.cards,
        trump="turned" if deal.turned else cast(Trump, deal.trump or "turned"),
        no_trump="never" if deal.turned or deal.trump else "always",
        forehead="all" if deal.forehead else "off",
    )
    return [
        ev.RulesChosen(rules),
        *(
            ev.SeatAdded(name, key, None) if each == seat else ev.SeatAdded(name, None, _LEVEL)
            for each, name in enumerate(played.names)
        ),
        ev.HostNamed(seat),
        ev.GameStarted(rules, (source.cards,), deal.dealer, guided=False, practice=True),
        deal,
        *(each.fact for each in steps[:step]),
    ]
