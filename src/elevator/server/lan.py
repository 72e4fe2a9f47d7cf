"""Opens a server that listens on loopback to its network, without a restart."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass

import uvicorn
from fastapi import APIRouter, Request, Response

from elevator.api import network
from elevator.api.network import Listening
from elevator.api.openapi import REFUSALS
from elevator.api.own_computer import is_at_own_computer, is_from_own_page
from elevator.api.replies import json_reply
from elevator.eventlog.errors import Forbidden
from elevator.rules.errors import Refusal
from elevator.rules.text import Text
from elevator.server.connections import bound_connections

router = APIRouter(prefix="/api", responses=REFUSALS)


@dataclass(frozen=True)
class OpenedLan:
    urls: list[str]


@router.post("/lan", response_model=OpenedLan)
async def open_lan(request: Request) -> Response:
    """Lets phones on the network in until the server stops. Only its own computer's browser may ask."""
    listening = request.app.state.listening
    if not (is_at_own_computer(request, listening) and is_from_own_page(request)):
        raise Forbidden("not_own_computer", Text("Only the server’s own computer can let phones in."))
    request.app.state.lan.open()
    return json_reply(OpenedLan(listening.lan_urls))


class _SecondServer(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """The first server has the signals, and stops this one."""
        return nullcontext()


class Lan:
    def __init__(
        self, listening: Listening, config: Callable[[], uvicorn.Config], on_open: Callable[[Listening], None]
    ) -> None:
        self._listening = listening
        self._config = config
        self._on_open = on_open
        self._server: _SecondServer | None = None
        self._serving: asyncio.Task[None] | None = None

    def open(self) -> None:
        if not self._listening.loopback_only:
            return
        listeners = _listeners(self._listening.port)
        self._server = _SecondServer(self._config())
        self._serving = asyncio.create_task(self._server.serve(listeners))
        self._listening.added_addresses = [listener.getsockname()[0] for listener in listeners]
        self._on_open(self._listening)

    def stop(self) -> None:
        if self._server:
            self._server.should_exit = True

    async def close(self) -> None:
        self.stop()
        if self._serving:
            await self._serving


def _listeners(port: int) -> list[socket.socket]:
    if not (addresses := network.lan_addresses()):
        raise Refusal("no_network", Text("This computer has no network address. Is the Wi-Fi on?"))
    listeners = []
    for address in addresses:
        with suppress(OSError):  # An adapter that is unplugged may still list its address.
            listeners.append(socket.create_server((address, port)))
            bound_connections(listeners[-1])
    if not listeners:
        text = Text("Port {port} cannot be opened to the network. Another program may have it.", port=port)
        raise Refusal("cannot_listen", text)
    return listeners
