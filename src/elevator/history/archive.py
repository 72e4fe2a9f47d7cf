"""Reads the games of tables and scorepads straight from their logs, without starting their bots."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

from elevator.eventlog.changes import Change, Kind
from elevator.eventlog.errors import Damaged
from elevator.eventlog.keys import is_code
from elevator.eventlog.node import Node
from elevator.eventlog.pages import decoding, pages_of, replayed_in_pages
from elevator.history.annotations import on_its_day
from elevator.history.group import Group
from elevator.history.summary import Summary, one_of_each, summary_of_damaged, summary_of_game, summary_of_pad
from elevator.results.header import GameKind
from elevator.scorepad.events import SCOREPAD
from elevator.scorepad.pad import Pad
from elevator.tables.events import TABLE, Event
from elevator.tables.game.state import Played
from elevator.tables.table import Table

T = TypeVar("T")

_KINDS: dict[str, Kind[Any]] = {TABLE.name: TABLE, SCOREPAD.name: SCOREPAD}
_REMEMBERED = 10_000
_BYTES_A_MOVE = 250


class ReadBudget(Protocol):
    """How much of the past somebody may read, counted in moves. Both methods can refuse."""

    def require(self) -> None: ...

    def spend(self, moves: int) -> None: ...


@dataclass(frozen=True)
class Reading(Generic[T]):
    """What to make of each game that is read. Nothing else of it is kept."""

    game: Callable[[str, Played], T]
    pad: Callable[[Pad], T]
    damaged: Callable[[str, GameKind], T]


_SUMMARIES = Reading(summary_of_game, summary_of_pad, summary_of_damaged)


@dataclass(frozen=True)
class _Contents(Generic[T]):
    games: list[T]
    keys: frozenset[str] | None
    """Of its seats, or its pen. None if the log is damaged."""
    next: str | None = None
    """The code of a scorepad's next game. A deleted scorepad has no games, but keeps this."""


class Archive:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._store = node.store
        self._known: dict[tuple[str, Reading[Any]], tuple[int, _Contents[Any]]] = {}
        """Each is used only while its log has the same version, so a correction always shows."""
        self._being_read: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def kinds(self, codes: Iterable[str]) -> Mapping[str, str]:
        """The kind of log of each code that is, or once was, a table's or a scorepad's."""
        asked = list(filter(is_code, codes))
        kinds = await self._store.kinds(asked)
        return {code: kinds[code] for code in asked if kinds.get(code) in _KINDS}

    async def read(
        self, codes: Iterable[str], budget: ReadBudget, reading: Reading[T]
    ) -> AsyncIterator[list[T]]:
        """Each log's games in turn. All are paid for first, so that nothing is refused half way."""
        budget.require()
        kinds = await self.kinds(codes)
        sizes = {code: await self._sizes(code, kind) for code, kind in kinds.items()}
        budget.spend(sum(map(_moves_in, sizes.values())))
        for code, kind in kinds.items():
            yield (await self._read(code, kind, sizes[code], reading)).games

    async def summaries(self, codes: Iterable[str], budget: ReadBudget) -> list[Summary]:
        """If the budget runs out part of the way, what was read so far is remembered for the next try."""
        return one_of_each(
            game for log in (await self._briefs(codes, budget, _SUMMARIES)).values() for game in log.games
        )

    async def remembered(
        self, codes: Iterable[str], budget: ReadBudget, reading: Reading[T]
    ) -> dict[str, list[T]]:
        """Each log's games, by a reading that gives something small, since that is kept as summaries are."""
        return {code: log.games for code, log in (await self._briefs(codes, budget, reading)).items()}

    async def of_group(self, group: Group, budget: ReadBudget) -> list[Summary]:
        """Its games, with those that were played again from its scorepads, each on the day that it gives."""
        games: list[Summary] = []
        codes, seen = list(group.codes), {*group.codes, *group.left_out}
        while codes:
            logs = (await self._briefs(codes, budget, _SUMMARIES)).values()
            games += (game for log in logs for game in log.games)
            codes = [log.next for log in logs if log.next and log.next not in seen]
            seen.update(codes)
        return [on_its_day(game, group.annotations.get(game.id)) for game in one_of_each(games)]

    async def keys(self, codes: Iterable[str], budget: ReadBudget) -> dict[str, frozenset[str]]:
        """The keys of each table's seats, and of each scorepad's pen. A damaged log is left out."""
        logs = await self._briefs(codes, budget, _SUMMARIES)
        return {code: log.keys for code, log in logs.items() if log.keys is not None}

    async def _briefs(
        self, codes: Iterable[str], budget: ReadBudget, reading: Reading[T]
    ) -> dict[str, _Contents[T]]:
        kinds = await self.kinds(codes)
        versions, found = await self._store.versions(kinds), {}
        for code, kind in kinds.items():
            # All who ask for a log at once share one reading of it.
            async with self._being_read.setdefault(code, asyncio.Lock()):
                found[code] = await self._brief(code, kind, versions[code], budget, reading)
        return found

    async def _brief(
        self, code: str, kind: str, version: int, budget: ReadBudget, reading: Reading[T]
    ) -> _Contents[T]:
        if (known := self._known.get((code, reading))) and known[0] >= version:
            return known[1]
        budget.require()
        sizes = await self._sizes(code, kind)
        budget.spend(_moves_in(sizes))
        brief = await self._read(code, kind, sizes, reading)
        self._known[code, reading] = version, brief
        if len(self._known) > _REMEMBERED:
            del self._known[next(iter(self._known))]
        return brief

    async def _sizes(self, code: str, kind: str) -> Mapping[int, int]:
        return await self._store.sizes(_KINDS[kind], code, "whole")

    async def _read(
        self, code: str, kind: str, sizes: Mapping[int, int], reading: Reading[T]
    ) -> _Contents[T]:
        try:
            if kind == TABLE.name:
                return await self._at_table(code, sizes, partial(reading.game, code))
            pad = await replayed_in_pages(self._node, SCOREPAD, Pad(code), sizes)
            games = [] if pad.deleted else [await self._node.compute(partial(reading.pad, pad))]
            return _Contents(games, frozenset([pad.opened.key]), pad.next_code)
        except Damaged:
            return _Contents([reading.damaged(code, "online" if kind == TABLE.name else "scorepad")], None)

    async def _at_table(
        self, code: str, sizes: Mapping[int, int], read: Callable[[Played], T]
    ) -> _Contents[T]:
        def read_page(table: Table, changes: Sequence[Change[Event]]) -> Table:
            with decoding(code):
                for change in changes:
                    table = table.after(change)
                    keep(table.finished_games[-1:])
            return table

        def keep(games: Iterable[Played]) -> None:
            for played in games:
                # A game that was ended in its first round has no rounds at all.
                if played.number not in found and played.game.ladder:
                    found[played.number] = read(played)

        found: dict[int, T] = {}
        table = Table(code)
        async for changes in pages_of(self._store, TABLE, code, sizes):
            table = await self._node.compute(partial(read_page, table, changes))
        await self._node.compute(partial(keep, table.games))
        return _Contents(list(found.values()), table.seating.keys)


def _moves_in(sizes: Mapping[int, int]) -> int:
    """A large change, such as a long message or a whole saved game, costs as much as many moves."""
    return max(len(sizes), sum(sizes.values()) // _BYTES_A_MOVE)
