import pytest

from elevator.store.database import open_database
from elevator.store.sql import SqlStore
from tests.tables.evening import Evening


@pytest.fixture
def store(tmp_path):
    store = SqlStore(open_database(f"sqlite:///{tmp_path / 'elevator.db'}"))
    yield store
    store.close()


@pytest.fixture
async def evening(store):
    evening = Evening(store)
    yield evening
    await evening.close()
