"""A bystander's moves while 50 people's games are reviewed in the background, against its quiet moves."""

import asyncio
import sqlite3
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path

import httpx

from benchmarks.server import long_logs as logs
from benchmarks.server.bystander import moves_until
from benchmarks.server.crowd import run, started_tables
from benchmarks.server.gauges import percentile
from elevator.tables.events import TABLE
from tests.server import Server, another_address

PEOPLE, GAMES_EACH = 50, 3
TURNS, QUIET_SECONDS, BUSY_SECONDS = 3, 10, 30
ASK_EVERY = 3
CHANGES_A_GAME = 1 + 19 + 4 * 119


def follow_progress(url: str, people: list[list[str]]) -> None:
    """Everybody keeps their progress page open. It runs in a process of its own."""
    addresses, until = [another_address() for _ in people], time.monotonic() + BUSY_SECONDS
    with closing(httpx.Client(base_url=url, trust_env=False, timeout=120)) as http:
        while people and time.monotonic() < until:
            for codes, address in zip(people, addresses, strict=True):
                games = [{"code": code, "game": 1, "seat": 0} for code in codes]
                http.post("/api/progress", json={"games": games}, headers=address).raise_for_status()
                time.sleep(ASK_EVERY / PEOPLE)


async def turn(
    server: Server, people: list[list[str]], pool: ProcessPoolExecutor
) -> tuple[list[float], list[float]]:
    (table,) = await started_tables([server], 1)
    await asyncio.wrap_future(pool.submit(follow_progress, server.url, []))  # Starting it is not measured.
    quiet = await moves_until(table, asyncio.ensure_future(asyncio.sleep(QUIET_SECONDS)))
    following = asyncio.wrap_future(pool.submit(follow_progress, server.url, people))
    busy = await moves_until(table, following)
    following.result()
    await table.close()
    return quiet, busy


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        server, game, turns = Server(Path(folder)), logs.table_log(CHANGES_A_GAME), []
        people = [logs.stored(server.db, TABLE, game, GAMES_EACH) for _ in range(PEOPLE)]
        for _ in range(TURNS):
            with server:  # A new start empties the backlog, so that the quiet moves are quiet.
                turns.append(run(turn(server, people, pool)))
        with closing(sqlite3.connect(Path(folder, "elevator.db"))) as database:
            ((rounds,),) = database.execute("SELECT count(*) FROM reviews")
    quiet, busy = (
        1000 * percentile([move for each in turns for move in each[part]], 0.99) for part in (0, 1)
    )
    print(
        f"p99 {busy:.1f} ms against {quiet:.1f} ms, {busy / quiet:.1f} times. {rounds} rounds were reviewed."
    )


if __name__ == "__main__":
    main()
