import gc
import os

import pytest
from hypothesis import settings

from elevator.store.database import open_database
from tests.forked import Forked
from tests.kernel import CHECKED
from tests.postgres import Postgres, find_programs
from tests.server import Server

os.environ |= CHECKED
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")
Server.launch = Forked
gc.set_threshold(20_000)


def pytest_collection_finish():
    """What has been imported stays to the end, so the garbage collector need not look through it again."""
    gc.freeze()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        pytest.skip(
            "PostgreSQL is not installed, so it was not tested. On Debian: sudo apt install postgresql"
        )
    with Postgres(fsync=False) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path / 'new folder' / '100% elevator.db'}"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "elevator.db"
    open_database(f"sqlite:///{path}").dispose()
    return path


@pytest.fixture
def anyio_backend():
    return "asyncio"
