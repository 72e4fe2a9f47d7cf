"""Puts the server's parts together on one database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import Engine

from elevator.api.services import Services
from elevator.history.archive import Archive
from elevator.history.club import Club
from elevator.history.group import GroupEvent
from elevator.history.reviewer import Reviewer
from elevator.scorepad.desk import Desk
from elevator.scorepad.events import PadEvent
from elevator.store.database import default_url, open_database
from elevator.store.expiry import Expiry
from elevator.store.reviews import SqlReviews
from elevator.store.sql import SqlStore
from elevator.tables.events import Event
from elevator.tables.hall import Hall
from elevator.tables.node import Node
from elevator.tables.ports import SystemClock, Wire


@contextmanager
def open_services(db: str | None, pace: float, keep_days: int | None) -> Iterator[Services]:
    engine, clock = open_database(db or default_url()), SystemClock()
    with (
        closing(SqlStore[Event](engine, Event)) as tables,
        closing(SqlStore[PadEvent](engine, PadEvent)) as pads,
        closing(SqlStore[GroupEvent](engine, GroupEvent)) as groups,
    ):
        node, archive = Node(tables, clock, _wire(engine)), Archive(tables, pads)
        yield Services(
            node=node,
            hall=Hall(tables, node, pace),
            desk=Desk(pads, node),
            archive=archive,
            reviewer=Reviewer(SqlReviews(engine)),
            club=Club(groups, archive, node),
            expire=Expiry(engine, tables, clock, keep_days).sweep,
        )


def _wire(engine: Engine) -> Wire | None:
    if engine.name == "sqlite":
        return None
    from elevator.store.wire import PostgresWire

    return PostgresWire(engine)
