import secrets
import sys
from typing import Annotated

import orjson
import typer

from elevator.bots.levels import DEFAULT_LEVEL, LEVELS
from elevator.bots.players import Bot, bot_for
from elevator.bots.self_play import play_game
from elevator.cli.progress import with_progress
from elevator.cli.rule_options import AskedRules, with_house_rules
from elevator.rules.errors import Malformed
from elevator.rules.parsing import read_rules
from elevator.rules.record import numbered_seats, record_of
from elevator.rules.text import Text

_BOT = f"One level for every seat, or one for each with commas: {', '.join(LEVELS)}."


@with_house_rules
def simulate(
    rules: AskedRules,
    players: Annotated[int, typer.Option(help="2 to 10.")] = 4,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    bot: Annotated[str, typer.Option(help=_BOT)] = DEFAULT_LEVEL,
    seed: Annotated[int | None, typer.Option(help="The same seed plays the same games.")] = None,
) -> None:
    """Let bots play, and print one game record a line. Example: elevator simulate --games 10"""
    chosen = read_rules(rules(), players)
    bots = _bots(bot, players)
    names = numbered_seats(players)
    seed = secrets.randbits(64) if seed is None else seed
    # The progress bar would be mixed up with the records if both went to the terminal.
    for number in with_progress(range(games), games, hidden=sys.stdout.isatty()):
        game = play_game(chosen, bots, f"{seed} {number}")
        print(orjson.dumps(record_of(game, names)).decode(), flush=True)


def _bots(levels: str, players: int) -> list[Bot]:
    bots = [bot_for(level.strip()) for level in levels.split(",")]
    if len(bots) not in (1, players):
        text = Text(
            "--bot names {levels} levels for {players} players. Give one level, or one for each seat.",
            levels=len(bots),
            players=players,
        )
        raise Malformed("malformed", text)
    return bots if len(bots) == players else bots * players
