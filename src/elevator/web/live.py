"""The WebSocket: commands in, and the latest view out."""

import asyncio
from contextlib import suppress

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from elevator.rules.errors import Refusal
from elevator.tables.errors import Unavailable
from elevator.tables.hall import Hall
from elevator.tables.keys import key_of
from elevator.tables.room import Room
from elevator.tables.view import view_of
from elevator.web.client import translator
from elevator.web.messages import COMMAND, HELLO
from elevator.web.replies import presence_of

HELLO_WITHIN = 30.0
HEARTBEAT_EVERY = 5.0
SILENT_FOR = 16.0

_POLICY_VIOLATION = 1008
_TRY_AGAIN_LATER = 1013

router = APIRouter()


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _serve(socket, code)
        except TimeoutError:
            await socket.close(_POLICY_VIOLATION)
        except Refusal as refusal:
            await _refuse(socket, None, refusal)
            await socket.close(_TRY_AGAIN_LATER if isinstance(refusal, Unavailable) else _POLICY_VIOLATION)


async def _serve(socket: WebSocket, code: str) -> None:
    hall: Hall = socket.app.state.hall
    hello = HELLO.read(await _receive(socket, HELLO_WITHIN))
    key = key_of(hello.token) if hello.token else None
    room = await hall.room(code)
    await room.arrive(key)
    connection = _Connection(socket, room, key, hello.presence)
    with room.watched(key, connection.changed.set):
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

    def __init__(self, socket: WebSocket, room: Room, key: str | None, presence: bool) -> None:
        self.changed = asyncio.Event()
        self._socket = socket
        self._room = room
        self._key = key
        self._presence = presence

    async def push(self) -> None:
        """Sends only the latest view, so that a slow client has no backlog to hold."""
        sent = 0
        translate = translator(self._socket)
        while True:
            self.changed.clear()
            self._room.seat_of(self._key)  # Ends the connection once its token is revoked.
            table = self._room.table
            if table.version > sent:
                sent = table.version
                await _send(self._socket, type="view", view=view_of(table, self._key, translate))
            if self._presence:
                await _send(self._socket, type="presence", presence=presence_of(self._room))
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_EVERY if self._presence else None):
                    await self.changed.wait()

    async def listen(self) -> None:
        while True:
            message = await _receive(self._socket, SILENT_FOR if self._presence else None)
            fields = _loosely(message)
            if fields.get("type") == "here":
                continue
            sent_id = fields.get("id") if isinstance(fields.get("id"), str | int | float) else None
            try:
                await self._room.send(self._key, COMMAND.read(message))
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
