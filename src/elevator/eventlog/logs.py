"""Creates the logs of one kind, and finds them by their codes."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from elevator.eventlog.changes import Kind
from elevator.eventlog.errors import Unavailable
from elevator.eventlog.interfaces import Conflict
from elevator.eventlog.keys import is_code, new_code
from elevator.eventlog.live_log import LiveLog
from elevator.eventlog.node import Node
from elevator.rules.text import Text

L = TypeVar("L", bound=LiveLog[Any, Any])

_DRAWS, _SHORT_DRAWS = 100, 3
_LATEST_KEPT = 64


class Logs(Generic[L]):
    """A log stays in memory while something else refers to it, or while it is among the latest found."""

    def __init__(self, kind: Kind[Any], node: Node, blank: Callable[[str], L]) -> None:
        self._kind = kind
        self._node = node
        self._blank = blank
        self._in_memory: WeakValueDictionary[str, L] = WeakValueDictionary()
        self._latest: deque[L] = deque(maxlen=_LATEST_KEPT)

    async def create(self, events: Sequence[object]) -> L:
        for draw in range(_DRAWS):
            code = new_code(self._kind.code_lengths[0 if draw < _SHORT_DRAWS else -1])
            with suppress(Conflict):  # The code is taken, so another is drawn.
                log = self._blank(code)
                await log.create(events)
                self._in_memory[code] = self._node.followers[code] = log
                return log
        raise Unavailable("unavailable", Text("This server has used up nearly all of its codes."))

    async def find(self, code: str) -> L | None:
        """The log with every change that any node has acknowledged."""
        code = code.upper()
        if not is_code(code):
            return None
        log = self._in_memory.get(code) or self._in_memory.setdefault(code, self._blank(code))
        await log.catch_up()
        if not log.version:
            return None
        self._node.followers[code] = log
        self._latest.append(log)
        return log
