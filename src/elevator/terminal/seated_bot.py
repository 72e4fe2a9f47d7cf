"""A bot in a seat at a server's table. To the table, it is one more guest."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress

import orjson

from elevator.bots.position import read_position
from elevator.eventlog.keys import new_token
from elevator.rules.errors import Refusal
from elevator.rules.moves import Move
from elevator.rules.text import Text
from elevator.rules.view import RoundView
from elevator.tables.game.commands import Bid, Play
from elevator.tables.view.fields import TableView
from elevator.terminal.client import Listener
from elevator.terminal.paint import printable
from elevator.terminal.remote import RemoteClient
from elevator.terminal.saved_seats import SavedSeats


class SeatedBot:
    def __init__(self, client: RemoteClient, name: str, choose: Callable[[RoundView], Move]) -> None:
        self._client = client
        self._name = name
        self._choose = choose
        self._views: asyncio.Queue[TableView] = asyncio.Queue()
        self._is_connected = True

    async def play(self, saved: SavedSeats, once: bool) -> None:
        """Unless `once`, it stays for every rematch."""
        await self._sit_down(saved)
        following = asyncio.create_task(self._follow())
        moving = asyncio.create_task(self._move(once))
        done, _ = await asyncio.wait([following, moving], return_when=asyncio.FIRST_COMPLETED)
        for task in (following, moving):
            task.cancel()
        done.pop().result()

    async def _follow(self) -> None:
        try:
            await self._client.follow(Listener(self._on_view, lambda _: None, self._on_lost))
        except Refusal as refusal:
            if refusal.code != "bad_token":
                raise
            raise Refusal("bad_token", Text("The bot no longer has a seat at this table.")) from refusal

    def _on_view(self, view: TableView) -> None:
        self._is_connected = True
        self._views.put_nowait(view)

    def _on_lost(self) -> None:
        if self._is_connected:
            _tell("The server does not answer. The bot keeps trying.")
        self._is_connected = False

    async def _sit_down(self, saved: SavedSeats) -> None:
        """It takes its own seat again if it has one. In a game that is on, it asks for a built-in bot's."""
        client = self._client
        view = await client.view()
        seat_name = f"{client.invitation} {self._name}"
        if client.token is None and (token := saved.recall(seat_name)):
            client.token = token
            try:
                await client.view()
            except Refusal as refusal:
                if refusal.code != "bad_token":
                    raise
                client.token = None
        if client.token is None and (view.game or view.full):
            bots = [seat for seat, each in enumerate(view.seats) if each.bot]
            if not bots:
                raise Refusal("no_seat", Text("This table has no free seat, and no bot’s seat to ask for."))
            await client.request_seat(bots[0], self._name)
            _tell("It has asked the host for a bot’s seat.")
        elif client.token is None:
            await client.join(self._name)
        saved.keep(seat_name, client.token or "")
        _tell(f"{self._name} is at {client.invitation}. Ctrl+C stops it.")

    async def _move(self, once: bool) -> None:
        answered, has_played = "", False
        while True:
            view = await self._views.get()
            if not self._views.empty():
                continue
            if (view.legal.bids or view.legal.plays) and view.turn != answered:
                answered, has_played = view.turn, True
                await self._answer(view)
            elif view.game and view.phase == "finished" and has_played:
                totals = zip(view.seats, view.game.totals, strict=True)
                print(printable(", ".join(f"{seat.name} {total}" for seat, total in totals)), flush=True)
                has_played = False
                if once:
                    return

    async def _answer(self, view: TableView) -> None:
        move = await asyncio.to_thread(self._choose, _seats_view(view))
        command = (
            Bid(new_token(), "bid", view.turn, move)
            if isinstance(move, int)
            else Play(new_token(), "play", view.turn, move)
        )
        with suppress(Refusal):  # The move is legal, so the table has gone on meanwhile, and will say how.
            await self._client.send(command)


def _seats_view(view: TableView) -> RoundView:
    assert view.game, "Only a game has moves."
    of_game = {
        name: getattr(view.game, name)
        for name in ("dealer", "cards", "trump", "seen", "totals", "ladder", "runs")
    }
    of_table = {
        name: getattr(view, name) for name in ("rules", "seat", "turned", "hand", "bids", "plays", "round")
    }
    return read_position(orjson.loads(orjson.dumps(of_game | of_table | {"players": len(view.seats)})))


def _tell(sentence: str) -> None:
    print(printable(sentence), file=sys.stderr, flush=True)
