"""Uvicorn's protocols, with a bound on what a slow or careless client can make them hold."""

import asyncio
import re
import socket
from collections.abc import Callable
from struct import pack

import orjson
from uvicorn._types import ASGI3Application, ASGISendEvent
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from elevator.rules.text import Text

MAX_HEAD_BYTES = 32 * 1024
HEAD_WITHIN = 15.0
_MOST_UNSENT = 1024 * 1024
_MOST_PIPELINED = 100
_OFFER_OF_HTTP_2 = re.compile(rb"\r\nupgrade: *h2c *(?=\r|$)", re.I)
_MOST_FRAGMENTS = 10_000
_KERNEL_BUFFER = 64 * 1024
_UNREAD_FOR = 60
_WHOLE_TEXT = 0x81


def bound_connections(listener: socket.socket) -> None:
    """Connections inherit these from their listener."""
    # Without it, a view sent right after an ack waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for buffer in (socket.SO_SNDBUF, socket.SO_RCVBUF):
        listener.setsockopt(socket.SOL_SOCKET, buffer, _KERNEL_BUFFER)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Linux drops a peer that takes nothing for this long.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * _UNREAD_FOR)


class Http(HttpToolsProtocol):
    """A request's line and headers must be short, and come soon."""

    _head_bytes: int | None = 0
    """None during a body."""
    _deadline: asyncio.TimerHandle | None = None
    _answering: RequestResponseCycle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait_for_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        # Uvicorn tells only the latest of several pipelined requests.
        if self._answering and not self._answering.response_complete:
            self._answering.disconnected = True
        super().connection_lost(exc)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: ASGI3Application) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def data_received(self, data: bytes) -> None:
        self._wait_for_head()
        if self._head_bytes == 0:  # Offered HTTP/2, as by Java's client, the parser would drop the body.
            head, gap, rest = data.partition(b"\r\n\r\n")
            data = _OFFER_OF_HTTP_2.sub(b"", head) + gap + rest
        # In pieces, so that a body which came with its head is not counted as part of it.
        while data and self._head_bytes is not None and not self.transport.is_closing():
            room = MAX_HEAD_BYTES - self._head_bytes
            if not room:
                return self._refuse_head()
            piece, data = data[:room], data[room:]
            self._head_bytes += len(piece)
            super().data_received(piece)
            if self.transport.get_protocol() is not self:  # It is a WebSocket now.
                return None
        if data and not self.transport.is_closing():
            super().data_received(data)
        if len(self.pipeline) > _MOST_PIPELINED:  # Uvicorn would queue requests without end.
            self.pipeline.clear()
            self.transport.abort()
        return None

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._stop_waiting()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def _wait_for_head(self) -> None:
        """Also for the rest of a body that was refused before it was read."""
        if self._deadline is None and (self.cycle is None or self.cycle.response_complete):
            self._deadline = self.loop.call_later(HEAD_WITHIN, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _refuse_head(self) -> None:
        text = Text("A request’s address and headers can be at most {most} bytes.", most=MAX_HEAD_BYTES)
        body = orjson.dumps({"code": "too_large", "message": text.say()})
        head = "HTTP/1.1 431 Too Large\r\ncontent-type: application/json\r\nconnection: close\r\n"
        self.transport.write(f"{head}content-length: {len(body)}\r\n\r\n".encode() + body)
        self.transport.close()


class WebSocket(WebSocketsSansIOProtocol):
    """The app finds this in its scope's state, and can `write` to it with no task to wake."""

    on_drained: Callable[[], None] | None = None
    _unsent = b""

    @property
    def backed_up(self) -> bool:
        return len(self._unsent) > _KERNEL_BUFFER or not self.writable.is_set()

    def write(self, message: bytes) -> None:
        """One text frame. Through ASGI, a move's five messages cost more than all the rest of it."""
        if not self._unsent:  # System calls are much cheaper in a row than in between the views.
            self.loop.call_soon(self._flush)
        if (size := len(message)) < 126:
            self._unsent += pack("!BB", _WHOLE_TEXT, size) + message
        elif size < 1 << 16:
            self._unsent += pack("!BBH", _WHOLE_TEXT, 126, size) + message
        else:
            self._unsent += pack("!BBQ", _WHOLE_TEXT, 127, size) + message

    def _flush(self) -> None:
        frames, self._unsent = self._unsent, b""
        if frames and not self.close_sent and not self.transport.is_closing():
            self.transport.write(frames)
            if len(frames) > _KERNEL_BUFFER and self.on_drained and not self.backed_up:
                self.on_drained()

    async def send(self, message: ASGISendEvent) -> None:
        self._flush()
        await super().send(message)

    def handle_connect(self, event: Request) -> None:
        self.app_state = {"connection": self}
        super().handle_connect(event)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.on_drained = None

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_drained:
            self.on_drained()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # Uvicorn answers every ping, read or not, and keeps every fragment, however empty.
        if self.transport.get_write_buffer_size() > _MOST_UNSENT or len(self.frames) > _MOST_FRAGMENTS:
            self.transport.abort()
