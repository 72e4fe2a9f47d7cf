"""The WebSocket of a table or a scorepad."""

import asyncio
import re
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect, status
from starlette.types import Receive, Scope, Send

from elevator import metrics
from elevator.api.call import ServerCall
from elevator.api.limits import address_of, limits_of
from elevator.eventlog.errors import TooMany, Unavailable
from elevator.handlers.following import Follower, Subject, refused, subject_at
from elevator.handlers.messages import HELLO
from elevator.rules.errors import Refusal
from elevator.server.connections import connection_of

HELLO_WITHIN = 30.0
SILENT_FOR = 16.0

_PATH = re.compile("/api/(?P<kind>tables|pads)/(?P<code>[^/]+)/live")


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    """The ASGI app for every WebSocket."""
    socket, path = WebSocket(scope, receive, send), _PATH.fullmatch(scope["path"])
    if path is None:
        await socket.close()
        return
    await socket.accept()
    # An ASGI server raises an OSError for a message to a client that has gone.
    with suppress(WebSocketDisconnect, OSError), metrics.SOCKETS.track_inprogress():
        try:
            with limits_of(socket).socket(address_of(socket)):
                async with asyncio.timeout(HELLO_WITHIN):
                    hello = HELLO.read(await _receive(socket))
                call = ServerCall(socket, hello.token)
                subject = await subject_at(call, path["kind"], path["code"])
                await _follow(socket, send, call, subject, hello.presence)
        except TimeoutError:
            await socket.close(status.WS_1008_POLICY_VIOLATION)
        except Refusal as refusal:
            await socket.send_text(refused(ServerCall(socket), None, refusal).decode())
            temporary = isinstance(refusal, Unavailable | TooMany)
            await socket.close(
                status.WS_1013_TRY_AGAIN_LATER if temporary else status.WS_1008_POLICY_VIOLATION
            )


async def _follow(
    socket: WebSocket, send: Send, call: ServerCall, subject: Subject, wants_presence: bool
) -> None:
    """A phone can vanish without closing its socket, so a client that gets heartbeats must answer them."""

    async def receive() -> str | bytes:
        message = await _receive(socket)
        if wants_presence and not deadline.expired():
            deadline.reschedule(asyncio.get_running_loop().time() + SILENT_FOR)
        return message

    async with asyncio.timeout(SILENT_FOR if wants_presence else None) as deadline:
        await Follower(
            call,
            subject,
            receive,
            lambda text: send({"type": "websocket.send", "text": text}),
            wants_presence,
        ).serve()


async def _receive(socket: WebSocket) -> str | bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(frame["code"])
    connection_of(socket.scope).bytes_since_message = 0
    return frame.get("text") or frame.get("bytes") or ""
