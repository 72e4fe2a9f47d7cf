"""What the worker calls: requests, and live views in place of a WebSocket."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from gettext import GNUTranslations
from io import BytesIO
from typing import Literal, Protocol

from pydantic_core import to_json

from elevator.eventlog.errors import Unavailable
from elevator.eventlog.interfaces import SystemClock
from elevator.eventlog.node import Node
from elevator.history.archive import Archive
from elevator.offline.bots import BrowserBots
from elevator.offline.routes import File, Request, Services, answer
from elevator.offline.store import BrowserStore, Database
from elevator.offline.tabs import Tabs
from elevator.rules.errors import Reason, Refusal
from elevator.scorepad.service import ScorepadService
from elevator.tables.live_table import LiveTable
from elevator.tables.pace import DEFAULT_PACE
from elevator.tables.service import TableService

_HEARTBEAT_EVERY = 5.0

Reply = tuple[Literal["json", "refusal", "file"], bytes, str]
"""Its kind, its content, and a file's name."""


class Worker(Database, Protocol):
    """What `client/offline_worker` does for the services."""

    async def install(self, archive: str) -> bool: ...

    def broadcast(self, message: str) -> None: ...

    def push(self, socket: int, message: str) -> None: ...

    def report(self, problem: str) -> None: ...


class App:
    def __init__(self, worker: Worker, catalogue: bytes) -> None:
        """`catalogue` is the .mo file of the page's language."""
        translate = GNUTranslations(BytesIO(catalogue)).gettext
        store = BrowserStore(
            worker, lambda problem: worker.report(problem.translate(translate) if problem else "")
        )
        self.tabs = Tabs(worker.broadcast)
        self.node = node = Node(store, SystemClock(), self.tabs)
        tables = TableService(node, BrowserBots(worker.install), DEFAULT_PACE)
        self._services = Services(tables, ScorepadService(node), Archive(node), worker.install, translate)
        self._worker = worker
        self._followed: dict[int, asyncio.Task[None]] = {}
        node.open()
        tables.open()
        node.tasks.start(self._check_storage())

    async def request(self, address: str, body: bytes, token: str) -> Reply:
        try:
            reply = await answer(Request(self._services, address, bytes(body), token))
        except Refusal as refusal:
            return "refusal", to_json(Reason.of(refusal, self._services.translate)), ""
        return (
            ("file", reply.content, reply.name) if isinstance(reply, File) else ("json", to_json(reply), "")
        )

    def follow(self, socket: int, path: str, token: str) -> None:
        """Pushes what a server's WebSocket would, until `unfollow`."""
        request = Request(self._services, path, b"", token)
        following = self._follow(
            request, lambda message: self._worker.push(socket, to_json(message).decode())
        )
        self._followed[socket] = asyncio.ensure_future(following)

    def unfollow(self, socket: int) -> None:
        self._followed.pop(socket).cancel()

    async def _check_storage(self) -> None:
        with suppress(Unavailable):  # The store has reported it.
            await self.node.check()

    async def _follow(self, request: Request, push: Callable[[object], None]) -> None:
        kind, _, code = request.path.partition("/")
        changed, version = asyncio.Event(), 0
        try:
            log = await (request.table(code) if kind == "tables" else request.pad(code))
            with log.watched(request.key, changed.set):
                while True:
                    changed.clear()
                    log.check(request.key)
                    if log.version > version:
                        version = log.version
                        push({"type": "view", "view": request.view_of(log)})
                    presence = None
                    if isinstance(log, LiveTable):
                        log.take_charge()  # The tab that made the last move may have been closed.
                        presence = log.presence(request.translate)
                    push({"type": "presence", "presence": presence})
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), _HEARTBEAT_EVERY)
        except Refusal as refusal:
            push({"type": "refused", "id": None, **vars(Reason.of(refusal, request.translate))})
