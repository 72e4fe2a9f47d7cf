"""Reads the games of tables and scorepads straight from their logs, without starting their bots."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from elevator.eventlog.changes import Change, Checkpoint
from elevator.eventlog.errors import Damaged
from elevator.eventlog.keys import is_code
from elevator.eventlog.live_log import decoding
from elevator.eventlog.node import Node
from elevator.history.group import Group
from elevator.history.summary import Kind, Summary, summary_of
from elevator.scorepad.events import SCOREPAD, PadEvent
from elevator.scorepad.pad import Pad
from elevator.scorepad.sheet import Sheet, sheet_of_game
from elevator.tables.events import TABLE, Event
from elevator.tables.records import exported
from elevator.tables.table import Played, Table

_REMEMBERED = 5_000

Charge = Callable[[int], None]
"""Is told how many changes are about to be read, and can refuse."""


@dataclass(frozen=True, slots=True)
class ArchivedGame:
    summary: Summary
    sheet: Sheet | None
    """A damaged game has none."""
    record: dict[str, object] | None
    """A scorepad has none."""


class Archive:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._store = node.store
        self._summaries: dict[str, tuple[int, list[Summary]]] = {}
        """Each is used only while its log has the same version, so a correction always shows."""

    async def kinds(self, codes: Iterable[str]) -> Mapping[str, str]:
        """The kind of log of each code that is, or once was, a table's or a scorepad's."""
        asked = list(filter(is_code, codes))
        kinds = await self._store.kinds(asked)
        return {code: kinds[code] for code in asked if kinds.get(code) in (TABLE.name, SCOREPAD.name)}

    async def games(self, codes: Iterable[str], charge: Charge) -> list[ArchivedGame]:
        """Codes that are unknown or deleted are left out."""
        kinds = await self.kinds(codes)
        versions = await self._store.versions(kinds)
        charge(sum(versions.values()))
        return [game for code, kind in kinds.items() for game in await self._read(code, kind)]

    async def summaries(self, codes: Iterable[str], charge: Charge) -> list[Summary]:
        """If `charge` refuses part of the way, what was read so far is remembered for the next try."""
        kinds = await self.kinds(codes)
        versions, found = await self._store.versions(kinds), []
        for code, kind in kinds.items():
            version, summaries = self._summaries.get(code, (0, []))
            if version != versions[code]:
                charge(versions[code])
                summaries = [game.summary for game in await self._read(code, kind)]
                self._summaries[code] = versions[code], summaries
                if len(self._summaries) > _REMEMBERED:
                    del self._summaries[next(iter(self._summaries))]
            found += summaries
        return found

    async def of_group(self, group: Group, charge: Charge) -> list[Summary]:
        """Its games, with those that were played again from its scorepads."""
        games: list[Summary] = []
        codes, seen = list(group.codes), {*group.codes, *group.left_out}
        while codes:
            games += (found := await self.summaries(codes, charge))
            codes = [game.next for game in found if game.next and game.next not in seen]
            seen.update(codes)
        return games

    async def _read(self, code: str, kind: str) -> list[ArchivedGame]:
        if kind == TABLE.name:
            read = partial(_at_table, code, await self._store.changes(TABLE, code, 0))
        else:
            read = partial(_on_pad, code, await self._store.changes(SCOREPAD, code, 0))
        try:
            with decoding(code):
                return await self._node.compute(read)
        except Damaged:
            summary = Summary(
                code, 1, "online" if kind == TABLE.name else "scorepad", 0, 0, 0, (), damaged=True
            )
            return [ArchivedGame(summary, None, None)]


def _at_table(code: str, changes: Sequence[Change[Event]]) -> list[ArchivedGame]:
    table = Table(code)
    games: dict[int, ArchivedGame] = {}
    for change in changes:
        if any(isinstance(event, Checkpoint) for event in change.events):
            games |= {
                played.number: _archived(code, played) for played in table.games if played.number not in games
            }
        table = table.after(change)
    games |= {played.number: _archived(code, played) for played in table.games}
    # A game that was ended in its first round has no rounds at all.
    return [game for game in games.values() if game.summary.rounds]


def _archived(code: str, played: Played) -> ArchivedGame:
    sheet = sheet_of_game(played.game, played.names)
    bots = [seat for seat, each in enumerate(played.seats) if each.bot]
    kind: Kind = "practice" if played.practice else "online"
    summary = summary_of(
        sheet, code, played.number, kind, played.began, bots, played.tenures, played.taken_back
    )
    return ArchivedGame(summary, sheet, exported(played))


def _on_pad(code: str, changes: Sequence[Change[PadEvent]]) -> list[ArchivedGame]:
    pad = Pad(code).after(*changes)
    if pad.deleted:
        return []
    summary = summary_of(pad.sheet, code, 1, "scorepad", changes[0].at)
    return [ArchivedGame(replace(summary, next=pad.next_code), pad.sheet, None)]
