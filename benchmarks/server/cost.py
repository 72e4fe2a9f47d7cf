"""Moves for a second of the server's CPU: ours durable on SQLite, and boardgame.io's in memory.

Both play whole games of `classic` at 100 tables of four, as fast as they can, after five to warm up.
"""

import asyncio
import os
import subprocess
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from typing import Any

import httpx
import orjson
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.server.crowd import run, started_tables
from benchmarks.server.gauges import cpu_seconds
from tests.postgres import free_port
from tests.server import Server

TABLES, TABLES_TO_WARM_UP = 100, 5
TURNS = 28
MOVES_A_GAME = 4 * (19 + 100)
PEER = Path(__file__).with_name("peer")

Move = Callable[[], Awaitable[object]]


class PeerTable:
    """It speaks socket.io's frames itself, so that the same kind of client drives both servers."""

    def __init__(self) -> None:
        self._seats: list[tuple[ClientConnection, str]] = []
        self._states: list[Any] = []
        self._rng = Random(0)

    async def open(self, port: int) -> Move:
        url = f"http://127.0.0.1:{port}/games/elevator"
        async with httpx.AsyncClient(base_url=url, trust_env=False) as lobby:
            self._match = (await lobby.post("/create", json={"numPlayers": 4})).json()["matchID"]
            for seat in "0123":
                player = {"playerID": seat, "playerName": seat}
                joined = (await lobby.post(f"/{self._match}/join", json=player)).json()
                socket = await connect(
                    f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket", proxy=None
                )
                await socket.recv()
                await socket.send("40/elevator,")
                await socket.recv()
                self._seats.append((socket, joined["playerCredentials"]))
                await self._emit(socket, "sync", self._match, seat, joined["playerCredentials"], 4)
                self._states.append((await self._next(socket, "sync"))["state"])
        return self._move

    async def _move(self) -> None:
        seat = self._states[0]["ctx"]["currentPlayer"]
        (socket, credentials), state = self._seats[int(seat)], self._states[int(seat)]
        move = {"type": "move", "args": [self._rng.choice(state["G"]["legal"])]}
        action = {"type": "MAKE_MOVE", "payload": move | {"playerID": seat, "credentials": credentials}}
        await self._emit(socket, "update", action, state["_stateID"], self._match, seat)
        self._states = [await self._next(each, "update") for each, _ in self._seats]

    async def _emit(self, socket: ClientConnection, *event: object) -> None:
        await socket.send(b"42/elevator," + orjson.dumps(event), text=True)

    async def _next(self, socket: ClientConnection, event: str) -> Any:  # noqa: ANN401
        while not (frame := await socket.recv(decode=False)).startswith(f'42/elevator,["{event}"'.encode()):
            if frame == b"2":
                await socket.send("3")
        return orjson.loads(frame.partition(b",")[2])[2]


async def play(tables: list[Move], moves: int) -> None:
    async def at_one(move: Move) -> None:
        for _ in range(moves):
            await move()

    await asyncio.gather(*map(at_one, tables))


async def compare(server: Server, peer_pid: int, peer_port: int) -> list[float]:
    for number in (TABLES_TO_WARM_UP, TABLES):
        ours: list[Move] = [table.move for table in await started_tables([server], number)]
        theirs = [await PeerTable().open(peer_port) for _ in range(number)]
        before = [cpu_seconds(server.process.pid), cpu_seconds(peer_pid)]
        for _ in range(TURNS):  # Short turns, so that both meet the same spells of a busy machine.
            for tables in (ours, theirs):
                await play(tables, MOVES_A_GAME // TURNS)
    after = [cpu_seconds(server.process.pid), cpu_seconds(peer_pid)]
    return [TABLES * MOVES_A_GAME / (end - start) for start, end in zip(before, after, strict=True)]


def main() -> None:
    subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-package-lock"], cwd=PEER, check=True)
    port, production = free_port(), os.environ | {"NODE_ENV": "production"}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        subprocess.Popen(
            ["node", PEER / "server.js", str(port)], stdout=subprocess.PIPE, env=production
        ) as peer,
    ):
        try:
            next(iter(peer.stdout or ()))
            ours, theirs = run(compare(server, peer.pid, port))
        finally:
            peer.kill()
    print(f"Elevator {ours:,.0f}, boardgame.io {theirs:,.0f} moves a CPU-second: {ours / theirs:.2f} times")


if __name__ == "__main__":
    main()
