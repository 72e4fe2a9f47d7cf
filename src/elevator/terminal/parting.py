"""What is printed once the screen has closed."""

import shlex
from pathlib import Path

from elevator.terminal.words import _


def seat_lost(seated: bool) -> str:
    if seated:
        return _("This device no longer holds its seat: it was removed, or another device has it.")
    return _("The host did not give you that seat.")


def seat_kept(seated: bool, invitation: str | None) -> str:
    command = f"elevator play {invitation}"
    if seated:
        return _("Your seat is kept. To come back: {command}", command=command)
    return _("Your request for a seat still waits. To come back: {command}", command=command)


def game_kept() -> str:
    return _("Your game is kept. To go on: {command}", command="elevator play")


def to_review(record: Path) -> str:
    command = f"elevator review {shlex.quote(str(record))}"
    return _("To see where the points went: {command}", command=command)
