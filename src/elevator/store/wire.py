"""The `Wire`, on PostgreSQL's NOTIFY. A word is a log's code and version, or the key of a seat just seen."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

import psycopg
from sqlalchemy import Engine

from elevator.store.database import cause_of

log = logging.getLogger(__name__)

_CHANNEL = "elevator"
_WORDS_A_NOTIFICATION = 100  # Its payload holds under 8,000 bytes.
_RECONNECT_AFTER = 1.0


class PostgresWire:
    """It has two connections of its own, since NOTIFY takes a lock that would hold up the commits."""

    def __init__(self, engine: Engine) -> None:
        self._settings = dict(engine.dialect.create_connect_args(engine.url)[1])
        self._name = secrets.token_hex(4)
        self._words: SimpleQueue[str] = SimpleQueue()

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
        for work in (receive, self._send):
            Thread(target=self._keep_connected, args=[work], name="wire", daemon=True).start()

    def tell_changed(self, code: str, version: int) -> None:
        self._words.put(f"{code}:{version}")

    def tell_seen(self, key: str) -> None:
        self._words.put(key)

    def _send(self, connection: psycopg.Connection) -> None:
        while True:
            words = [self._words.get()]
            words += [self._words.get() for _ in range(min(self._words.qsize(), _WORDS_A_NOTIFICATION))]
            connection.execute("SELECT pg_notify(%s, %s)", [_CHANNEL, " ".join([self._name, *words])])

    def _keep_connected(self, work: Callable[[psycopg.Connection], None]) -> None:
        """For the life of the process."""
        while True:
            try:
                with psycopg.connect(**self._settings, autocommit=True) as connection:
                    work(connection)
            except psycopg.Error as error:
                log.warning("Out of touch with the other nodes", extra={"cause": cause_of(error)})
            time.sleep(_RECONNECT_AFTER)
            if work == self._send:  # Stale by now, and they must not pile up. Polling finds the changes.
                for _ in range(self._words.qsize()):
                    self._words.get()
