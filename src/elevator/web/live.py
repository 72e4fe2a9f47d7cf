"""The WebSocket: commands in, and the latest view out."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from elevator.rules.errors import Refusal
from elevator.scorepad.view import view_of_pad
from elevator.tables.errors import Unavailable
from elevator.tables.keys import key_of
from elevator.tables.view import view_of
from elevator.web.client import translator
from elevator.web.messages import COMMAND, HELLO, PAD_COMMAND
from elevator.web.replies import presence_of
from elevator.web.services import services_of

HELLO_WITHIN = 30.0
HEARTBEAT_EVERY = 5.0
SILENT_FOR = 16.0

_POLICY_VIOLATION = 1008
_TRY_AGAIN_LATER = 1013

router = APIRouter()


@dataclass(frozen=True, slots=True)
class _Line:
    """What a socket needs of a table or a scorepad."""

    check_token: Callable[[], object]
    version: Callable[[], int]
    view: Callable[[], object]
    presence: Callable[[], object]
    send: Callable[[str | bytes], Awaitable[None]]


_Opener = Callable[[str | None, Callable[[], None]], AbstractAsyncContextManager[_Line]]


@router.websocket("/api/tables/{code}/live")
async def live_table(socket: WebSocket, code: str) -> None:
    await _live(socket, partial(_table_line, socket, code))


@router.websocket("/api/pads/{code}/live")
async def live_pad(socket: WebSocket, code: str) -> None:
    await _live(socket, partial(_pad_line, socket, code))


@asynccontextmanager
async def _table_line(
    socket: WebSocket, code: str, key: str | None, on_change: Callable[[], None]
) -> AsyncIterator[_Line]:
    hall = services_of(socket).hall
    room, translate = await hall.room(code), translator(socket)
    await room.arrive(key)
    with room.watched(key, on_change):
        yield _Line(
            check_token=lambda: room.seat_of(key),
            version=lambda: room.table.version,
            view=lambda: view_of(room.table, key, translate),
            presence=lambda: presence_of(room),
            send=lambda message: room.send(key, COMMAND.read(message)),
        )


@asynccontextmanager
async def _pad_line(
    socket: WebSocket, code: str, key: str | None, on_change: Callable[[], None]
) -> AsyncIterator[_Line]:
    desk = services_of(socket).desk
    pad, translate = await desk.pad(code), translator(socket)
    pad.watchers.add(on_change)
    try:
        yield _Line(
            check_token=lambda: pad.check(key),
            version=lambda: pad.state.version,
            view=lambda: view_of_pad(pad.state, key, translate),
            presence=lambda: None,
            send=lambda message: pad.send(key, PAD_COMMAND.read(message)),
        )
    finally:
        pad.watchers.remove(on_change)


async def _live(socket: WebSocket, open_line: _Opener) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _serve(socket, open_line)
        except TimeoutError:
            await socket.close(_POLICY_VIOLATION)
        except Refusal as refusal:
            await _refuse(socket, None, refusal)
            await socket.close(_TRY_AGAIN_LATER if isinstance(refusal, Unavailable) else _POLICY_VIOLATION)


async def _serve(socket: WebSocket, open_line: _Opener) -> None:
    hello = HELLO.read(await _receive(socket, HELLO_WITHIN))
    changed = asyncio.Event()
    async with open_line(key_of(hello.token) if hello.token else None, changed.set) as line:
        connection = _Connection(socket, line, changed, hello.presence)
        sides = [asyncio.create_task(connection.push()), asyncio.create_task(connection.listen())]
        try:
            await next(asyncio.as_completed(sides))
        finally:
            for side in sides:
                side.cancel()
            await asyncio.gather(*sides, return_exceptions=True)


class _Connection:
    """A client that asked for presence gets it as a heartbeat too, and must answer it.

    Phones drop their sockets without a word, and would otherwise seem present for good.
    """

    def __init__(self, socket: WebSocket, line: _Line, changed: asyncio.Event, presence: bool) -> None:
        self._socket = socket
        self._line = line
        self._changed = changed
        self._presence = presence

    async def push(self) -> None:
        """Sends only the latest view, so that a slow client has no backlog to hold."""
        sent = 0
        while True:
            self._changed.clear()
            self._line.check_token()  # Ends the connection once its token is revoked.
            if self._line.version() > sent:
                sent = self._line.version()
                await _send(self._socket, type="view", view=self._line.view())
            if self._presence:
                await _send(self._socket, type="presence", presence=self._line.presence())
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_EVERY if self._presence else None):
                    await self._changed.wait()

    async def listen(self) -> None:
        while True:
            message = await _receive(self._socket, SILENT_FOR if self._presence else None)
            fields = _loosely(message)
            if fields.get("type") == "here":
                continue
            sent_id = fields.get("id") if isinstance(fields.get("id"), str | int | float) else None
            try:
                await self._line.send(message)
            except Refusal as refusal:
                await _refuse(self._socket, sent_id, refusal)
            else:
                await _send(self._socket, type="ack", id=sent_id)


def _loosely(message: str | bytes) -> dict[str, object]:
    """Enough of a message to answer it by its id, even when it is not a valid command."""
    try:
        fields = orjson.loads(message)
    except orjson.JSONDecodeError:
        return {}
    return fields if isinstance(fields, dict) else {}


async def _receive(socket: WebSocket, seconds: float | None) -> str | bytes:
    async with asyncio.timeout(seconds):
        frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(frame["code"])
    return frame.get("text") or frame.get("bytes") or ""


async def _send(socket: WebSocket, **message: object) -> None:
    await socket.send_text(orjson.dumps(message).decode())


async def _refuse(socket: WebSocket, sent_id: object, refusal: Refusal) -> None:
    await _send(
        socket, type="refused", id=sent_id, code=refusal.code, message=refusal.text.say(translator(socket))
    )
