"""The `Store`, on the browser's IndexedDB. Tabs share it as nodes share a server's database."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Protocol

from elevator.eventlog.changes import Change, Deleted, E, Kind
from elevator.eventlog.errors import Unavailable
from elevator.eventlog.interfaces import LAST_VERSION, UNSCHEDULED, Conflict, Part, Schedule, Sent
from elevator.rules.text import Text
from elevator.store.codec import Decoded, checkpoint_in, encoded

_FAILURES = {
    "full": Text("This device’s storage is full, so nothing more can be saved. Free some space to go on."),
    "refused": Text(
        "This browser does not let Elevator store games. Allow site data, or leave private mode."
    ),
}


class Database(Protocol):
    async def call(self, method: str, arguments: str) -> str:
        """Calls a method of `client/offline_worker/database.ts`. Gives its `result` or `failure`, in JSON."""


class BrowserStore:
    def __init__(self, database: Database, report: Callable[[Text | None], None]) -> None:
        """A bot's move has nobody to refuse, so `report` is told why storing fails, and when it works."""
        self._database = database
        self._report = report

    async def append(
        self,
        kind: Kind[E],
        code: str,
        change: Change[E],
        sent: Sent | None = None,
        schedule: Schedule = UNSCHEDULED,
    ) -> None:
        row = {
            "code": code,
            "version": change.version,
            "at": change.at,
            "events": encoded(kind, change),
            "command": sent and sent.id,
            "content": sent and sent.content,
        }
        await self._call("append", kind.name, row, checkpoint_in(change), Deleted() in change.events)
        self._report(None)

    async def changes(self, kind: Kind[E], code: str, after_version: int) -> Sequence[Change[E]]:
        return await self.between(kind, code, after_version + 1, LAST_VERSION)

    async def sizes(self, kind: Kind[E], code: str, part: Part) -> Mapping[int, int]:
        first, last = 1, LAST_VERSION
        if part != "whole":
            checkpoints = [pair for log in await self._call("logs", [code]) for pair in log["checkpoints"]]
            wanted = LAST_VERSION if part == "latest" else part
            first = max((version for each, version in checkpoints if each <= wanted), default=first)
            last = min((version - 1 for each, version in checkpoints if each > wanted), default=last)
        return dict(await self._call("sizes", kind.name, code, first, last))

    async def between(self, kind: Kind[E], code: str, first: int, last: int) -> Sequence[Change[E]]:
        rows = await self._call("changes", kind.name, code, first, last)
        return Decoded(kind, [(row["version"], row["at"], row["events"]) for row in rows])

    async def changes_at(self, kind: Kind[E], code: str, versions: Collection[int]) -> Sequence[Change[E]]:
        return [change for each in versions for change in await self.between(kind, code, each, each)]

    async def sent(self, code: str, command: str) -> Sent | None:
        row = await self._call("sent", code, command)
        return Sent(command, row["content"]) if row else None

    async def versions(self, codes: Collection[str]) -> Mapping[str, int]:
        return {log["code"]: log["version"] for log in await self._call("logs", list(codes))}

    async def kinds(self, codes: Collection[str]) -> Mapping[str, str]:
        return {log["code"]: log["kind"] for log in await self._call("logs", list(codes))}

    async def claim_due(self, before: float, until: float) -> Sequence[str]:
        """A table need not move while no tab shows it, and each tab that does moves it."""
        return ()

    async def _call(self, method: str, *arguments: object) -> Any:  # noqa: ANN401
        reply = json.loads(await self._database.call(method, json.dumps(arguments)))
        match reply.get("failure"):
            case None:
                return reply.get("result")
            case "conflict":
                raise Conflict
            case failure:
                self._report(_FAILURES[failure])
                raise Unavailable("unavailable", _FAILURES[failure])
