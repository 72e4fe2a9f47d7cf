"""The questions before somebody sits down at a server's table."""

import asyncio

from rich.console import Console
from rich.prompt import IntPrompt, Prompt

from elevator.rules.errors import Refusal
from elevator.rules.presets import MAX_PLAYERS
from elevator.tables.view import TableView
from elevator.terminal.keyring import Keyring
from elevator.terminal.paint import printable
from elevator.terminal.remote import RemoteLine

_console = Console(markup=False, emoji=False, highlight=False)


def enter(link: str, keyring: Keyring, name: str | None, watch: bool) -> RemoteLine:
    line = RemoteLine(link)
    table = line.invitation or ""
    if watch:
        line.token = None
    elif line.token is None:
        line.token = keyring.recall(table)
    try:
        view = asyncio.run(line.view())
    except Refusal as refusal:
        if refusal.code != "bad_token":
            raise
        _console.print("You hold no seat at this table now.")
        line.token = None
        view = asyncio.run(line.view())
    if line.token is None and not watch:
        _ask_for_a_seat(line, view, name)
    if line.token:
        keyring.keep(table, line.token)
    return line


def _ask_for_a_seat(line: RemoteLine, view: TableView, name: str | None) -> None:
    seat = None
    if view.game or len(view.seats) >= MAX_PLAYERS:
        _console.print(
            "This game has started." if view.game else "This table is full.", "You can:\n  0  watch"
        )
        for number, each in enumerate(view.seats, 1):
            wish = "take the bot {}’s seat" if each.bot else "ask for your seat back, if you are {}"
            _console.print(f"  {number}  {wish.format(printable(each.name))}")
        choices = [str(number) for number in range(len(view.seats) + 1)]
        seat = IntPrompt.ask("Which", choices=choices, show_choices=False, default=0) - 1
        if seat < 0:
            return None
        name = name if view.seats[seat].bot else ""
    while True:
        name = Prompt.ask("Your name") if name is None else name
        try:
            return asyncio.run(line.join(name) if seat is None else line.request_seat(seat, name))
        except Refusal as refusal:
            if refusal.code not in ("name_taken", "bad_name"):
                raise
            _console.print(str(refusal))
            name = None
