"""What the commands that seat bots have in common."""

from typing import Annotated

import typer

from elevator.bots.levels import LEVELS

ENTRANT = f"A level ({', '.join(LEVELS)}), or a command that speaks the bot protocol."
USUAL_TIMEOUT = 30

Timeout = Annotated[int, typer.Option(min=1, max=3600, help="Seconds that an outside bot has to answer.")]
