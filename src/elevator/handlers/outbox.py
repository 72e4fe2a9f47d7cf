"""The messages that wait to go out on one live connection."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

from elevator.rules.errors import Refusal

_MOST_WAITING = 64

Message = bytes | Callable[[], Awaitable[bytes]]
"""A message that may be slow to make is made only when its turn comes."""


class Outbox:
    """A slow client has no backlog: a new message replaces an unsent one with the same key."""

    def __init__(self, send: Callable[[str], Awaitable[None]]) -> None:
        self._send = send
        self._waiting: dict[Hashable, Message] = {}
        self._closed_by: Refusal | None = None
        self._loop = asyncio.get_running_loop()
        self._has_work: asyncio.Future[None] = self._loop.create_future()
        self._emptied = asyncio.Event()

    def put(self, message: Message, key: str | None = None) -> None:
        self._waiting[key or object()] = message
        self._wake()

    async def put_reply(self, message: bytes) -> None:
        """Waits while many are unsent, so that a client that reads no replies can send no more commands."""
        self.put(message)
        if len(self._waiting) > _MOST_WAITING:
            self._emptied.clear()
            await self._emptied.wait()

    def close(self, reason: Refusal) -> None:
        self._closed_by = reason
        self._wake()

    async def keep_sending(self) -> None:
        """Once it is closed and empty, this raises the reason."""
        while self._waiting or not self._closed_by:
            await self._has_work
            while self._waiting:
                message = self._waiting.pop(next(iter(self._waiting)))
                text = message if isinstance(message, bytes) else await message()
                await self._send(text.decode())
            self._has_work = self._loop.create_future()
            self._emptied.set()
        raise self._closed_by

    def _wake(self) -> None:
        if not self._has_work.done():
            self._has_work.set_result(None)
