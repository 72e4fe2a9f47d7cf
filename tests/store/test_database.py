import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from elevator.rules.errors import Refusal
from elevator.store.database import open_database
from elevator.store.schema import metadata
from elevator.store.sql import SqlStore
from elevator.tables.errors import Unavailable
from elevator.tables.events import Change, LobbyReopened
from elevator.tables.ports import Conflict


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "100% elevator.db"


@pytest.fixture
def engine(path):
    return open_database(f"sqlite:///{path}")


@pytest.fixture
def store(engine):
    with closing(SqlStore(engine)) as store:
        yield store


def change(version):
    return Change(version, 5.0, (LobbyReopened(),))


def test_the_migrations_build_the_schema_and_commits_are_durable(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert pragmas == ["wal", 2, 1]


def test_a_database_from_a_newer_version_is_refused(engine, path):
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Refusal, match="newer version"):
        open_database(f"sqlite:///{path}")


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy a new pack of cards. " * 10)
    with pytest.raises(Refusal, match="not a database"):
        open_database(f"sqlite:///{notes}")
    assert notes.read_text() == "Buy a new pack of cards. " * 10


def test_a_conflict_in_a_group_commit_fails_alone(store, path):
    async def race():
        await store.append("AAAAA", change(1), "first", None)
        with closing(sqlite3.connect(path)) as blocker:
            blocker.execute("BEGIN IMMEDIATE")  # Holds the writer up, so that a batch gathers.
            appends = [
                asyncio.create_task(store.append(code, change(version), command, None))
                for code, version, command in [
                    ("BBBBB", 1, None),
                    ("AAAAA", 2, "first"),
                    ("AAAAA", 2, "second"),
                    ("AAAAA", 2, "third"),
                    ("CCCCC", 1, None),
                ]
            ]
            await asyncio.sleep(0)
        outcomes = await asyncio.gather(*appends, return_exceptions=True)
        assert [isinstance(outcome, Conflict) for outcome in outcomes] == [False, True, False, True, False]
        assert await store.changes("AAAAA", 0) == [change(1), change(2)]
        assert [await store.has_command("AAAAA", each) for each in ("second", "third")] == [True, False]

    asyncio.run(race())


def test_due_work_is_offered_once_until_its_lease_ends(store):
    async def claims():
        await store.append("AAAAA", change(1), None, 10.0)
        await store.append("BBBBB", change(1), None, None)
        return [await store.claim_due(now, now + 5) for now in (9, 11, 12, 17)]

    assert asyncio.run(claims()) == [[], ["AAAAA"], [], ["AAAAA"]]


def test_a_failing_database_is_a_refusal_that_half_writes_nothing(store, engine):
    with engine.begin() as connection:
        connection.exec_driver_sql("ALTER TABLE changes RENAME TO elsewhere")
    with pytest.raises(Unavailable):
        asyncio.run(store.append("AAAAA", change(1), None, None))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM tables").scalar() == 0
