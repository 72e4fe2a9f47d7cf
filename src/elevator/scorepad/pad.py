"""A scorepad's state: the sheet as it was opened, and every entry since that has not been undone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import Self

from elevator.eventlog.changes import Change, Deleted
from elevator.results.header import day_of
from elevator.rules.presets import DEFAULT_PRESET, MAX_ROUNDS, PRESETS
from elevator.scorepad import events as ev
from elevator.scorepad.notes import Note, note_of
from elevator.scorepad.sheet import Row, Sheet

_UNOPENED = ev.PadOpened("", Sheet.of(PRESETS[DEFAULT_PRESET], (), ()), False)


@dataclass(frozen=True, slots=True)
class Entry:
    """What one command wrote."""

    id: int
    writings: tuple[ev.Writing, ...]
    note: Note
    overwritten: tuple[ev.Writing, ...]
    """Writings that put back the rows that it replaced."""
    changed_in: int
    """The version in which it was last written, undone or redone."""
    undone: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Pad:
    code: str
    version: int = 0
    opened: ev.PadOpened = _UNOPENED
    sheet: Sheet = _UNOPENED.sheet
    entries: tuple[Entry, ...] = ()
    deleted: bool = False
    undone: tuple[int, ...] = ()
    """The entries that were undone since anything was last written, in that order."""
    next_code: str | None = None
    opened_at: float = 0.0

    def after(self, *changes: Change[ev.PadEvent]) -> Self:
        """The sheet is written out once, however many changes there are."""
        history, deleted, next_code, opened_at = _History(self), self.deleted, self.next_code, self.opened_at
        for change in changes:
            match change.events:
                case (ev.PadOpened() as opened,):
                    history = _History(replace(self, opened=opened, sheet=opened.sheet))
                    opened_at = change.at
                case (ev.Undone(entry),):
                    history.undo(entry, change.version)
                case (ev.Redone(entry),):
                    history.redo(entry, change.version)
                case (ev.PlayedAgain(code),):
                    next_code = code
                case (Deleted(),):
                    deleted = True
                case (ev.PlayedAgain(code), Deleted()):
                    next_code, deleted = code, True
                case events if writings := tuple(each for each in events if isinstance(each, ev.Writing)):
                    history.write(change.version, writings)
        entries = tuple(history.entries.values())
        sheet = _sheet_of(history.opened, entries)
        version, undone = changes[-1].version, tuple(history.undone)
        return type(self)(
            self.code, version, history.opened, sheet, entries, deleted, undone, next_code, opened_at
        )

    @property
    def planned_rounds(self) -> int:
        """How long the ladder was when its first round was scored."""
        rows = self.opened.sheet.rows
        for writing in (each for entry in self.entries if not entry.undone for each in entry.writings):
            if rows and rows[0].scored:
                break
            rows = ev.rows_after(rows, writing)
        return len(rows)

    @property
    def redoable(self) -> int | None:
        return self.undone[-1] if self.undone else None

    @property
    def undone_scoring(self) -> Row | None:
        """The round in play as it was last scored, if that was undone."""
        number = self.sheet.current
        undone = sorted((each for each in self.entries if each.undone), key=lambda each: -each.changed_in)
        for writing in (each for entry in undone for each in entry.writings):
            if isinstance(writing, ev.RowWritten) and writing.round == number and writing.row.scored:
                return writing.row if writing.row.cards == self.sheet.rows[number - 1].cards else None
        return None

    @property
    def dated_sheet(self) -> Sheet:
        """Unless the sheet has a day of its own, it was played when the scorepad was opened."""
        return replace(self.sheet, date=self.sheet.date or day_of(self.opened_at))

    @property
    def is_imported(self) -> bool:
        return self.opened.sheet.last_scored > 0

    def sheet_without(self, entry: int) -> Sheet:
        return _sheet_of(self.opened, (each for each in self.entries if each.id != entry))

    def undoable(self) -> list[int]:
        """The entries that nothing written since depends on, latest first."""
        found: list[int] = []
        written_since: set[int] = set()
        for entry in (each for each in reversed(self.entries) if not each.undone):
            rounds = list(map(rounds_touched, entry.writings))
            # A later entry may refer to a latecomer, so an arrival can be undone only while it is last.
            arrival = isinstance(entry.writings[0], ev.Arrived)
            if not (found and arrival) and all(map(written_since.isdisjoint, rounds)):
                found.append(entry.id)
            written_since.update(*rounds)
        return found


class _History:
    """Turns changes into entries. It follows only the rows and the names, which is all that a note needs."""

    def __init__(self, pad: Pad) -> None:
        self.opened = pad.opened
        self.entries = {entry.id: entry for entry in pad.entries}
        self.undone = list(pad.undone)
        self._rows = pad.sheet.rows
        self._names = [{0: name} for name in pad.opened.sheet.names]
        """Every name that each player has had, by the entry that gave it."""
        for entry in pad.entries:
            if not entry.undone:
                self._add_names(entry)

    def write(self, entry_id: int, writings: tuple[ev.Writing, ...]) -> None:
        names = [each[max(each)] for each in self._names]
        overwritten: list[ev.Writing] = []
        for writing in writings:
            if isinstance(writing, ev.RowWritten):
                overwritten.append(ev.RowWritten(writing.round, self._rows[writing.round - 1]))
            elif isinstance(writing, ev.RestWritten):
                overwritten.append(ev.RestWritten(writing.round, self._rows[writing.round - 1 :]))
        entry = Entry(entry_id, writings, note_of(names, self._rows, writings), tuple(overwritten), entry_id)
        self.undone.clear()
        self._apply(entry)

    def redo(self, entry_id: int, version: int) -> None:
        self.undone.remove(entry_id)
        self._apply(replace(self.entries[entry_id], undone=False, changed_in=version))

    def undo(self, entry_id: int, version: int) -> None:
        entry = self.entries[entry_id] = replace(self.entries[entry_id], undone=True, changed_in=version)
        self.undone.append(entry_id)
        self._rows = reduce(ev.rows_after, entry.overwritten, self._rows)
        for writing in entry.writings:
            match writing:
                case ev.Arrived():
                    self._names.pop()
                case ev.Renamed(player):
                    del self._names[player][entry_id]

    def _apply(self, entry: Entry) -> None:
        self.entries[entry.id] = entry
        self._rows = reduce(ev.rows_after, entry.writings, self._rows)
        self._add_names(entry)

    def _add_names(self, entry: Entry) -> None:
        for writing in entry.writings:
            match writing:
                case ev.Arrived(name):
                    self._names.append({entry.id: name})
                case ev.Renamed(player, name):
                    self._names[player][entry.id] = name


def _sheet_of(opened: ev.PadOpened, entries: Iterable[Entry]) -> Sheet:
    return ev.written(
        opened.sheet, *(each for entry in entries if not entry.undone for each in entry.writings)
    )


def rounds_touched(writing: ev.Writing) -> range:
    match writing:
        case ev.RowWritten(number):
            return range(number, number + 1)
        case ev.RestWritten(number) | ev.Arrived(round=number):
            return range(number, MAX_ROUNDS + 2)
        case ev.SatOut(absence):
            return range(absence.first, (absence.last or MAX_ROUNDS) + 1)
        case ev.Adjusted() | ev.Reseated() | ev.Renamed():
            return range(0)
