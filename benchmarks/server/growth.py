"""What it costs to open each kind of log, at a tenth of its greatest length and at all of it."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.server import long_logs as logs
from elevator.eventlog.changes import Kind
from elevator.history.group import GROUP
from elevator.scorepad.events import SCOREPAD
from elevator.tables.events import TABLE
from tests.server import Seat, Server

TURNS = 7
KINDS: dict[str, tuple[Kind[Any], str, Callable[[int], logs.Log], int]] = {
    "a table of rematches": (TABLE, "tables", logs.table_log, 50_000),
    "a table of reactions": (TABLE, "tables", logs.reactions_log, 50_000),
    "a scorepad": (SCOREPAD, "pads", logs.pad_log, 10_000),
    "a group": (GROUP, "groups", logs.group_log, 10_000),
}


def seconds_to_open(server: Server, route: str, code: str) -> float:
    began = time.perf_counter()
    Seat(server, code, logs.TOKEN if route == "groups" else None, route).get().raise_for_status()
    return time.perf_counter() - began


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for name, (kind, route, log, most) in KINDS.items():
            # Each copy is opened once, so that none is in memory.
            copies = [logs.stored(server.db, kind, log(length), TURNS) for length in (most // 10, most)]
            turns = [
                [seconds_to_open(server, route, code) for code in pair] for pair in zip(*copies, strict=True)
            ]
            short, long = map(median, zip(*turns, strict=True))
            print(
                f"{name}: {1e3 * short:.0f} ms, and {1e3 * long:.0f} ms at {most:,}: {long / short:.1f} times"
            )
