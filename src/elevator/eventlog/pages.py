"""Replays stored changes. A long log is read a page at a time, so that little of it is in memory at once."""

import logging
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, Self, TypeVar

from elevator.eventlog.changes import Change, E, Kind
from elevator.eventlog.errors import damaged
from elevator.eventlog.interfaces import Store
from elevator.eventlog.node import Node

log = logging.getLogger(__name__)

PAGE_BYTES = 1024 * 1024
"""A single change that is larger is a page by itself."""
_QUICK_BYTES = 4096


class State(Protocol):
    """What a log's changes add up to. It is immutable."""

    @property
    def code(self) -> str: ...

    @property
    def version(self) -> int: ...

    @property
    def deleted(self) -> bool: ...

    def after(self, *changes: Change[Any]) -> Self: ...


S = TypeVar("S", bound=State)


async def pages_of(
    store: Store, kind: Kind[E], code: str, sizes: Mapping[int, int]
) -> AsyncIterator[Sequence[Change[E]]]:
    """The changes that have these `sizes`. If the log is deleted meanwhile, they have no events."""
    for first, last in _spans(sizes):
        yield await store.between(kind, code, first, last)


async def replayed_from_checkpoint(node: Node, kind: Kind[Any], blank: S, number: int | None = None) -> S:
    """The state just before the next checkpoint. By default, that is the log's present state."""
    sizes = await node.store.sizes(kind, blank.code, "latest" if number is None else number)
    return await replayed_in_pages(node, kind, blank, sizes)


async def replayed_in_pages(node: Node, kind: Kind[Any], state: S, sizes: Mapping[int, int]) -> S:
    long = sum(sizes.values()) > _QUICK_BYTES
    async for changes in pages_of(node.store, kind, state.code, sizes):
        state = await replayed(node, state, changes, long)
    return state


async def replayed(node: Node, state: S, changes: Sequence[Change[Any]], long: bool) -> S:
    def replay() -> S:
        with decoding(state.code):
            return state.after(*changes)

    return await node.compute(replay, long) if changes else state


@contextmanager
def decoding(code: str) -> Iterator[None]:
    """Turns any failure to make sense of a log's stored changes into a refusal that names the log."""
    try:
        yield
    except Exception as error:
        log.error("A stored change is damaged", extra={"code": code, "cause": type(error).__name__})
        raise damaged(code) from error


def _spans(sizes: Mapping[int, int]) -> list[tuple[int, int]]:
    """The first and last version of each page."""
    spans: list[tuple[int, int]] = []
    room = 0
    for version, size in sizes.items():
        if spans and size <= room:
            spans[-1] = spans[-1][0], version
        else:
            spans.append((version, version))
            room = PAGE_BYTES
        room -= size
    return spans
