"""From a file to a scored sheet. What is unclear or impossible is refused with its line, never guessed."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from elevator.rules.cards import FULL_PACK, NO_TRUMP, SUITS
from elevator.rules.errors import Refusal
from elevator.rules.house_rules import HAND_SIZES
from elevator.rules.ladder import require_dealable
from elevator.rules.legality import breaks_hook
from elevator.rules.names import read_names
from elevator.rules.pack import is_cut, pack
from elevator.rules.parsing import as_fields, parse_rules
from elevator.rules.presets import MAX_PACKS_WITH_REAL_CARDS, MAX_ROUNDS, Rules
from elevator.rules.text import Text, quoted
from elevator.sheets import grids
from elevator.sheets.errors import BadSheet, in_round, on_line, reading_line
from elevator.sheets.from_json import read_json
from elevator.sheets.layout import Layout, find_layout
from elevator.sheets.long import read_long
from elevator.sheets.sheet import Mark, Row, Sheet, adjustment, require_in_range, scored_marks, with_streaks
from elevator.sheets.wide import read_wide
from elevator.sheets.written import Written, WrittenRound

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
        written, own = read_json(text)
        sheet = _blank(read_names(written.names), own, choose_rules(own))
        return _SheetScorer(sheet, written, in_round, ours=True).reading()
    else:
        layout = _text_layout(text)
    written, own = _written(layout), _own_rules(layout)
    with reading_line(layout.headings.number):
        names = read_names(written.names)
    if not written.rounds:
        raise BadSheet(on_line(layout.headings.number, Text("There are no rounds under the headings.")))
    return _SheetScorer(_blank(names, own, choose_rules(own)), written, on_line, layout.ours).reading()


def read_sheet_for_pad(data: bytes, rules: object) -> Reading:
    """The `rules` are used only if the file has none of its own.

    Too many rounds are refused here, in the worker, because receiving them would hold up the server.
    """
    reading = read_sheet(data, lambda own: own or rules)
    HAND_SIZES.read("ladder", [row.cards for row in reading.sheet.rows])
    return reading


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


def _own_rules(layout: Layout) -> object:
    if not layout.ours:
        return None
    line = next(line for line in layout.body if line[layout.columns["rules"]])
    try:
        return dict(json.loads(line[layout.columns["rules"]]))
    except (ValueError, TypeError, RecursionError) as error:
        raise BadSheet(on_line(line.number, Text("The rules here are damaged. Empty their cell."))) from error


def _blank(names: list[str], own: object, chosen: object) -> Sheet:
    """The file's own number of packs stands unless the chosen rules give another."""
    packs = as_fields(own or {}).get("packs", 1)
    # The sheet's hand sizes replace the rules' ladder, so that ladder need not suit these players.
    return Sheet.of(parse_rules({"packs": packs, **as_fields(chosen)}), names, [])


def _with_enough_cards(rules: Rules, players: int, needed: int) -> Rules:
    """The rounds were played, so the pack was large enough, whatever the chosen rules say."""
    if rules.pack == "eight-each" and (not is_cut(rules, players) or len(pack(rules, players)) < needed):
        rules = replace(rules, pack="full")
    while len(pack(rules, players)) < needed and rules.packs < MAX_PACKS_WITH_REAL_CARDS:
        rules = replace(rules, packs=rules.packs + 1)
    return rules


class _SheetScorer:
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
        rows: list[Row] = []
        for each in rounds:
            try:
                rows.append(self._row(each, to_come=not played))
            except Refusal as refusal:
                raise BadSheet(self._at(each.line, refusal.text)) from refusal
            if played and each is played[-1]:
                played = []
        needed = max((row.cards * len(row.marks if row.scored else self._players) for row in rows), default=1)
        rules = _with_enough_cards(self._blank.rules, len(self._players), needed)
        sheet = replace(self._blank, rules=rules, rows=with_streaks(rules.scoring, rows))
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
            cards,
            len(counts or self._players),
            len(FULL_PACK) * MAX_PACKS_WITH_REAL_CARDS + self._blank.rules.joker,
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
        marks = scored_marks(self._blank, cards, results)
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
