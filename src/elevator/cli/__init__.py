"""The `elevator` command. Each subcommand imports what it needs only when it runs."""

import sys
from io import TextIOWrapper

import typer

from elevator.cli.arena import arena
from elevator.cli.backup import backup
from elevator.cli.bot import bot
from elevator.cli.paper import card, sheet
from elevator.cli.review import review
from elevator.cli.score import score
from elevator.cli.serve import serve
from elevator.cli.simulate import simulate
from elevator.rules.errors import Refusal

app = typer.Typer(
    help="Elevator, the trick-taking card game also known as Oh Hell or Rikiki.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, review, score, card, sheet, simulate, bot, arena, backup):
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # An old console cannot show every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except Refusal as refusal:
        print(f"elevator: {refusal}", file=sys.stderr)
        sys.exit(2)
