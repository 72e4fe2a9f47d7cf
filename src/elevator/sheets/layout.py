"""Finds a sheet's headings, and which column holds what.

A long sheet has a line for each player in each round. A wide one has a line a round, and names its
players either in the headings or on the line above them.
"""

from dataclasses import dataclass
from itertools import pairwise

from elevator.rules.text import Text, quoted
from elevator.sheets.cells import DASHES, RESULTS, Columns, is_bracket, is_complete
from elevator.sheets.errors import BadSheet, on_line
from elevator.sheets.grids import Grid, Line
from elevator.sheets.headings import PER_PLAYER, Kind, kind_of, outcome_of, split_heading

LINES_ABOVE_HEADINGS = 100
_OF_THE_ROUND = ("over", "under", "barred", "forbidden", "first", "last", "who", "highest", "lowest", "most")

_OUR_HEADINGS = ["cards", "dealer", "trump", "note", "rules"]
_LINES_SAMPLED = 30


@dataclass(frozen=True, slots=True)
class Layout:
    headings: Line
    body: Grid
    columns: Columns
    players: dict[str, Columns]
    """Each name's own columns. A long sheet has none."""
    ours: bool
    """Whether the file is one of Elevator's own exports."""

    @property
    def used(self) -> set[int]:
        return {column for each in (self.columns, *self.players.values()) for column in each.values()}


def find_layout(grid: Grid) -> Layout | None:
    """None if no line has headings for bids and for how they went."""
    refusal = None
    for place in range(min(len(grid), LINES_ABOVE_HEADINGS)):
        try:
            if layout := _layout(grid[place - 1] if place else Line(0, []), grid[place], grid[place + 1 :]):
                return layout
        except BadSheet as error:  # The line may be a title that only looks like headings.
            refusal = error
    if refusal:
        raise refusal
    return None


def is_ours(headings: Line, body: Grid) -> bool:
    cells = [cell.casefold() for cell in headings.cells]
    rules = cells.index("rules") if "rules" in cells else None
    has_our_headings = cells[1:4] + cells[-2:] == _OUR_HEADINGS
    return rules is not None and (
        has_our_headings or any(line[rules].startswith('{"preset"') for line in body)
    )


def first_cell(body: Grid, column: int) -> str:
    return next((line[column] for line in body[:_LINES_SAMPLED] if line[column] not in ("", *DASHES)), "")


def by_content(kind: Kind | None, cell: str) -> Kind | None:
    """A column's first cell can say more than its heading: "Made" may hold tricks, or yes and no."""
    if is_bracket(cell) and kind in (None, "bid", "points", "total"):
        return "bracket"
    return "made" if kind == "took" and outcome_of(cell) is not None else kind


def _layout(above: Line, headings: Line, body: Grid) -> Layout | None:
    firsts = [first_cell(body, column) if cell else "" for column, cell in enumerate(headings.cells)]
    kinds = [by_content(kind_of(cell), first) for cell, first in zip(headings.cells, firsts, strict=True)]
    if ours := is_ours(headings, body):
        kinds[0] = kinds[0] or "round"
    fewer, named = sorted(
        (_named(headings, firsts, first, ours) for first in (False, True)), key=_count_players
    )
    if _count_players(others := {column: split for column, split in fewer.items() if column not in named}):
        named = dict(sorted((named | others).items()))
    if kinds.count("bracket") > 1:
        players = _in_brackets(above, headings, kinds, named)
    elif _count_players(named) > 1 or (_count_players(named) and not {"bid", "bracket"} & set(kinds)):
        players = _by_name(headings, named)
        kinds = [None if column in named else kind for column, kind in enumerate(kinds)]
    elif not is_complete({kind: column for column, kind in enumerate(kinds) if kind}):
        return None
    elif "player" in kinds and (kinds.count("bid") <= 1 or sum(map(bool, above.cells)) < 2):
        players = {}
    elif "bracket" in kinds:
        return None
    else:
        players = _names_above(above, headings, kinds)
        # A heading that is merged over both lines is saved in the upper one.
        kinds += [None] * (len(above.cells) - len(kinds))
        kinds = [kind if headings[column] else kind_of(above[column]) for column, kind in enumerate(kinds)]
    return Layout(headings, body, _shared_columns(headings, kinds, bool(players)), players, ours)


def _shared_columns(headings: Line, kinds: list[Kind | None], is_wide: bool) -> Columns:
    columns: Columns = {}
    for column, kind in enumerate(kinds):
        if kind == "round" and kind in columns and "cards" not in kinds:
            kind = "cards"  # Beside "Round", a "Hand" is its size.
        if kind is None or (is_wide and kind in PER_PLAYER):
            continue
        if kind in columns and kind in ("cards", "bid", "took", *(() if is_wide else ("player",))):
            raise twice(headings, column)
        columns.setdefault(kind, column)
    return columns


def _named(headings: Line, firsts: list[str], name_first: bool, exact: bool) -> dict[int, tuple[str, Kind]]:
    splits = enumerate(split_heading(cell, name_first, exact) for cell in headings.cells)
    return {
        column: (split[0], by_content(split[1], firsts[column]) or split[1])
        for column, split in splits
        if split
    }


def _count_players(named: dict[int, tuple[str, Kind]]) -> int:
    found: dict[str, Columns] = {}
    for column, (name, kind) in named.items():
        found.setdefault(name.casefold(), {})[kind] = column
    return sum(map(is_complete, found.values()))


def _in_brackets(
    above: Line, headings: Line, kinds: list[Kind | None], named: dict[int, tuple[str, Kind]]
) -> dict[str, Columns]:
    columns = [column for column, kind in enumerate(kinds) if kind == "bracket"]
    names = above if len({headings[column] for column in columns}) == 1 else headings
    own: dict[int, tuple[str, Kind]] = {column: (names[column], "bracket") for column in columns}
    return _by_name(headings, own | named if names is headings else own)


def _by_name(headings: Line, named: dict[int, tuple[str, Kind]]) -> dict[str, Columns]:
    found: dict[str, tuple[str, Columns]] = {}
    for column, (name, kind) in named.items():
        _, columns = found.setdefault(name.casefold(), (name, {}))
        if kind in columns and kind in ("bid", "took", "bracket"):
            raise twice(headings, column)
        columns.setdefault(kind, column)
    players = {}
    any_has_tricks = any("bid" in columns and _has_tricks(columns) for _, columns in found.values())
    for name, columns in found.values():
        if is_complete(columns) and (_has_tricks(columns) or not any_has_tricks):
            players[name] = columns
        elif ("bid" in columns or "took" in columns) and not is_extra(name):
            text = Text("{name} needs both a column of bids and a column of tricks.", name=quoted(name))
            raise BadSheet(on_line(headings.number, text))
    return players


def _has_tricks(columns: Columns) -> bool:
    return "took" in columns or "made" in columns


def is_extra(name: str) -> bool:
    """Whether a heading is about the round and not a player, as "Total bid" and "Who won" are."""
    words = name.casefold().replace("/", " ").split()
    return any(kind_of(word) or word in _OF_THE_ROUND for word in words)


def _names_above(above: Line, headings: Line, kinds: list[Kind | None]) -> dict[str, Columns]:
    result = next(kind for kind in RESULTS if kind in kinds)
    counts = [(kind, column) for column, kind in enumerate(kinds) if kind and kind in ("bid", result)]
    players: dict[str, Columns] = {}
    starts: list[int] = []
    start = 0
    while counts:
        (kind, first), *counts = counts
        # After the players, a column with no name and a heading of its own is a check, such as "Bids".
        models = [headings[own[kind]].casefold() for own in players.values()]
        if models and not above[first] and headings[first].casefold() not in models:
            continue
        if kind_of(above[first]) == "total" and (not counts or counts[0][0] == kind or above[counts[0][1]]):
            continue
        if not counts or counts[0][0] == kind:
            text = Text("Each player needs a column of bids and a column of tricks, side by side.")
            raise BadSheet(on_line(headings.number, text))
        (other, last), *counts = counts
        while first > start and kinds[first - 1] in PER_PLAYER and not any(above.cells[first : last + 1]):
            first -= 1  # The points come first, and the merged name starts over them.
        names = {name.casefold(): name for name in reversed(above.cells[first : last + 1]) if name}
        if len(names) != 1:
            text = Text("Column {column} needs one player’s name above its heading.", column=first + 1)
            raise BadSheet(on_line(headings.number, text))
        (name,) = names.values()
        if name in players:
            raise twice(above, first)
        players[name], start = {kind: kinds.index(kind, first), other: last}, last + 1
        starts.append(first)
    width = min((right - left for left, right in pairwise(starts)), default=0)
    for own, first in zip(players.values(), starts, strict=True):
        for column, more in enumerate(kinds[first : first + width], first):
            if more and more in PER_PLAYER:
                own.setdefault(more, column)
    return players


def twice(line: Line, column: int) -> BadSheet:
    text = Text("Two columns mean {heading}. Remove or rename one.", heading=quoted(line[column]))
    return BadSheet(on_line(line.number, text))
