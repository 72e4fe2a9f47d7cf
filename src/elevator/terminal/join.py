"""The questions before somebody sits down at a server's table."""

import asyncio

from rich.console import Console
from rich.prompt import IntPrompt, Prompt

from elevator.rules.errors import Refusal
from elevator.tables.view import TableView
from elevator.terminal.paint import printable
from elevator.terminal.remote import RemoteClient
from elevator.terminal.saved_seats import SavedSeats

_console = Console(markup=False, emoji=False, highlight=False)


def join(link: str, saved: SavedSeats, name: str | None, watch: bool) -> RemoteClient:
    client = RemoteClient(link)
    table = client.invitation or ""
    if watch:
        client.token = None
    elif client.token is None:
        client.token = saved.recall(table)
    try:
        view = asyncio.run(client.view())
    except Refusal as refusal:
        if refusal.code != "bad_token":
            raise
        _console.print("You hold no seat at this table now.")
        client.token = None
        view = asyncio.run(client.view())
    if client.token is None and not watch:
        _ask_for_a_seat(client, view, name)
    elif client.token and client.moves_the_seat:
        asyncio.run(client.replace_token())
    if client.token:
        saved.keep(table, client.token)
    return client


def _ask_for_a_seat(client: RemoteClient, view: TableView, name: str | None) -> None:
    seat = None
    if view.game or view.full:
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
            return asyncio.run(client.join(name) if seat is None else client.request_seat(seat, name))
        except Refusal as refusal:
            if refusal.code not in ("name_taken", "bad_name"):
                raise
            _console.print(str(refusal))
            name = None
