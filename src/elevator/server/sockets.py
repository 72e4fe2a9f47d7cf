"""The WebSocket of a table or a scorepad: commands in, and the latest view out."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import orjson
from fastapi import WebSocket, WebSocketDisconnect, status
from starlette.types import Receive, Scope, Send

from elevator import metrics
from elevator.api.finding import find_pad, find_table
from elevator.api.limits import address_of, limits_of
from elevator.api.messages import COMMAND, HELLO, PAD_COMMAND
from elevator.api.requests import translator
from elevator.api.views import pad_json, table_json
from elevator.eventlog.errors import TooMany, Unavailable
from elevator.eventlog.keys import key_if_any
from elevator.eventlog.live_log import LiveLog
from elevator.rules.errors import Refusal
from elevator.scorepad.pad import Pad
from elevator.server.connections import connection_of
from elevator.server.outbox import Message, Outbox

HELLO_WITHIN = 30.0
HEARTBEAT_EVERY = 5.0
SILENT_FOR = 16.0
_PAUSE_AFTER_TOO_MANY = 0.002

_VIEW = b'{"type":"view","view":%b}'
_PATH = re.compile("/api/(?P<kind>tables|pads)/(?P<code>[^/]+)/live")


@dataclass(frozen=True, slots=True)
class _Subject:
    """A table or a scorepad, as one client sees it."""

    log: LiveLog[Any, Any]
    check_token: Callable[[], object]
    view: Callable[[], Message]
    presence: Callable[[], object]
    send: Callable[[str | bytes], Awaitable[None]]


async def _table(socket: WebSocket, code: str, key: str | None) -> _Subject:
    live, translate = await find_table(socket, code, key), translator(socket)
    await live.arrive(key)
    return _Subject(
        live,
        check_token=lambda: live.check(key),
        view=lambda: _VIEW % table_json(live.table, key, translate),
        presence=lambda: live.presence(translate),
        send=lambda message: live.send(key, COMMAND.read(message), translate),
    )


async def _pad(socket: WebSocket, code: str, key: str | None) -> _Subject:
    async def view(state: Pad) -> bytes:
        return _VIEW % await pad.compute(partial(pad_json, state, key is not None, translate))

    pad, translate = await find_pad(socket, code, key), translator(socket)
    pad.check(key)
    return _Subject(
        pad,
        check_token=lambda: pad.check(key),
        view=lambda: partial(view, pad.state),
        presence=lambda: None,
        send=lambda message: pad.send(key, PAD_COMMAND.read(message)),
    )


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    """The ASGI app for every WebSocket."""
    socket, path = WebSocket(scope, receive, send), _PATH.fullmatch(scope["path"])
    if path is None:
        await socket.close()
        return
    find = _table if path["kind"] == "tables" else _pad
    await socket.accept()
    # An ASGI server raises an OSError for a message to a client that has gone.
    with suppress(WebSocketDisconnect, OSError), metrics.SOCKETS.track_inprogress():
        try:
            with limits_of(socket).socket(address_of(socket)):
                async with asyncio.timeout(HELLO_WITHIN):
                    hello = HELLO.read(await _receive(socket))
                key = key_if_any(hello.token)
                subject = await find(socket, path["code"], key)
                await _Client(socket, Outbox(send), subject, key, hello.presence).serve()
        except TimeoutError:
            await socket.close(status.WS_1008_POLICY_VIOLATION)
        except Refusal as refusal:
            await socket.send_text(_refused(socket, None, refusal).decode())
            temporary = isinstance(refusal, Unavailable | TooMany)
            await socket.close(
                status.WS_1013_TRY_AGAIN_LATER if temporary else status.WS_1008_POLICY_VIOLATION
            )


class _Client:
    """A client that asks for presence also gets it as a heartbeat, and must answer it.

    A phone can vanish without closing its socket, and would otherwise seem to be present for ever.
    """

    def __init__(
        self, socket: WebSocket, outbox: Outbox, subject: _Subject, key: str | None, wants_presence: bool
    ) -> None:
        self._socket = socket
        self._subject = subject
        self._key = key
        self._wants_presence = wants_presence
        self._outbox = outbox
        self._version_sent = 0
        self._presence_sent = b""
        self._heartbeat: asyncio.TimerHandle | None = None
        self._heartbeats_unanswered = 0
        self._deadline = asyncio.timeout(SILENT_FOR if wants_presence else None)

    async def serve(self) -> None:
        try:
            with self._subject.log.watched(self._key, self._on_change):
                async with self._deadline, asyncio.TaskGroup() as tasks:
                    self._on_change()
                    tasks.create_task(self._outbox.keep_sending())
                    tasks.create_task(self._answer_commands())
        except ExceptionGroup as ended:  # Whichever of the two loops stopped first says why.
            raise ended.exceptions[0] from None
        finally:
            if self._heartbeat:
                self._heartbeat.cancel()

    def _on_change(self) -> None:
        try:
            self._subject.check_token()
        except Refusal as refusal:
            self._outbox.close(refusal)
            return
        if (version := self._subject.log.version) > self._version_sent:
            self._version_sent = version
            self._outbox.put(self._subject.view(), "view")
        if self._wants_presence:
            self._push_presence()

    def _push_presence(self) -> None:
        message = orjson.dumps({"type": "presence", "presence": self._subject.presence()})
        if message != self._presence_sent:
            self._presence_sent = message
            self._outbox.put(message, "presence")
            self._heartbeats_unanswered += 1
            if self._heartbeat:
                self._heartbeat.cancel()
            self._heartbeat = asyncio.get_running_loop().call_later(HEARTBEAT_EVERY, self._repeat_presence)

    def _repeat_presence(self) -> None:
        self._presence_sent = b""
        self._on_change()

    async def _answer_commands(self) -> None:
        allowance, sender = limits_of(self._socket).commands, self._key or address_of(self._socket)
        while True:
            message = await _receive(self._socket)
            if self._wants_presence and not self._deadline.expired():
                self._deadline.reschedule(asyncio.get_running_loop().time() + SILENT_FOR)
            fields = _fields_of(message)
            is_heartbeat = fields.get("type") == "here"
            if is_heartbeat and self._heartbeats_unanswered:
                self._heartbeats_unanswered -= 1
                continue
            sent_id = fields.get("id") if isinstance(fields.get("id"), str | int | float) else None
            try:
                allowance.spend(sender)
                if not is_heartbeat:
                    await self._subject.send(message)
                    await self._outbox.put_reply(orjson.dumps({"type": "ack", "id": sent_id}))
            except Refusal as refusal:
                await self._outbox.put_reply(_refused(self._socket, sent_id, refusal))
                if isinstance(refusal, TooMany):  # A flood of commands must not starve the other tables.
                    await asyncio.sleep(_PAUSE_AFTER_TOO_MANY)


def _fields_of(message: str | bytes) -> dict[str, object]:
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
    connection_of(socket.scope).bytes_since_message = 0
    return frame.get("text") or frame.get("bytes") or ""


def _refused(socket: WebSocket, sent_id: object, refusal: Refusal) -> bytes:
    metrics.REFUSALS.labels(refusal.code).inc()
    message = refusal.text.translate(translator(socket))
    return orjson.dumps({"type": "refused", "id": sent_id, "code": refusal.code, "message": message})
