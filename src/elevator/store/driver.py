"""A transaction on the bare driver. Through SQLAlchemy, a small commit costs half as much CPU again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

Rows = Sequence[tuple[object, ...]]
Execute = Callable[[str, Rows], int]
"""Runs a statement with `?` marks once for each row, and says how many rows it changed."""


@contextmanager
def transaction(engine: Engine) -> Iterator[Execute]:
    """It raises SQLAlchemy's errors, as the rest of the store does."""

    def execute(statement: str, rows: Rows) -> int:
        cursor.executemany(statement if sqlite else statement.replace("?", "%s"), rows)
        return cursor.rowcount

    driver, sqlite = engine.dialect.loaded_dbapi, engine.name == "sqlite"
    try:
        with closing(engine.raw_connection()) as connection:  # The pool rolls back what was not committed.
            try:
                cursor = connection.cursor()
                if sqlite:
                    cursor.execute("BEGIN IMMEDIATE")
                yield execute
                connection.commit()
            except driver.Error as error:
                if engine.dialect.is_disconnect(error, connection, None):
                    connection.invalidate()
                raise
    except driver.Error as error:
        raise DBAPIError.instance(None, None, error, driver.Error, dialect=engine.dialect) from error
