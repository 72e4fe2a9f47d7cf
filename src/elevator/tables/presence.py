"""Who is at a table right now. None of this is stored: after a restart, people show up again."""

from collections import Counter
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from elevator.tables.ports import Clock, Wire
from elevator.tables.table import Table

ABSENT_AFTER = 10.0
"""Seconds. Long enough for a reload, or the gap between two polls."""
HOST_GONE_AFTER = 45.0
"""Longer, because a host leaves the page to send the invitation."""
_TELL_EVERY = 3.0


class Attendance(NamedTuple):
    here: tuple[bool, ...]
    host: int
    """The table's host, or the next person here for as long as the host is gone."""
    since: float | None
    """When the table last went from empty to attended; None while nobody is here."""


@dataclass(frozen=True)
class PresenceView:
    here: tuple[bool, ...]
    host: int
    """Who acts as host now."""
    seconds_left: float | None
    """On the turn timer."""


class Sightings:
    """When each seat's key was last seen, on this node or another."""

    def __init__(self, clock: Clock, wire: Wire | None) -> None:
        self.last_seen: dict[str | None, float] = {}
        self._clock = clock
        self._wire = wire
        self._told: dict[str | None, float] = {}

    def see(self, key: str) -> None:
        self.last_seen[key] = now = self._clock.now()
        if self._wire and now - self._told.get(key, -inf) >= _TELL_EVERY:
            self._told[key] = now
            self._wire.tell_seen(key)

    def hear(self, key: str) -> None:
        self.last_seen[key] = self._clock.now()

    def forget_the_long_gone(self) -> None:
        before = self._clock.now() - HOST_GONE_AFTER
        for key in [key for key, seen in self.last_seen.items() if seen < before]:
            del self.last_seen[key]
            self._told.pop(key, None)


class Presence:
    def __init__(self, sightings: Sightings, now: float) -> None:
        self._sightings = sightings
        self._watching_since = now
        self._connections: Counter[str] = Counter()
        self._attended_since: float | None = None

    def connect(self, key: str) -> None:
        self._sightings.see(key)
        self._connections[key] += 1

    def disconnect(self, key: str) -> None:
        self._sightings.see(key)
        self._connections -= Counter([key])

    def is_connected(self, key: str) -> bool:
        return key in self._connections

    def see_the_connected(self) -> None:
        for key in self._connections:
            self._sightings.see(key)

    def attendance(self, table: Table, now: float) -> Attendance:
        unseen_for = [now - self._sightings.last_seen.get(seat.key, -inf) for seat in table.seats]
        here, host = tuple([seconds < ABSENT_AFTER for seconds in unseen_for]), table.host
        if True not in here:
            self._attended_since = None
            return Attendance(here, host, None)
        if self._attended_since is None:
            self._attended_since = now
        if unseen_for[host] >= HOST_GONE_AFTER and now - self._watching_since >= HOST_GONE_AFTER:
            host = here.index(True)
        return Attendance(here, host, self._attended_since)
