"""Reads the games of tables and scorepads straight from their logs, without starting their bots."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from elevator.eventlog.interfaces import Store
from elevator.eventlog.keys import is_code
from elevator.eventlog.live_log import replayed
from elevator.history.summary import Summary, summary_of
from elevator.rules.record import Record, record_of
from elevator.scorepad.events import SCOREPAD
from elevator.scorepad.pad import Pad
from elevator.sheets.sheet import Sheet, sheet_of_game
from elevator.tables.events import TABLE
from elevator.tables.table import Table

_REMEMBERED = 5_000


@dataclass(frozen=True, slots=True)
class ArchivedGame:
    summary: Summary
    sheet: Sheet
    record: Record | None
    """A scorepad has none."""


class Archive:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._summaries: dict[tuple[str, int], list[Summary]] = {}
        """By code and version, so that a correction or a deletion is never answered from memory."""

    async def kinds(self, codes: Iterable[str]) -> Mapping[str, str]:
        """The kind of log of each code that is, or once was, a table's or a scorepad's."""
        asked = list(filter(is_code, codes))
        kinds = await self._store.kinds(asked)
        return {code: kinds[code] for code in asked if kinds.get(code) in (TABLE.name, SCOREPAD.name)}

    async def games(self, codes: Iterable[str]) -> list[ArchivedGame]:
        """Codes that are unknown or deleted are left out."""
        kinds = await self.kinds(codes)
        return [game for code, kind in kinds.items() for game in await self._read(code, kind)]

    async def summaries(self, codes: Iterable[str]) -> list[Summary]:
        kinds = await self.kinds(codes)
        versions, found = await self._store.versions(kinds), []
        for code, kind in kinds.items():
            summaries = self._summaries.get((code, versions[code]))
            if summaries is None:
                summaries = [game.summary for game in await self._read(code, kind)]
                self._summaries[code, versions[code]] = summaries
                if len(self._summaries) > _REMEMBERED:
                    del self._summaries[next(iter(self._summaries))]
            found += summaries
        return found

    async def _read(self, code: str, kind: str) -> list[ArchivedGame]:
        return await (self._read_table(code) if kind == TABLE.name else self._read_pad(code))

    async def _read_table(self, code: str) -> list[ArchivedGame]:
        table, games = await replayed(Table(code), await self._store.changes(TABLE, code, 0)), []
        for number, played in enumerate(table.games, 1):
            sheet = sheet_of_game(played.game, played.names)
            bots = [seat for seat, each in enumerate(played.seats) if each.bot]
            summary = summary_of(
                sheet, code, number, "practice" if played.practice else "online", played.began, bots
            )
            games.append(ArchivedGame(summary, sheet, record_of(played.game, played.names)))
        return games

    async def _read_pad(self, code: str) -> list[ArchivedGame]:
        changes = await self._store.changes(SCOREPAD, code, 0)
        pad = await replayed(Pad(code), changes)
        if pad.deleted:
            return []
        return [ArchivedGame(summary_of(pad.sheet, code, 1, "scorepad", changes[0].at), pad.sheet, None)]
