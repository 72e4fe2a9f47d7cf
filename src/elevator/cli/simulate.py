import re
import secrets
import sys
from contextlib import ExitStack
from typing import Annotated

import orjson
import typer

from elevator.bots.levels import DEFAULT_LEVEL
from elevator.bots.protocol import entrant
from elevator.bots.self_play import play_game
from elevator.cli.entrants import ENTRANT, USUAL_TIMEOUT, Timeout
from elevator.cli.progress import with_progress
from elevator.cli.rule_options import AskedRules, with_house_rules
from elevator.rules.errors import Malformed
from elevator.rules.parsing import read_rules
from elevator.rules.record import numbered_seats, record_of
from elevator.rules.text import Text

_BOT = f"One for every seat, or one for each with commas. {ENTRANT}"
_UP_TO_A_COMMA = re.compile(r"""(?:"[^"]*"|'[^']*'|[^,])+""")


@with_house_rules
def simulate(
    rules: AskedRules,
    players: Annotated[int, typer.Option(help="2 to 10.")] = 4,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    bot: Annotated[str, typer.Option(help=_BOT)] = DEFAULT_LEVEL,
    seed: Annotated[int | None, typer.Option(help="The same seed plays the same games.")] = None,
    timeout: Timeout = USUAL_TIMEOUT,
) -> None:
    """Let bots play, and print one game record a line. Example: elevator simulate --games 10"""
    chosen = read_rules(rules(), players)
    entrants, names = _by_seat(bot, players), numbered_seats(players)
    seed = secrets.randbits(64) if seed is None else seed
    with ExitStack() as running:
        bots = {name: running.enter_context(entrant(name, timeout)) for name in dict.fromkeys(entrants)}
        # The progress bar would be mixed up with the records if both went to the terminal.
        for number in with_progress(range(games), games, hidden=sys.stdout.isatty()):
            game = play_game(chosen, [bots[name] for name in entrants], f"{seed} {number}")
            print(orjson.dumps(record_of(game, names)).decode(), flush=True)


def _by_seat(typed: str, players: int) -> list[str]:
    """A comma inside a command's quotes belongs to the command."""
    names = [name.strip() for name in _UP_TO_A_COMMA.findall(typed)]
    if len(names) not in (1, players):
        text = Text(
            "--bot names {bots} bots for {players} players. Give one, or one for each seat.",
            bots=len(names),
            players=players,
        )
        raise Malformed("malformed", text)
    return names if len(names) == players else names * players
