"""Listens on a socket and runs the app on it."""

import errno
import socket
from collections.abc import Callable

import uvicorn

from elevator.rules.errors import Refusal
from elevator.rules.text import Text
from elevator.web.app import create_app
from elevator.web.messages import MAX_MESSAGE_BYTES
from elevator.web.network import Listening
from elevator.web.services import Services


def run(services: Services, host: str, port: int, on_listening: Callable[[Listening], None]) -> None:
    with _listen(host, port) as listener:
        listening = Listening(*listener.getsockname()[:2])
        config = uvicorn.Config(
            create_app(services, listening),
            log_level="warning",
            access_log=False,
            timeout_graceful_shutdown=3,
            ws_max_size=MAX_MESSAGE_BYTES,
            # Deflate doubles the memory that a connection needs.
            ws_per_message_deflate=False,
            # Programs need not answer pings. Browsers are checked by our own heartbeat.
            ws_ping_timeout=None,
        )
        on_listening(listening)
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            text = Text("Port {port} is already in use. Choose another with --port.", port=port)
        else:
            text = Text("Cannot listen on {host}, port {port}: {cause}.", host=host, port=port, cause=error)
        raise Refusal("cannot_listen", text) from error
    # Connections inherit this. Without it, a view sent right after an ack waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
