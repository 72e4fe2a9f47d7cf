"""A scorepad's state: the sheet as it was opened, and every entry since that has not been undone."""

from dataclasses import dataclass, replace
from typing import Self

from elevator.eventlog.changes import Change, Deleted
from elevator.rules.presets import DEFAULT_PRESET, MAX_ROUNDS, PRESETS
from elevator.scorepad import events as ev
from elevator.scorepad.notes import Note, note_of
from elevator.sheets.sheet import Sheet

_UNOPENED = ev.PadOpened("", Sheet.of(PRESETS[DEFAULT_PRESET], (), ()), False)


@dataclass(frozen=True, slots=True)
class Entry:
    """What one command wrote."""

    id: int
    writings: tuple[ev.Writing, ...]
    note: Note
    undone: bool = False

    @property
    def rounds(self) -> set[int]:
        return {number for writing in self.writings for number in _rounds_touched(writing)}


@dataclass(frozen=True, slots=True, eq=False)
class Pad:
    code: str
    version: int = 0
    opened: ev.PadOpened = _UNOPENED
    sheet: Sheet = _UNOPENED.sheet
    entries: tuple[Entry, ...] = ()
    deleted: bool = False

    def after(self, change: Change[ev.PadEvent]) -> Self:
        pad = replace(self, version=change.version)
        writings = tuple(event for event in change.events if isinstance(event, ev.Writing))
        if writings:
            entry = Entry(change.version, writings, note_of(self.sheet, writings))
            return replace(pad, sheet=ev.written(self.sheet, *writings), entries=(*self.entries, entry))
        match change.events:
            case (ev.PadOpened() as opened,):
                return replace(pad, opened=opened, sheet=opened.sheet)
            case (ev.Undone(undone),):
                return pad.without(undone)
            case (Deleted(),):
                return replace(pad, deleted=True)
        return pad

    def without(self, undone: int) -> Self:
        entries = tuple(replace(each, undone=True) if each.id == undone else each for each in self.entries)
        kept = (writing for each in entries if not each.undone for writing in each.writings)
        return replace(self, entries=entries, sheet=ev.written(self.opened.sheet, *kept))

    def undoable(self) -> list[int]:
        """The entries that nothing written since depends on, latest first."""
        found: list[int] = []
        written_since: set[int] = set()
        for entry in (each for each in reversed(self.entries) if not each.undone):
            # A later entry may refer to a latecomer, so an arrival can be undone only while it is last.
            arrival = isinstance(entry.writings[0], ev.Arrived)
            if not (found and arrival) and written_since.isdisjoint(entry.rounds):
                found.append(entry.id)
            written_since |= entry.rounds
        return found


def _rounds_touched(writing: ev.Writing) -> range:
    match writing:
        case ev.RowWritten(number):
            return range(number, number + 1)
        case ev.RestWritten(number) | ev.Arrived(round=number):
            return range(number, MAX_ROUNDS + 2)
        case ev.SatOut(absence):
            return range(absence.first, (absence.last or MAX_ROUNDS) + 1)
        case ev.Adjusted() | ev.Renamed():
            return range(0)
