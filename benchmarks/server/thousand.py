"""Many tables of four, each moving every two seconds: the time from a move to all its seats, and memory."""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from random import Random

from benchmarks.server.crowd import Table, run, started_tables
from benchmarks.server.gauges import cpu_seconds, megabytes, percentile
from tests.postgres import Postgres
from tests.server import Server

MOVE_EVERY = 2.0
HEAD_START = 44
"""Less than a long round's moves, so that the tables do not all deal in the same second."""


async def measure(nodes: Sequence[Server], number: int, minutes: int) -> None:
    async def play(table: Table, due: float) -> None:
        while due < began + 60 * minutes:
            await asyncio.sleep(due - time.monotonic())
            seconds.append(await table.move())
            due += MOVE_EVERY

    def each_node(gauge: Callable[[int], float]) -> list[float]:
        return [gauge(node.process.pid) for node in nodes]

    tables, rng = await started_tables(nodes, number), Random(1)
    for ahead in range(1, HEAD_START):
        await asyncio.gather(*(table.move() for n, table in enumerate(tables) if n % HEAD_START >= ahead))
    seconds: list[float] = []
    began, cpu_before = time.monotonic(), each_node(cpu_seconds)
    playing = asyncio.gather(*(play(table, began + MOVE_EVERY * rng.random()) for table in tables))
    for minute in range(1, minutes + 1):
        await asyncio.sleep(began + 60 * minute - time.monotonic())
        print(f"minute {minute}:", *(f"{each:.0f} MB" for each in each_node(megabytes)), flush=True)
    await playing
    p50, p99, worst = (1000 * percentile(seconds, share) for share in (0.5, 0.99, 1))
    print(f"{len(seconds):,} moves: p50 {p50:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms")
    busy = (after - before for before, after in zip(cpu_before, each_node(cpu_seconds), strict=True))
    print("Share of a core:", *(f"{each / 60 / minutes:.0%}" for each in busy))


def main(tables: int, minutes: int, postgres: bool) -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        db = running.enter_context(Postgres()).new_database() if postgres else None
        nodes = [
            running.enter_context(Server(Path(folder, name), db=db)) for name in ("ab" if postgres else "a")
        ]
        run(measure(nodes, tables, minutes))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--minutes", type=int, default=10)
    parser.add_argument(
        "--postgres", action="store_true", help="two nodes, with two seats of each table on each"
    )
    main(**vars(parser.parse_args()))
