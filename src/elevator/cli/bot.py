from random import Random
from typing import Annotated

import typer

from elevator.bots.levels import LEVELS
from elevator.bots.players import bot_for
from elevator.bots.protocol import entrant, speak
from elevator.cli.entrants import ENTRANT, USUAL_TIMEOUT, Timeout
from elevator.cli.files import require_stdin
from elevator.library import Game
from elevator.rules.errors import Refusal
from elevator.rules.text import Text


def bot(
    player: Annotated[str, typer.Argument(help=f"{ENTRANT} A command needs a link.")],
    link: Annotated[str | None, typer.Argument(help="A table’s link, to take a seat there.")] = None,
    name: Annotated[str | None, typer.Option(help="With a link: its name at the table.")] = None,
    once: Annotated[bool, typer.Option("--once", help="With a link: stop after one game.")] = False,
    seed: Annotated[
        int | None, typer.Option(help="With a seed, a position always gets the same answer.")
    ] = None,
    timeout: Timeout = USUAL_TIMEOUT,
) -> None:
    """Answer JSON positions on stdin, or play at a table. Example: elevator bot expert < positions.jsonl"""
    if link is None:
        if "/" in player or " " in player:
            text = Text("To play at a table, give a level or a command, and then the table’s link.")
            raise Refusal("malformed", text)
        level = bot_for(player)
        require_stdin()
        return speak(lambda view: level(view, Random(seed)))

    import asyncio

    from elevator.store.database import data_folder
    from elevator.terminal.remote import RemoteClient
    from elevator.terminal.saved_seats import SavedSeats
    from elevator.terminal.seated_bot import SeatedBot

    client, name = RemoteClient(link), name or (f"{player.title()} bot" if player in LEVELS else "Guest bot")
    with entrant(player, timeout) as choose:
        choose(Game().view(), Random(seed))  # A program that cannot answer must not hold up a table.
        seated = SeatedBot(client, name, lambda view: choose(view, Random(seed)))
        return asyncio.run(seated.play(SavedSeats(data_folder()), once))
