"""100 tables of one person and three `expert` bots, at the usual pace: how late they move, and who moves."""

import asyncio
import tempfile
import time
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.server.crowd import Table, run, started_tables
from benchmarks.server.gauges import megabytes, percentile
from elevator.tables.pace import DEFAULT_PACE
from tests.postgres import free_port
from tests.server import Server

TABLES, SECONDS = 100, 150


async def measure(server: Server) -> list[float]:
    """The person answers at once, which keeps the bots at their busiest."""

    async def play(table: Table) -> None:
        while time.monotonic() < until:
            await table.move()

    tables = await started_tables([server], TABLES, people=1, bots="expert")
    until = time.monotonic() + SECONDS
    await asyncio.gather(*map(play, tables))
    return [gap for table in tables for gap in table.gaps_before_bots]


if __name__ == "__main__":
    port = free_port()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--metrics-port", str(port), pace=DEFAULT_PACE) as server,
    ):
        gaps = run(measure(server))
        families = text_string_to_metric_families(httpx.get(f"http://127.0.0.1:{port}", trust_env=False).text)
        samples = [
            each for family in families for each in family.samples if each.name == "elevator_bot_moves_total"
        ]
        print(f"{len(gaps):,} moves by bots: p99 {percentile(gaps, 0.99):.2f} s, latest {max(gaps):.2f} s")
        total = sum(each.value for each in samples)
        print("Made by:", ", ".join(f"{each.labels['by']} {each.value / total:.1%}" for each in samples))
        print(f"The server and its warm worker hold {megabytes(server.process.pid):.0f} MB")
