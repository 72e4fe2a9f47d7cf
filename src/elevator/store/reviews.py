import asyncio
from collections.abc import Sequence
from contextlib import suppress

from pydantic import TypeAdapter
from sqlalchemy import Engine, insert, select

from elevator.coach.review import RoundReview
from elevator.store.schema import changes, reviews
from elevator.store.sql import ERASED, failures_as_refusals
from elevator.tables.ports import Conflict

_REVIEW = TypeAdapter(RoundReview)


class SqlReviews:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    async def reviewed(self, code: str, game: int) -> Sequence[RoundReview]:
        def read() -> list[RoundReview]:
            query = select(reviews.c.review).filter_by(code=code, game=game).order_by(reviews.c.round)
            with self._engine.execution_options(read_only=True).connect() as connection:
                return [_REVIEW.validate_json(each) for each in connection.scalars(query)]

        with failures_as_refusals():
            return await asyncio.to_thread(read)

    async def keep(self, code: str, game: int, number: int, review: RoundReview) -> None:
        def write() -> None:
            with self._engine.begin() as connection:
                # The table may have been deleted while this round was being reviewed.
                if connection.scalar(select(changes.c.events).filter_by(code=code, version=1)) != ERASED:
                    text = _REVIEW.dump_json(review).decode()
                    connection.execute(
                        insert(reviews).values(code=code, game=game, round=number, review=text)
                    )

        with suppress(Conflict), failures_as_refusals():
            await asyncio.to_thread(write)
