from random import Random
from typing import Annotated

import typer

from elevator.bots.levels import LEVELS
from elevator.bots.players import bot_for
from elevator.cli.files import require_stdin


def bot(
    level: Annotated[str, typer.Argument(help=f"{', '.join(LEVELS)}.")],
    seed: Annotated[
        int | None, typer.Option(help="With a seed, a position always gets the same answer.")
    ] = None,
) -> None:
    """Answer each JSON position on stdin with a move. Example: elevator bot expert < positions.jsonl"""
    from elevator.bots.protocol import speak

    player = bot_for(level)
    require_stdin()
    speak(lambda view: player(view, Random(seed)))
