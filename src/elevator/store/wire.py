"""The `Wire`, on PostgreSQL's NOTIFY. A word is a log's code and version, or the key of a seat just seen."""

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
_WORDS_A_NOTIFICATION = 100  # Its payload holds under 8,000 bytes.
_MOST_UNTOLD = 10_000
_RECONNECT_AFTER = 0.25


class PostgresWire:
    """It has two connections of its own, since NOTIFY takes a lock that would hold up the commits."""

    def __init__(self, engine: Engine) -> None:
        self._settings = dict(engine.dialect.create_connect_args(engine.url)[1])
        self._name = secrets.token_hex(4)
        self._words: deque[str] = deque(maxlen=_MOST_UNTOLD)
        self._to_tell = Event()

    def listen(self, on_changed: Callable[[str, int], None], on_seen: Callable[[str], None]) -> None:
        def hear(words: list[str]) -> None:
            for word in words:
                code, _, version = word.partition(":")
                if version.isdecimal():
                    on_changed(code, int(version))
                else:
                    on_seen(word)

        def receive(connection: psycopg.Connection) -> None:
            connection.execute(f"LISTEN {_CHANNEL}")
            for notification in connection.notifies():
                sender, *words = notification.payload.split(" ")
                if sender != self._name:
                    with suppress(RuntimeError):  # The loop has closed.
                        loop.call_soon_threadsafe(hear, words)

        loop = asyncio.get_running_loop()
        Thread(target=self._keep_connected, args=[receive], name="listener", daemon=True).start()
        Thread(target=self._keep_connected, args=[self._send], name="teller", daemon=True).start()

    def tell_changed(self, code: str, version: int) -> None:
        self._tell(f"{code}:{version}")

    def tell_seen(self, key: str) -> None:
        self._tell(key)

    def _send(self, connection: psycopg.Connection) -> None:
        while True:
            self._to_tell.wait()
            self._to_tell.clear()
            while words := [
                self._words.popleft() for _ in range(min(len(self._words), _WORDS_A_NOTIFICATION))
            ]:
                try:
                    connection.execute("SELECT pg_notify(%s, %s)", [_CHANNEL, " ".join([self._name, *words])])
                except psycopg.Error:
                    self._tell(*words)
                    raise

    def _tell(self, *words: str) -> None:
        self._words.extend(words)
        self._to_tell.set()

    def _keep_connected(self, work: Callable[[psycopg.Connection], None]) -> None:
        """For the life of the process."""
        while True:
            try:
                with psycopg.connect(**self._settings, autocommit=True) as connection:
                    work(connection)
            except psycopg.Error as error:
                log.warning("Out of touch with the other nodes", extra={"cause": cause_of(error)})
            time.sleep(_RECONNECT_AFTER)
