"""Tables of programs that play real games over WebSockets, and time each move until every seat has it."""

import asyncio
import gc
import time
from collections.abc import Coroutine, Sequence
from itertools import count
from random import Random
from typing import Any, TypeVar

import orjson
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from tests.server import Server, another_address

T = TypeVar("T")

_ids = count()


def run(work: Coroutine[Any, Any, T]) -> T:
    gc.disable()  # A pause here would be timed as the server's.
    return uvloop.run(work)


class Table:
    def __init__(self) -> None:
        self.sockets: list[ClientConnection] = []
        self.views: list[dict[str, Any]] = []
        self.gaps_before_bots: list[float] = []
        self._readers: list[asyncio.Task[None]] = []
        self._heard = asyncio.Event()
        self._rng = Random(next(_ids))

    async def open(
        self, nodes: Sequence[Server], people: int = 4, bots: str | None = None, rules: str = "classic"
    ) -> "Table":
        """Its seats go to the nodes in turn."""
        seats = await asyncio.to_thread(nodes[0].table, *"ABCD"[:people], rules=rules)
        for number, seat in enumerate(seats):
            url = f"ws://127.0.0.1:{nodes[number % len(nodes)].port}{seat.path}/live"
            socket = await connect(url, proxy=None, ping_interval=None, additional_headers=another_address())
            await socket.send(orjson.dumps({"token": seat.token}), text=True)
            self.sockets.append(socket)
            self.views.append(orjson.loads(await socket.recv())["view"])
            self._readers.append(asyncio.create_task(self._read(number)))
        for _ in range(4 - people):
            await self.send(0, type="add_bot", level=bots)
        return self

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))

    @property
    def finished(self) -> bool:
        return bool(self.views[0]["phase"] == "finished")

    async def send(self, seat: int, **command: object) -> float:
        """The seconds until every seat has seen it."""
        version, began = self.views[seat]["version"], time.perf_counter()
        await self.sockets[seat].send(orjson.dumps({"id": next(_ids), **command}), text=True)
        while any(view["version"] <= version for view in self.views):
            await self._next_view()
        return time.perf_counter() - began

    async def move(self) -> float:
        """A random legal one, by whoever is next to have one. A finished game gets a rematch."""
        while True:
            if self.finished:
                await self.send(0, type="start")
            for seat, view in enumerate(self.views):
                if bids := view["legal"]["bids"]:
                    return await self.send(seat, type="bid", turn=view["turn"], bid=self._rng.choice(bids))
                if plays := view["legal"]["plays"]:
                    return await self.send(seat, type="play", turn=view["turn"], card=self._rng.choice(plays))
            await self._next_view()

    async def _next_view(self) -> None:
        self._heard.clear()
        await self._heard.wait()
        for reader in self._readers:
            if reader.done():
                reader.result()
                raise ConnectionError("The server closed a socket.")

    async def _read(self, seat: int) -> None:
        heard_at = time.perf_counter()
        try:
            async for text in self.sockets[seat]:
                message = orjson.loads(text)
                if message["type"] == "refused":
                    raise RuntimeError(message["message"])
                if message["type"] == "view":
                    before, self.views[seat] = self.views[seat], message["view"]
                    if before["game"] and any(
                        before["seats"][each]["bot"] for each in before["game"]["to_move"]
                    ):
                        self.gaps_before_bots.append(time.perf_counter() - heard_at)
                    heard_at = time.perf_counter()
                    self._heard.set()
        finally:
            self._heard.set()


async def started_tables(
    nodes: Sequence[Server], number: int, people: int = 4, bots: str | None = None, rules: str = "classic"
) -> list[Table]:
    tables = [await Table().open(nodes, people, bots, rules) for _ in range(number)]
    for table in tables:
        await table.send(0, type="start")
    return tables
