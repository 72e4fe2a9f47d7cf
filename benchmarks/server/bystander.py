"""A bystander's moves while one heavy request runs again and again at its limit, against its quiet moves."""

import asyncio
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from io import BytesIO
from itertools import count, cycle, islice
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import httpx
from openpyxl import Workbook

from benchmarks.server import long_logs as logs
from benchmarks.server.crowd import Table, run, started_tables
from benchmarks.server.gauges import percentile
from elevator.history.group import GROUP
from elevator.scorepad.events import SCOREPAD
from elevator.tables.events import TABLE
from tests.server import Server, another_address

TURNS, SECONDS_A_TURN = 3, 2.5
MOVE_EVERY = 0.01


@dataclass(frozen=True)
class Request:
    path: str
    body: bytes | None = None
    token: str | None = None


def workbook(rows: int, far_tabs: int = 0) -> bytes:
    book, saved = Workbook(), BytesIO()
    book.worksheets[0].append(["cards", *(f"{name} {count}" for name in "ABCD" for count in ("bid", "took"))])
    for _ in range(rows):
        book.worksheets[0].append([1, 1, 1, 1, 0, 0, 0, 0, 0])
    for _ in range(far_tabs):
        book.create_sheet().cell(2**20, 1, "x")
    book.save(saved)
    return saved.getvalue()


def heavy_requests(db: str) -> dict[str, Callable[[], Iterator[Request]]]:
    """Logs come in many copies, so that most requests find theirs not in memory."""

    def gets(path: str, codes: list[str], token: str | None = None) -> Iterator[Request]:
        return cycle(Request(path.format(code), token=token) for code in codes)

    def longest_game(route: str) -> Iterator[Request]:
        game = logs.table_log(1 + 200 * 57, {"ladder": [13] * 200})
        return gets(f"/api/tables/{{}}/{route}", logs.stored(db, TABLE, game))

    def lists(route: str) -> Iterator[Request]:
        games = logs.table_log(1 + 19 + 4 * 119)
        return cycle([Request(f"/api/{route}?code=" + "&code=".join(logs.stored(db, TABLE, games, 500)))])

    def adjustments() -> Iterator[Request]:
        (code,) = logs.stored(db, SCOREPAD, logs.pad_log(9_000))
        command = b'{"id": %d, "type": "adjust", "player": 0, "points": 1}'
        return (Request(f"/api/pads/{code}/commands", command % n, logs.TOKEN) for n in count())

    return {
        "open a table of 50,000 changes": lambda: gets(
            "/api/tables/{}", logs.stored(db, TABLE, logs.reactions_log(50_000), 6)
        ),
        "open a scorepad of 10,000": lambda: gets(
            "/api/pads/{}", logs.stored(db, SCOREPAD, logs.pad_log(10_000), 20)
        ),
        "write on such a scorepad": adjustments,
        "open a group of 10,000": lambda: gets(
            "/api/groups/{}", logs.stored(db, GROUP, logs.group_log(10_000), 20), logs.TOKEN
        ),
        "list 500 games": lambda: lists("games"),
        "export 500 games": lambda: lists("games.zip"),
        "replay a game of 200 rounds": lambda: longest_game("games/1"),
        "its sheet as a PDF": lambda: longest_game("sheet.pdf"),
        "its sheet as a workbook": lambda: longest_game("sheet.xlsx"),
        "import 200 rounds": lambda: cycle([Request("/api/pads/imports", workbook(200))]),
        "import 5,000 rows": lambda: cycle([Request("/api/pads/imports", workbook(4_999))]),
        "import 40 tabs with a far cell": lambda: cycle([Request("/api/pads/imports", workbook(1, 40))]),
    }


def send(http: httpx.Client, request: Request) -> int:
    headers = another_address() | ({"Authorization": f"Bearer {request.token}"} if request.token else {})
    method = "GET" if request.body is None else "POST"
    return http.request(method, request.path, content=request.body, headers=headers).status_code


def keep_sending(url: str, requests: list[Request]) -> list[int]:
    """It runs in a process of its own, so that it does not slow the bystander's client."""
    until = time.monotonic() + SECONDS_A_TURN
    with closing(httpx.Client(base_url=url, trust_env=False, timeout=120)) as http:
        return [send(http, request) for request in requests if time.monotonic() < until]


async def moves_until(table: Table, done: asyncio.Future[Any]) -> list[float]:
    seconds = []
    while not done.done():
        seconds.append(await table.move())
        await asyncio.sleep(MOVE_EVERY)
    return seconds


async def measure(server: Server, name: str, requests: Iterator[Request], pool: ProcessPoolExecutor) -> None:
    (table,) = await started_tables([server], 1)
    quiet, busy, statuses = [], [], set()
    await asyncio.wrap_future(pool.submit(keep_sending, server.url, []))  # Starting it is not measured.
    for _ in range(TURNS):
        quiet += await moves_until(table, asyncio.ensure_future(asyncio.sleep(SECONDS_A_TURN)))
        some = list(islice(requests, 2000))
        sending = asyncio.wrap_future(pool.submit(keep_sending, server.url, some))
        busy += await moves_until(table, sending)
        statuses |= set(sending.result())
    await table.close()
    before, during = (1000 * percentile(each, 0.99) for each in (quiet, busy))
    print(f"{name}: p99 {during:.1f} ms against {before:.1f} ms, {during / before:.1f} times, {statuses}")


def main(words: str) -> None:
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        server = Server(Path(folder))
        for name, prepare in heavy_requests(server.db).items():
            if words in name:
                requests = prepare()
                with server:
                    run(measure(server, name, requests, pool))


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]))
