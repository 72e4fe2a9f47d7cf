import json
import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Annotated

import orjson
import typer

from elevator.bots.arena import Match, Side, Tally, play_match
from elevator.bots.levels import DEFAULT_LEVEL
from elevator.cli.entrants import ENTRANT, USUAL_TIMEOUT, Timeout
from elevator.cli.files import write_file
from elevator.cli.progress import with_progress
from elevator.cli.rule_options import AskedRules, with_house_rules
from elevator.rules.errors import Refusal
from elevator.rules.parsing import read_rules
from elevator.rules.text import Text


@with_house_rules
def arena(
    rules: AskedRules,
    challenger: Annotated[str, typer.Argument(help=f"Takes one seat. {ENTRANT}")],
    opponent: Annotated[str, typer.Argument(help=f"Takes all the others. {ENTRANT}")] = DEFAULT_LEVEL,
    players: Annotated[int, typer.Option(help="2 to 10.")] = 4,
    deals: Annotated[int, typer.Option(min=2, help="Each is played once from every seat.")] = 200,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same cards.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. By default, one a core.")] = None,
    timeout: Timeout = USUAL_TIMEOUT,
    save: Annotated[Path | None, typer.Option(help="A folder for every round, as a game record.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Play a duplicate match. Example: elevator arena "python my_bot.py" strong --deals 500"""
    seed = secrets.randbits(32) if seed is None else seed
    match = Match(challenger, opponent, read_rules(rules(), players), players, seed, timeout)
    tally = Tally()
    if save:
        _require_no_games_in(save)
    for number, deal in enumerate(
        with_progress(play_match(match, deals, jobs or os.cpu_count() or 1), deals), 1
    ):
        tally.add(deal)
        if save:
            for seat, record in enumerate(deal.records):
                write_file(save / f"deal-{number:0{len(str(deals))}}-seat-{seat}.json", orjson.dumps(record))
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


def _require_no_games_in(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("deal-*-seat-*.json")):
        raise Refusal(
            "cannot_write", Text("{path} has another match’s games. Choose a new folder.", path=folder)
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
