"""Every test that takes `db`, `engine` or `store` runs on SQLite and on PostgreSQL."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from elevator.coach.review import RoundReview
from elevator.eventlog.changes import Change, Deleted
from elevator.eventlog.errors import Unavailable
from elevator.eventlog.interfaces import Conflict, Schedule, Sent
from elevator.rules.errors import Refusal
from elevator.scorepad.events import SCOREPAD
from elevator.store import calls
from elevator.store.database import open_database, read_url
from elevator.store.reviews import SqlReviews
from elevator.store.schema import metadata
from elevator.tables.events import TABLE
from elevator.tables.game.events import LobbyReopened
from elevator.tables.seating.events import SeatAdded
from tests.postgres import free_port

pytestmark = pytest.mark.anyio


def change(version):
    return Change(version, 5.0, (LobbyReopened(),))


async def read(store, *asked):
    return list(await store.changes(*asked))


@contextmanager
def writer_held_up(engine):
    with engine.begin() as connection:
        if engine.name == "postgresql":
            connection.exec_driver_sql("LOCK changes IN EXCLUSIVE MODE")
        yield


def test_the_migrations_build_the_schema_and_commits_are_durable(engine):
    durable = {
        "sqlite": {
            "PRAGMA journal_mode": "wal",
            "PRAGMA synchronous": 2,
            "PRAGMA foreign_keys": 1,
            "PRAGMA fullfsync": 1,
        },
        "postgresql": {"SHOW synchronous_commit": "on", "SHOW idle_in_transaction_session_timeout": "10s"},
    }[engine.name]
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert {query: connection.exec_driver_sql(query).scalar() for query in durable} == durable


def test_a_database_from_a_newer_version_is_refused(engine, db):
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Refusal, match="newer version"):
        open_database(db)


def test_a_newer_backup_and_a_file_that_is_no_database_are_refused_untouched(tmp_path):
    (tmp_path / "notes").write_text("Buy a new pack of cards. " * 10)
    with closing(sqlite3.connect(tmp_path / "newer")) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    for name, cause in [("notes", "not a database"), ("newer", "newer version")]:
        with pytest.raises(Refusal, match=cause):
            open_database(f"sqlite:///{tmp_path / name}")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_database_that_cannot_be_reached_is_named_without_its_password():
    with pytest.raises(Refusal, match=r"cards cannot be opened.*refused") as caught:
        open_database(f"postgresql://club:hunter2@127.0.0.1:{free_port()}/cards")
    assert "hunter2" not in str(caught.value)


async def test_a_change_comes_back_as_it_was_stored(store):
    stored = Change(1, 1798200000.123456, (SeatAdded("🎴 שרה '; -- \\ %s", "key", None),))
    await store.append(TABLE, "AAAAA", stored)
    assert await read(store, TABLE, "AAAAA", 0) == [stored]
    assert await store.versions([*map(str, range(1200)), "AAAAA"]) == {"AAAAA": 1}


async def test_a_log_is_found_only_as_its_own_kind_whatever_the_length_of_its_code(store):
    await store.append(TABLE, "AAAAAA", change(1))
    assert list(await store.sizes(TABLE, "AAAAAA", "whole")) == [1]
    assert await store.sizes(SCOREPAD, "AAAAAA", "whole") == {}
    assert await store.kinds(["AAAAAA", "BBBBB"]) == {"AAAAAA": "table"}


async def test_many_who_ask_at_once_each_get_their_own_news(store):
    lengths = {"AAAAA": 4, "BBBBB": 1, "CCCCC": 3}
    for code, length in lengths.items():
        for version in range(1, length + 1):
            await store.append(TABLE, code, change(version))
    asked = [(code, after) for code in (*lengths, "DDDDD") for after in range(5)] * 20
    assert await asyncio.gather(*(read(store, TABLE, code, after) for code, after in asked)) == [
        [change(version) for version in range(after + 1, lengths.get(code, 0) + 1)] for code, after in asked
    ]


async def test_a_conflict_in_a_group_commit_fails_alone(store, engine):
    await store.append(TABLE, "AAAAA", change(1), Sent("first"))
    with writer_held_up(engine):  # So that a batch gathers.
        appends = [
            asyncio.create_task(store.append(TABLE, code, change(version), command and Sent(command)))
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
    assert await read(store, TABLE, "AAAAA", 0) == [change(1), change(2)]
    assert [bool(await store.sent("AAAAA", each)) for each in ("second", "third")] == [True, False]


async def test_a_node_that_is_ahead_of_its_database_cannot_leave_a_gap(store):
    await asyncio.gather(*(store.append(TABLE, code, change(1)) for code in ("AAAAA", "BBBBB")))
    appends = store.append(TABLE, "AAAAA", change(3)), store.append(TABLE, "BBBBB", change(2))
    ahead, sound = await asyncio.gather(*appends, return_exceptions=True)
    assert (type(ahead), sound, await read(store, TABLE, "AAAAA", 1)) == (Unavailable, None, [])


async def test_due_work_is_offered_once_until_its_lease_ends(store):
    await store.append(TABLE, "AAAAA", change(1), None, Schedule(due_at=10.0))
    await store.append(TABLE, "BBBBB", change(1))
    assert [await store.claim_due(now, now + 5) for now in (9, 11, 12, 17)] == [[], ["AAAAA"], [], ["AAAAA"]]


async def test_nodes_that_claim_at_once_get_different_tables(store):
    codes = [f"T{number:03}" for number in range(300)]
    await asyncio.gather(
        *(store.append(TABLE, code, change(1), None, Schedule(due_at=10.0)) for code in codes)
    )
    claims = await asyncio.gather(*(store.claim_due(11, 16) for _ in range(4)))
    claims.append(await store.claim_due(11, 16))
    assert sorted(code for claim in claims for code in claim) == codes


async def test_a_failing_database_is_a_refusal_that_half_writes_nothing(store, engine):
    with engine.begin() as connection:
        connection.exec_driver_sql("ALTER TABLE changes RENAME TO elsewhere")
    with pytest.raises(Unavailable):
        await store.append(TABLE, "AAAAA", change(1))
    assert await store.versions(["AAAAA"]) == {}


async def test_a_database_that_hangs_is_given_up_on_and_what_was_refused_is_not_stored_later(
    store, engine, monkeypatch
):
    with monkeypatch.context() as hasty, writer_held_up(engine):
        hasty.setattr(calls, "PATIENCE", 0.5)
        for code in ("AAAAA", "BBBBB"):
            with pytest.raises(Unavailable):
                await store.append(TABLE, code, change(1))
    await store.append(TABLE, "CCCCC", change(1))
    assert await store.versions(["AAAAA", "BBBBB", "CCCCC"]) == {"CCCCC": 1}


async def test_the_first_review_stands_until_its_table_is_deleted(store, engine):
    reviews, first, second = SqlReviews(engine, RoundReview), RoundReview((), (1.0,)), RoundReview((), (2.0,))
    await store.append(TABLE, "AAAAA", change(1))
    for review in (first, second):
        await reviews.keep("AAAAA", 1, 1, review)
    assert await reviews.reviewed("AAAAA", 1) == [first]
    await store.append(TABLE, "AAAAA", Change(2, 6.0, (Deleted(),)))
    assert not await reviews.keep("AAAAA", 1, 2, second)
    assert await reviews.reviewed("AAAAA", 1) == []


def test_a_database_and_its_journals_are_private_even_if_an_older_version_made_them(tmp_path):
    def modes():
        with open_database(f"sqlite:///{tmp_path / 'elevator.db'}").begin() as connection:
            connection.exec_driver_sql("DELETE FROM logs")
            return {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}

    private = {f"elevator.db{ending}": 0o600 for ending in ("", "-wal", "-shm")}
    assert modes() == private
    for path in tmp_path.iterdir():
        path.chmod(0o644)
    assert modes() == private


def test_postgresql_gets_no_startup_options_which_a_pooler_would_refuse():
    assert "options" not in read_url("postgresql://host/elevator").query
