"""Opens the database, creating or migrating it first."""

import os
import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from elevator.rules.errors import Refusal
from elevator.rules.text import Text


def default_url() -> str:
    return f"sqlite:///{user_data_path('elevator', appauthor=False) / 'elevator.db'}"


def open_database(url: str) -> Engine:
    """An engine whose transactions take the write lock. Reads need no transaction."""
    address = read_url(url)
    # The parameters hold cards, which must stay out of error messages and logs.
    engine = create_engine(address, hide_parameters=True)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    config = Config()
    config.set_main_option("script_location", "elevator.store:migrations")
    try:
        Path(address.database or "").parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with engine.begin() as config.attributes["connection"]:
            command.upgrade(config, "head")
    except (OSError, DBAPIError, CommandError) as error:
        engine.dispose()
        raise _cannot_open(address, error) from error
    return engine


def read_url(url: str) -> URL:
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        address = None
    if address is None or address != URL.create("sqlite", database=address.database):
        raise Refusal(
            "bad_database", Text("The database must be an SQLite URL, such as sqlite:///elevator.db.")
        )
    if address.database in (None, "", ":memory:"):
        raise Refusal("bad_database", Text("The database needs a file, as in sqlite:///elevator.db."))
    return address.set(database=os.path.expanduser(address.database or ""))  # noqa: PTH111


def _cannot_open(address: URL, error: Exception) -> Refusal:
    if isinstance(error, CommandError):
        text = Text("The database {path} was written by a newer version of Elevator.", path=address.database)
    else:
        cause = error.orig if isinstance(error, DBAPIError) else error
        text = Text("The database {path} cannot be opened: {cause}.", path=address.database, cause=cause)
    return Refusal("bad_database", text)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # The driver must not begin transactions of its own.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # A transaction that reads and then writes fails at once if another wrote in between.
    if not connection.get_execution_options().get("read_only"):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
