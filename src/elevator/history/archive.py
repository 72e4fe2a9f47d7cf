"""Reads the games of any table or scorepad straight from its log, without waking it."""

import asyncio
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from functools import reduce

from elevator.history.summary import Summary, summary_of
from elevator.rules.record import Record, record_of
from elevator.scorepad.events import PadEvent
from elevator.scorepad.pad import Pad
from elevator.sheets.sheet import Sheet, sheet_of_game
from elevator.tables.events import Change, Event
from elevator.tables.keys import PAD_CODE_LENGTHS, is_code
from elevator.tables.ports import Store
from elevator.tables.table import Table

_REMEMBERED = 5_000


@dataclass(frozen=True, slots=True)
class Kept:
    summary: Summary
    sheet: Sheet
    record: Record | None
    """A scorepad has none."""


class Archive:
    def __init__(self, tables: Store[Event], pads: Store[PadEvent]) -> None:
        self._tables = tables
        self._pads = pads
        self._summaries: dict[str, tuple[int, list[Summary]]] = {}

    async def known(self, codes: Iterable[str]) -> Set[str]:
        """Those that a table or a scorepad has, or once had."""
        asked = [code for code in codes if is_code(code) or is_code(code, PAD_CODE_LENGTHS)]
        return (await self._tables.versions(asked)).keys()

    async def games_at(self, code: str) -> list[Kept]:
        """None at all for a code that is unknown or deleted."""
        return (await self._read(code))[1]

    async def summaries_at(self, code: str) -> list[Summary]:
        """Remembered until the log grows, so a correction or a deletion always shows."""
        known = self._summaries.get(code)
        store = self._tables if is_code(code) else self._pads
        if known is None or await store.changes(code, known[0]):
            version, games = await self._read(code)
            known = version, [game.summary for game in games]
            if version:
                self._summaries[code] = known
            if len(self._summaries) > _REMEMBERED:
                del self._summaries[next(iter(self._summaries))]
        return known[1]

    async def _read(self, code: str) -> tuple[int, list[Kept]]:
        if is_code(code):
            return await asyncio.to_thread(_at_table, code, await self._tables.changes(code, 0))
        if is_code(code, PAD_CODE_LENGTHS):
            return await asyncio.to_thread(_on_pad, code, await self._pads.changes(code, 0))
        return 0, []


def _at_table(code: str, changes: Sequence[Change[Event]]) -> tuple[int, list[Kept]]:
    table, games = reduce(Table.after, changes, Table(code)), []
    for number, played in enumerate(table.games, 1):
        sheet = sheet_of_game(played.game, played.names)
        bots = [seat for seat, each in enumerate(played.seats) if each.bot]
        summary = summary_of(
            sheet, code, number, "practice" if played.practice else "online", played.began, bots
        )
        games.append(Kept(summary, sheet, record_of(played.game, played.names)))
    return table.version, games


def _on_pad(code: str, changes: Sequence[Change[PadEvent]]) -> tuple[int, list[Kept]]:
    pad = reduce(Pad.after, changes, Pad(code))
    if pad.deleted or not changes:
        return pad.version, []
    return pad.version, [Kept(summary_of(pad.sheet, code, 1, "scorepad", changes[0].at), pad.sheet, None)]
