"""The `NodeBus`, on PostgreSQL's NOTIFY. A message is a log's code and version, or a key just seen."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

import psycopg
from sqlalchemy import Engine

from elevator.store.database import cause_of

log = logging.getLogger(__name__)

_CHANNEL = "elevator"
_MESSAGES_A_NOTIFICATION = 100  # Its payload holds under 8,000 bytes.
_MOST_UNSENT = 10_000
_RECONNECT_AFTER = 0.25


class PostgresBus:
    """It has two connections of its own, since NOTIFY takes a lock that would hold up the commits."""

    def __init__(self, engine: Engine) -> None:
        self._settings = dict(engine.dialect.create_connect_args(engine.url)[1])
        self._name = secrets.token_hex(4)
        self._messages: deque[str] = deque(maxlen=_MOST_UNSENT)
        self._to_send = Event()

    def listen(self, on_changed: Callable[[str, int], None], on_seen: Callable[[str], None]) -> None:
        def dispatch(messages: list[str]) -> None:
            for message in messages:
                code, _, version = message.partition(":")
                if version.isdecimal():
                    on_changed(code, int(version))
                else:
                    on_seen(message)

        def receive(connection: psycopg.Connection) -> None:
            connection.execute(f"LISTEN {_CHANNEL}")
            for notification in connection.notifies():
                sender, *messages = notification.payload.split(" ")
                if sender != self._name:
                    with suppress(RuntimeError):  # The loop has closed.
                        loop.call_soon_threadsafe(dispatch, messages)

        loop = asyncio.get_running_loop()
        Thread(target=self._keep_connected, args=[receive], name="listener", daemon=True).start()
        Thread(target=self._keep_connected, args=[self._send], name="publisher", daemon=True).start()

    def publish_changed(self, code: str, version: int) -> None:
        self._publish(f"{code}:{version}")

    def publish_seen(self, key: str) -> None:
        self._publish(key)

    def _send(self, connection: psycopg.Connection) -> None:
        while True:
            self._to_send.wait()
            self._to_send.clear()
            while messages := [
                self._messages.popleft() for _ in range(min(len(self._messages), _MESSAGES_A_NOTIFICATION))
            ]:
                try:
                    connection.execute(
                        "SELECT pg_notify(%s, %s)", [_CHANNEL, " ".join([self._name, *messages])]
                    )
                except psycopg.Error:
                    self._publish(*messages)
                    raise

    def _publish(self, *messages: str) -> None:
        self._messages.extend(messages)
        self._to_send.set()

    def _keep_connected(self, work: Callable[[psycopg.Connection], None]) -> None:
        """Runs `work` for the life of the process, and reconnects whenever it fails."""
        while True:
            try:
                with psycopg.connect(**self._settings, autocommit=True) as connection:
                    work(connection)
            except psycopg.Error as error:
                log.warning("Lost the connection to the other nodes", extra={"cause": cause_of(error)})
            time.sleep(_RECONNECT_AFTER)
