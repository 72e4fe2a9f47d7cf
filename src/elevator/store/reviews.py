from collections.abc import Sequence
from contextlib import suppress

from pydantic import TypeAdapter
from sqlalchemy import Engine, insert, select

from elevator.coach.review import RoundReview
from elevator.store.calls import in_thread
from elevator.store.database import reading
from elevator.store.schema import reviews, tables
from elevator.tables.ports import Conflict

_REVIEW = TypeAdapter(RoundReview)


class SqlReviews:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    async def reviewed(self, code: str, game: int) -> Sequence[RoundReview]:
        def read() -> list[RoundReview]:
            query = select(reviews.c.review).filter_by(code=code, game=game).order_by(reviews.c.round)
            with reading(self._engine).connect() as connection:
                return [_REVIEW.validate_json(each) for each in connection.scalars(query)]

        return await in_thread(read)

    async def keep(self, code: str, game: int, number: int, review: RoundReview) -> None:
        def write() -> None:
            with self._engine.begin() as connection:
                # The table may have been deleted while this round was being reviewed.
                if not connection.scalar(select(tables.c.deleted).filter_by(code=code).with_for_update()):
                    text = _REVIEW.dump_json(review).decode()
                    connection.execute(
                        insert(reviews).values(code=code, game=game, round=number, review=text)
                    )

        with suppress(Conflict):
            await in_thread(write)
