"""Puts the server's parts together on one database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from elevator.history.archive import Archive
from elevator.history.club import Club
from elevator.history.group import GroupEvent
from elevator.history.reviewer import Reviewer
from elevator.scorepad.desk import Desk
from elevator.scorepad.events import PadEvent
from elevator.store.database import default_url, open_database
from elevator.store.reviews import SqlReviews
from elevator.store.sql import SqlStore
from elevator.tables.events import Event
from elevator.tables.hall import Hall
from elevator.tables.ports import SystemClock
from elevator.web.services import Services


@contextmanager
def open_services(db: str | None, pace: float) -> Iterator[Services]:
    engine, clock = open_database(db or default_url()), SystemClock()
    with (
        closing(SqlStore[Event](engine, Event)) as tables,
        closing(SqlStore[PadEvent](engine, PadEvent)) as pads,
        closing(SqlStore[GroupEvent](engine, GroupEvent)) as groups,
    ):
        hall, archive = Hall(tables, clock, pace), Archive(tables, pads)
        desk, club = Desk(pads, clock, hall.chores), Club(groups, archive, clock, hall.chores)
        yield Services(hall, desk, archive, Reviewer(SqlReviews(engine)), club)
