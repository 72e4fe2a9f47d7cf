"""Reviews of a table's games, a row for each round."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Generic, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Engine, insert, select

from elevator.eventlog.interfaces import Conflict
from elevator.eventlog.pages import decoding
from elevator.store.calls import in_thread
from elevator.store.database import reading
from elevator.store.schema import logs, reviews

R = TypeVar("R")


class SqlReviews(Generic[R]):
    def __init__(self, engine: Engine, shape: type[R]) -> None:
        self._codec = TypeAdapter(shape)
        self._engine = engine

    async def reviewed(self, code: str, game: int) -> Sequence[R]:
        def read() -> list[R]:
            query = select(reviews.c.review).filter_by(code=code, game=game).order_by(reviews.c.round)
            with reading(self._engine).connect() as connection:
                stored = connection.scalars(query).all()
            with decoding(code):
                return [self._codec.validate_json(each) for each in stored]

        return await in_thread(read)

    async def keep(self, code: str, game: int, number: int, review: R) -> bool:
        def write() -> bool:
            with self._engine.begin() as connection:
                # The table may have been deleted while this round was being reviewed.
                if connection.scalar(select(logs.c.deleted).filter_by(code=code).with_for_update()):
                    return False
                text = self._codec.dump_json(review).decode()
                connection.execute(insert(reviews).values(code=code, game=game, round=number, review=text))
                return True

        with suppress(Conflict):  # Another node has reviewed this round.
            return await in_thread(write)
        return True
