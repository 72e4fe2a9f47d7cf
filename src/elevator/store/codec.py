"""A change's events as JSON. A server's database and a browser's hold the same text."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from elevator.eventlog.changes import Change, Checkpoint, E, Kind

Row = tuple[int, float, str]
"""A change's version, time and events."""


def encoded(kind: Kind[E], change: Change[E]) -> str:
    return _codec(kind).dump_json(change.events, by_alias=True).decode()


def checkpoint_in(change: Change[E]) -> int | None:
    return next((each.number for each in change.events if isinstance(each, Checkpoint)), None)


class Decoded(Sequence[Change[E]]):
    """A row is decoded only when it is used, so that a long log is decoded wherever it is replayed."""

    def __init__(self, kind: Kind[E], rows: list[Row]) -> None:
        self._codec = _codec(kind)
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:  # noqa: ANN401
        version, at, events = self._rows[index]
        return Change(version, at, self._codec.validate_json(events))


@cache
def _codec(kind: Kind[Any]) -> TypeAdapter[tuple[Any, ...]]:
    events: Any = Annotated[kind.events, Field(discriminator="type")]
    return TypeAdapter(tuple[events, ...])
