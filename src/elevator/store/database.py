"""Opens the database, creating or migrating it first."""

import os
import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from elevator.rules.errors import Refusal
from elevator.rules.text import Text

POSTGRES = "postgresql+psycopg"
_POSTGRES_SETTINGS = {
    "connect_timeout": "5",
    # A database that stops answering must not hold a thread for ever.
    "tcp_user_timeout": "10000",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    # A frozen node must not keep its locks. JIT is off, as it takes longer than our queries do.
    "options": "-c idle_in_transaction_session_timeout=10s -c jit=off",
}
_MIGRATION_LOCK = int.from_bytes(b"elevator")


def data_folder() -> Path:
    return user_data_path("elevator", appauthor=False)


def default_url() -> str:
    return f"sqlite:///{data_folder() / 'elevator.db'}"


def read_url(url: str) -> URL:
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        address = None
    if address and address.drivername in ("postgresql", "postgres", POSTGRES):
        return address.set(drivername=POSTGRES, query={**_POSTGRES_SETTINGS, **address.query})
    if address is None or address != URL.create("sqlite", database=address.database):
        text = Text("The database must be a URL such as sqlite:///elevator.db or postgresql://host/elevator.")
        raise Refusal("bad_database", text)
    if address.database in (None, "", ":memory:"):
        raise Refusal("bad_database", Text("The database needs a file, as in sqlite:///elevator.db."))
    return address.set(database=os.path.expanduser(address.database or ""))  # noqa: PTH111


def open_database(url: str) -> Engine:
    """Read through `reading(engine)`: in SQLite, any other transaction takes the write lock."""
    address = read_url(url)
    engine = _postgres(address) if address.drivername == POSTGRES else _sqlite(address)
    try:
        _migrate(engine)
    except (OSError, DBAPIError, CommandError) as error:
        engine.dispose()
        raise _cannot_open(address, error) from error
    return engine


def reading(engine: Engine) -> Engine:
    """An engine for single statements, which need no transaction."""
    if engine.name == "sqlite":
        return engine.execution_options(read_only=True)
    return engine.execution_options(isolation_level="AUTOCOMMIT")


def _postgres(address: URL) -> Engine:
    try:
        # The parameters hold cards, which must stay out of error messages and logs.
        return create_engine(address, hide_parameters=True, pool_pre_ping=True, pool_size=10)
    except ImportError as error:
        text = Text('PostgreSQL needs an extra. In Elevator’s folder, run: pip install ".[postgres]"')
        raise Refusal("bad_database", text) from error


def _sqlite(address: URL) -> Engine:
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None  # The driver must not begin transactions of its own.
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    def begin(connection: Connection) -> None:
        # A transaction that reads and then writes fails at once if another wrote in between.
        if not connection.get_execution_options().get("read_only"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    engine = create_engine(address, hide_parameters=True, pool_size=10)
    event.listen(engine, "connect", configure)
    event.listen(engine, "begin", begin)
    return engine


def _migrate(engine: Engine) -> None:
    if engine.name == "sqlite":
        Path(engine.url.database or "").parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    config = Config()
    config.set_main_option("script_location", "elevator.store:migrations")
    with engine.begin() as connection:
        if engine.name == "postgresql":  # Nodes that start together take turns.
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
    if engine.name == "sqlite":  # This comes last, so that a file that is refused is left unchanged.
        with reading(engine).connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")


def _cannot_open(address: URL, error: Exception) -> Refusal:
    name = address.database or address.host  # The whole URL may hold a password.
    if isinstance(error, CommandError):
        text = Text("The database {path} was written by a newer version of Elevator.", path=name)
    else:
        text = Text("The database {path} cannot be opened: {cause}.", path=name, cause=cause_of(error))
    return Refusal("bad_database", text)


def cause_of(error: BaseException) -> str:
    """Only the error's first line, because PostgreSQL's details may quote a row."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0].rstrip(".") or type(cause).__name__
