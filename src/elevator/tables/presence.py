"""Who is at a table right now. None of this is stored: after a restart, people show up again."""

from collections import Counter
from dataclasses import dataclass

from elevator.tables.table import Table

ABSENT_AFTER = 10.0
"""Seconds. Long enough for a reload, or the gap between two polls."""
HOST_GONE_AFTER = 45.0
"""Longer, because a host leaves the page to send the invitation."""


@dataclass(frozen=True, slots=True)
class Attendance:
    here: tuple[bool, ...]
    host: int
    """The table's host, or the next person here for as long as the host is gone."""
    since: float | None
    """When the table last went from empty to attended; None while nobody is here."""


class Presence:
    def __init__(self, now: float) -> None:
        self._watching_since = now
        self._last_seen: dict[str, float] = {}
        self._connections: Counter[str] = Counter()
        self._attended_since: float | None = None

    def touch(self, key: str, now: float) -> None:
        self._last_seen[key] = now

    def connect(self, key: str, now: float) -> None:
        self.touch(key, now)
        self._connections[key] += 1

    def disconnect(self, key: str, now: float) -> None:
        self.touch(key, now)
        self._connections[key] -= 1

    def attendance(self, table: Table, now: float) -> Attendance:
        here = tuple(self._seen_within(ABSENT_AFTER, seat.key, now) for seat in table.seats)
        if not any(here):
            self._attended_since = None
            return Attendance(here, table.host, None)
        if self._attended_since is None:
            self._attended_since = now
        host_gone = now - self._watching_since >= HOST_GONE_AFTER and not self._seen_within(
            HOST_GONE_AFTER, table.seats[table.host].key, now
        )
        return Attendance(here, here.index(True) if host_gone else table.host, self._attended_since)

    def _seen_within(self, seconds: float, key: str | None, now: float) -> bool:
        if key is None or key not in self._last_seen:
            return False
        return self._connections[key] > 0 or now - self._last_seen[key] < seconds
