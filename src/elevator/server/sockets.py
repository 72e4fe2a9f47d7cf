"""The WebSocket: commands in, and the latest view out."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import orjson
from fastapi import WebSocket, WebSocketDisconnect
from starlette.types import Receive, Scope, Send

from elevator import metrics
from elevator.api.finding import find_pad, find_room
from elevator.api.limits import address_of, limits_of
from elevator.api.messages import COMMAND, HELLO, PAD_COMMAND
from elevator.api.requests import translator
from elevator.rules.errors import Refusal
from elevator.server import connections
from elevator.tables.errors import TooMany, Unavailable
from elevator.tables.journal import Journal
from elevator.tables.keys import key_if_any

HELLO_WITHIN = 30.0
HEARTBEAT_EVERY = 5.0
SILENT_FOR = 16.0
_REST_AFTER_EXCESS = 0.002

_PATH = re.compile("/api/(?P<kind>tables|pads)/(?P<code>[^/]+)/live")
_POLICY_VIOLATION = 1008
_TRY_AGAIN_LATER = 1013


@dataclass(frozen=True, slots=True)
class _Line:
    """What a socket needs of a table or a scorepad."""

    journal: Journal[Any, Any]
    check_token: Callable[[], object]
    view: Callable[[], bytes]
    presence: Callable[[], object]
    send: Callable[[str | bytes], Awaitable[None]]


async def _table_line(socket: WebSocket, code: str, key: str | None) -> _Line:
    room, translate = await find_room(socket, code, key), translator(socket)
    await room.arrive(key)
    return _Line(
        room,
        check_token=partial(room.seat_of, key),
        view=partial(room.view, key, translate),
        presence=room.presence,
        send=lambda message: room.send(key, COMMAND.read(message)),
    )


async def _pad_line(socket: WebSocket, code: str, key: str | None) -> _Line:
    pad, translate = await find_pad(socket, code, key), translator(socket)
    pad.check(key)
    return _Line(
        pad,
        check_token=partial(pad.check, key),
        view=partial(pad.view, key, translate),
        presence=lambda: None,
        send=lambda message: pad.send(key, PAD_COMMAND.read(message)),
    )


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    socket, path = WebSocket(scope, receive, send), _PATH.fullmatch(scope["path"])
    if path is None:
        await socket.close()
        return
    open_line = _table_line if path["kind"] == "tables" else _pad_line
    await socket.accept()
    with suppress(WebSocketDisconnect), metrics.SOCKETS.track_inprogress():
        try:
            with limits_of(socket).socket(address_of(socket)):
                async with asyncio.timeout(HELLO_WITHIN):
                    hello = HELLO.read(await _receive(socket))
                key = key_if_any(hello.token)
                line = await open_line(socket, path["code"], key)
                await _Conversation(socket, line, key, hello.presence).hold()
        except TimeoutError:
            await socket.close(_POLICY_VIOLATION)
        except Refusal as refusal:
            await socket.send_text(_refused(socket, None, refusal).decode())
            passing = isinstance(refusal, Unavailable | TooMany)
            await socket.close(_TRY_AGAIN_LATER if passing else _POLICY_VIOLATION)


class _Conversation:
    """A client that asked for presence gets it as a heartbeat too, and must answer it.

    Phones drop their sockets without a word, and would otherwise seem present for good.
    """

    def __init__(self, socket: WebSocket, line: _Line, key: str | None, presence: bool) -> None:
        self._socket = socket
        self._connection: connections.WebSocket = socket.state.connection
        self._line = line
        self._key = key
        self._presence = presence
        self._version_sent = 0
        self._presence_sent = b""
        self._heartbeat: asyncio.TimerHandle | None = None
        self._heartbeats_owed = 0
        self._deadline = asyncio.timeout(SILENT_FOR if presence else None)

    async def hold(self) -> None:
        self._connection.on_drained = self._push
        try:
            async with self._deadline:
                with self._line.journal.watched(self._key, self._push):
                    self._push()
                    await self._listen()
        except TimeoutError:
            self._line.check_token()  # If that is why `_push` hung up, the client is told so.
            raise
        finally:
            self._connection.on_drained = None
            if self._heartbeat:
                self._heartbeat.cancel()

    def _push(self) -> None:
        """Only the latest view, and only while the client keeps up, so that it has no backlog to hold."""
        try:
            self._line.check_token()
        except Refusal:
            self._hang_up_in(0)
            return
        if self._connection.backed_up:
            return
        if (version := self._line.journal.state.version) > self._version_sent:
            self._version_sent = version
            self._connection.write(b'{"type":"view","view":%b}' % self._line.view())
        if self._presence:
            self._push_presence()

    def _push_presence(self) -> None:
        news = orjson.dumps({"type": "presence", "presence": self._line.presence()})
        if news != self._presence_sent:
            self._presence_sent = news
            self._connection.write(news)
            self._heartbeats_owed += 1
            if self._heartbeat:
                self._heartbeat.cancel()
            self._heartbeat = asyncio.get_running_loop().call_later(HEARTBEAT_EVERY, self._beat)

    def _beat(self) -> None:
        self._presence_sent = b""
        self._push()

    def _hang_up_in(self, seconds: float) -> None:
        if not self._deadline.expired():
            self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)

    async def _listen(self) -> None:
        allowance, sender = limits_of(self._socket).commands, self._key or address_of(self._socket)
        while True:
            if self._connection.backed_up:  # Whoever does not read the answers is not heard either.
                await self._connection.writable.wait()
            message = await _receive(self._socket)
            if self._presence:
                self._line.check_token()
                self._hang_up_in(SILENT_FOR)
            fields = _loosely(message)
            heartbeat = fields.get("type") == "here"
            if heartbeat and self._heartbeats_owed:
                self._heartbeats_owed -= 1
                continue
            sent_id = fields.get("id") if isinstance(fields.get("id"), str | int | float) else None
            try:
                allowance.spend(sender)
                if not heartbeat:
                    await self._line.send(message)
                    self._connection.write(orjson.dumps({"type": "ack", "id": sent_id}))
            except Refusal as refusal:
                self._connection.write(_refused(self._socket, sent_id, refusal))
                if isinstance(refusal, TooMany):  # A flood must leave the other tables their turn.
                    await asyncio.sleep(_REST_AFTER_EXCESS)


def _loosely(message: str | bytes) -> dict[str, object]:
    """Enough of a message to answer it by its id, even when it is not a valid command."""
    try:
        fields = orjson.loads(message)
    except orjson.JSONDecodeError:
        return {}
    return fields if isinstance(fields, dict) else {}


async def _receive(socket: WebSocket) -> str | bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(frame["code"])
    return frame.get("text") or frame.get("bytes") or ""


def _refused(socket: WebSocket, sent_id: object, refusal: Refusal) -> bytes:
    metrics.REFUSALS.labels(refusal.code).inc()
    message = refusal.text.say(translator(socket))
    return orjson.dumps({"type": "refused", "id": sent_id, "code": refusal.code, "message": message})
