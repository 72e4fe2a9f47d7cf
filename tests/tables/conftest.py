import shutil

import pytest

from elevator.store.database import open_database
from elevator.store.sql import SqlStore
from tests.tables.evening import Evening


@pytest.fixture
def store(tmp_path, empty_database):
    store = SqlStore(open_database(f"sqlite:///{shutil.copy(empty_database, tmp_path)}"))
    yield store
    store.close()


@pytest.fixture
async def evening(store):
    evening = Evening(store)
    yield evening
    await evening.close()
