"""From a file to a scored sheet. What is unclear or impossible is refused with its line, never guessed."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from elevator.rules.cards import FULL_PACK, SUITS
from elevator.rules.errors import Refusal
from elevator.rules.house_rules import MAX_ROUNDS, read_rules
from elevator.rules.ladder import require_dealable, require_players
from elevator.rules.legality import breaks_hook
from elevator.rules.presets import MAX_PACKS, REAL_PLAYERS
from elevator.rules.text import Text, quoted
from elevator.sheets import grids
from elevator.sheets.errors import BadSheet, in_round, on_line, reading_line
from elevator.sheets.from_json import read_json
from elevator.sheets.layout import Layout, find_layout
from elevator.sheets.long import read_long
from elevator.sheets.sheet import NO_TRUMP, Mark, Row, Sheet, adjustment, require_in_range, scored_marks
from elevator.sheets.wide import read_wide
from elevator.sheets.written import Written, WrittenRound
from elevator.tables.names import read_names

HOOK_BROKEN = Text("The bids add up to the tricks, which the hook forbids.")


@dataclass(frozen=True, slots=True)
class Reading:
    sheet: Sheet
    warnings: list[Text]


def read_sheet(data: bytes, choose_rules: Callable[[object], object] = lambda own: own or {}) -> Reading:
    """`choose_rules` gets the rules that the file carries, or None, and gives those to score it by."""
    if len(data) > grids.MAX_BYTES:
        raise grids.file_too_large()
    if grids.is_workbook(data):
        layout = _workbook_layout(data)
    elif (text := grids.decoded(data)).lstrip().startswith("{"):
        written, own, packs = read_json(text)
        sheet = _blank(read_names(written.names), choose_rules(own), packs)
        return _Judge(sheet, written, in_round, ours=True).reading()
    else:
        layout = _text_layout(text)
    written, (own, packs) = _written(layout), _own_rules(layout)
    with reading_line(layout.headings.number):
        names = read_names(written.names)
    if not written.rounds:
        raise BadSheet(on_line(layout.headings.number, Text("There are no rounds under the headings.")))
    return _Judge(_blank(names, choose_rules(own), packs), written, on_line, layout.ours).reading()


def _text_layout(text: str) -> Layout:
    refusal: Refusal = _no_headings()
    for delimiter in sorted(",;\t", key=text.count):
        try:
            if layout := find_layout(grids.text_grid(text, delimiter)):
                return layout
        except BadSheet as error:
            refusal = error
    raise refusal


def _written(layout: Layout) -> Written:
    return read_wide(layout) if layout.players else read_long(layout)


def _workbook_layout(data: bytes) -> Layout:
    """The one tab that holds a game, beside any covers, statistics and blank templates."""
    found, refusal = {}, _no_headings()
    for tab, grid in grids.workbook_grids(data).items():
        try:
            if layout := find_layout(grid):
                found[tab] = layout
        except BadSheet as error:
            refusal = error
    if len(found) > 1:
        found = {tab: each for tab, each in found.items() if any(one.counts for one in _written(each).rounds)}
    if len(found) > 1:
        tabs = ", ".join(map(quoted, list(found)[:5]))
        raise BadSheet(Text("Several tabs hold a game: {tabs}. Give each a file of its own.", tabs=tabs))
    if not found:
        raise refusal
    return found.popitem()[1]


def _no_headings() -> BadSheet:
    return BadSheet(
        Text("No line has headings for bids and tricks, such as “cards, Name bid, Name took” and so on.")
    )


def _own_rules(layout: Layout) -> tuple[object, int]:
    if not layout.ours:
        return None, 1
    line = next(line for line in layout.body if line[layout.columns["rules"]])
    try:
        rules = dict(json.loads(line[layout.columns["rules"]]))
        return rules, int(rules.pop("packs", 1))
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise BadSheet(on_line(line.number, Text("The rules here are damaged. Empty their cell."))) from error


def _blank(names: list[str], rules: object, packs: int) -> Sheet:
    require_players(len(names), packs)
    # The sheet's own hand sizes are its ladder, so that of the rules need not fit these players.
    return Sheet.of(read_rules(rules, REAL_PLAYERS[0], MAX_PACKS), names, [], packs)


class _Judge:
    def __init__(self, blank: Sheet, written: Written, at: Callable[[int, Text], Text], ours: bool) -> None:
        self._blank = blank
        self._written = written
        self._at = at
        self._ours = ours
        self._players = {name: player for player, name in enumerate(written.names)}
        self._warnings = list(written.warnings)

    def reading(self) -> Reading:
        rounds = self._written.rounds
        played = [each for each in rounds if any(took is not None for _, took in each.counts.values())]
        rows = []
        for each in rounds:
            try:
                rows.append(self._row(each, to_come=not played))
            except Refusal as refusal:
                raise BadSheet(self._at(each.line, refusal.text)) from refusal
            if played and each is played[-1]:
                played = []
        needed = max((row.cards * len(row.marks if row.scored else self._players) for row in rows), default=1)
        sheet = replace(self._blank, rows=tuple(rows))
        while sheet.pack_size < needed and sheet.packs < MAX_PACKS:
            sheet = replace(sheet, packs=sheet.packs + 1)
        if not self._ours and len(rows) <= MAX_ROUNDS:
            sheet = replace(sheet, rules=replace(sheet.rules, ladder=tuple(row.cards for row in rows)))
        adjustments = tuple(
            adjustment(self._players[name], points, reason, min(max(after, 0), len(rows)))
            for name, points, reason, after in self._written.adjustments
        )
        return Reading(replace(sheet, adjustments=adjustments), self._warnings)

    def _row(self, written: WrittenRound, to_come: bool) -> Row:
        cards, counts = written.cards, written.counts
        if cards is None or cards < 1:
            raise BadSheet(Text("This round needs a hand size of 1 or more."))
        require_dealable(
            cards, len(counts or self._players), len(FULL_PACK) * MAX_PACKS + self._blank.rules.joker
        )
        trump = written.trump if written.trump in (*SUITS, NO_TRUMP) else None
        row = Row(cards, (), self._players.get(written.dealer), trump)
        if all(took is None for _, took in counts.values()) and (to_come or self._ours):
            bids = {name: bid for name, (bid, _) in counts.items() if bid is not None}
            for name, bid in bids.items():
                require_in_range(name, bid, cards)
            if bids:
                self._warn(written, Text("This round has bids but no tricks yet, so it is not scored."))
            return replace(row, marks=tuple(Mark(self._players[name], bid) for name, bid in bids.items()))
        if not counts:
            raise BadSheet(Text("This round is empty, but later ones are filled in."))
        results = self._results(counts)
        marks = scored_marks(self._blank.rules, self._blank.names, cards, results)
        if breaks_hook(self._blank.rules, cards, (mark.bid for mark in marks)):
            self._warn(written, HOOK_BROKEN)
        for name in [] if self._ours else [name for name in self._players if name not in counts]:
            self._warn(written, Text("{name} has no bid or tricks, and so sits this round out.", name=name))
        return replace(row, marks=marks)

    def _results(self, counts: Mapping[str, tuple[int | None, int | None]]) -> dict[int, tuple[int, int]]:
        results = {}
        for name, (bid, took) in counts.items():
            if bid is None:
                raise BadSheet(Text("{name} has tricks but no bid. If it was 0, write 0.", name=name))
            if took is None:
                raise BadSheet(
                    Text("{name} has a bid but no tricks. If there were none, write 0.", name=name)
                )
            results[self._players[name]] = bid, took
        return results

    def _warn(self, written: WrittenRound, text: Text) -> None:
        self._warnings.append(self._at(written.line, text))
