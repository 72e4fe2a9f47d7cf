"""A database with every kind of event, as the release that used schema 0005 wrote it."""

import sqlite3
from contextlib import closing
from pathlib import Path

FORMAT_5 = Path(__file__).with_name("format-5-every-kind.sql")


def restore(dump, path):
    """Returns the database's URL."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    return f"sqlite:///{path}"
