import json
import os
import secrets
from dataclasses import dataclass
from statistics import fmean
from typing import Annotated

import typer

from elevator.bots.arena import Match, Side, Tally, play_match
from elevator.bots.levels import DEFAULT_LEVEL
from elevator.cli.progress import with_progress
from elevator.cli.rule_options import AskedRules, with_house_rules
from elevator.rules.parsing import read_rules

_ENTRANT = "A level, or a command that speaks the bot protocol."


@with_house_rules
def arena(
    rules: AskedRules,
    challenger: Annotated[str, typer.Argument(help=f"Takes one seat. {_ENTRANT}")],
    opponent: Annotated[str, typer.Argument(help=f"Takes all the others. {_ENTRANT}")] = DEFAULT_LEVEL,
    players: Annotated[int, typer.Option(help="2 to 10.")] = 4,
    deals: Annotated[int, typer.Option(min=2, help="Each is played once from every seat.")] = 200,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same cards.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. By default, one a core.")] = None,
    timeout: Annotated[
        int, typer.Option(min=1, max=3600, help="Seconds that an outside bot has to answer.")
    ] = 30,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Play a duplicate match. Example: elevator arena "python my_bot.py" strong --deals 500"""
    seed = secrets.randbits(32) if seed is None else seed
    match = Match(challenger, opponent, read_rules(rules(), players), players, seed, timeout)
    tally = Tally()
    for deal in with_progress(play_match(match, deals, jobs or os.cpu_count() or 1), deals):
        tally.add(deal)
    sides = {
        "challenger": _Summary.of(challenger, tally.challenger),
        "opponent": _Summary.of(opponent, tally.opponent),
    }
    if as_json:
        result = {"edge": tally.edge, "error": tally.error, "deals": deals, "players": players, "seed": seed}
        print(json.dumps(result | {role: vars(side) for role, side in sides.items()}))
        return
    print(f"Edge of {challenger} over {opponent}: {tally.edge:+.2f} ± {tally.error:.2f} points a round")
    print(f"{deals} deals, {players} players, seed {seed}")
    for side in sides.values():
        print(
            f"{side.name}: {side.made:.1%} of bids made; "
            f"an unforced move takes {side.median_ms:.1f} ms (median), {side.p99_ms:.1f} ms (p99)"
        )


@dataclass(frozen=True)
class _Summary:
    name: str
    made: float
    median_ms: float
    p99_ms: float

    @classmethod
    def of(cls, name: str, side: Side) -> "_Summary":
        times = sorted(side.seconds) or [0.0]
        return cls(name, fmean(side.made), *(1000 * times[int(share * len(times))] for share in (0.5, 0.99)))
