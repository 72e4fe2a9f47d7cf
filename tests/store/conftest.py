from contextlib import closing

import pytest

from elevator.store.database import open_database
from elevator.store.sql import SqlStore


@pytest.fixture
def engine(db):
    engine = open_database(db)
    yield engine
    engine.dispose()


@pytest.fixture
def store(engine):
    with closing(SqlStore(engine)) as store:
        yield store
