import secrets
import sys
from typing import Annotated

import orjson
import typer

from elevator.bots.levels import DEFAULT_LEVEL, LEVELS, bot_for
from elevator.bots.self_play import play_game
from elevator.cli import rule_options as house
from elevator.cli.progress import with_progress
from elevator.rules.ladder import require_players
from elevator.rules.presets import DEFAULT_PRESET
from elevator.rules.record import record_of


def simulate(
    rules: house.RulesOption = DEFAULT_PRESET,
    players: Annotated[int, typer.Option(help="3 to 7.")] = 4,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    bot: Annotated[str, typer.Option(help=f"The level in every seat: {', '.join(LEVELS)}.")] = DEFAULT_LEVEL,
    seed: Annotated[int | None, typer.Option(help="The same seed plays the same games.")] = None,
    pack: house.Pack = None,
    ladder: house.Ladder = None,
    top: house.Top = None,
    trump: house.Trump = None,
    no_trump: house.NoTrump = None,
    hook: house.Hook = None,
    bidding: house.Bidding = None,
    forehead: house.Forehead = None,
    joker: house.Joker = None,
    sips: house.Sips = None,
) -> None:
    """Let bots play, and print one game record a line. Example: elevator simulate --games 10"""
    chosen = house.rules_from(
        rules,
        pack=pack,
        ladder=ladder,
        top=top,
        trump=trump,
        no_trump=no_trump,
        hook=hook,
        bidding=bidding,
        forehead=forehead,
        joker=joker,
        sips=sips,
    )
    require_players(players)
    bots = [bot_for(bot)] * players
    names = [f"Seat {seat}" for seat in range(players)]
    seed = secrets.randbits(64) if seed is None else seed
    # A bar among the records would garble both, so it shows only while they go elsewhere.
    for number in with_progress(range(games), games, hidden=sys.stdout.isatty()):
        game = play_game(chosen, bots, f"{seed} {number}")
        print(orjson.dumps(record_of(game, names)).decode(), flush=True)
