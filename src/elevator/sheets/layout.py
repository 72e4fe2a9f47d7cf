"""Finds a sheet's headings, and which column holds what.

A long sheet has a line for each player in each round. A wide one has a line a round, and names its
players either in the headings or on the line above them.
"""

from dataclasses import dataclass

from elevator.rules.text import Text, quoted
from elevator.sheets.errors import BadSheet, on_line
from elevator.sheets.grids import Grid, Line
from elevator.sheets.headings import PER_PLAYER, Kind, kind_of, split_heading

_LINES_ABOVE_HEADINGS = 100
_OF_THE_ROUND = ("over", "under", "barred", "forbidden", "first", "last", "who", "highest", "lowest", "most")

Columns = dict[Kind, int]


@dataclass(frozen=True, slots=True)
class Layout:
    headings: Line
    body: Grid
    columns: Columns
    players: dict[str, Columns]
    """Each name's own columns. A long sheet has none."""
    ours: bool
    """Whether the file is one of Elevator's own exports."""


def find_layout(grid: Grid) -> Layout | None:
    """None if no line has headings for both bids and tricks."""
    refusal = None
    for place in range(min(len(grid), _LINES_ABOVE_HEADINGS)):
        try:
            if layout := _layout(grid[place - 1] if place else Line(0, []), grid[place], grid[place + 1 :]):
                return layout
        except BadSheet as error:  # The line may be a title that only looks like headings.
            refusal = error
    if refusal:
        raise refusal
    return None


def _layout(above: Line, headings: Line, body: Grid) -> Layout | None:
    kinds = list(map(kind_of, headings.cells))
    rules = kinds.index("rules") if "rules" in kinds else None
    ours = rules is not None and any(line[rules].startswith('{"preset"') for line in body)
    fewer, named = sorted((_named(headings, first, ours) for first in (False, True)), key=_count_players)
    if _count_players(others := {column: split for column, split in fewer.items() if column not in named}):
        named = dict(sorted((named | others).items()))
    if _count_players(named) > 1 or (_count_players(named) and "bid" not in kinds):
        players = _by_name(headings, named)
        kinds = [None if column in named else kind for column, kind in enumerate(kinds)]
    elif "bid" not in kinds or "took" not in kinds:
        return None
    elif "player" in kinds and (kinds.count("bid") == 1 or sum(map(bool, above.cells)) < 2):
        players = {}
    else:
        players = _names_above(above, headings, kinds)
        # A heading that is merged over both lines is saved in the upper one.
        kinds += [None] * (len(above.cells) - len(kinds))
        kinds = [kind if headings[column] else kind_of(above[column]) for column, kind in enumerate(kinds)]
    columns: Columns = {}
    for column, kind in enumerate(kinds):
        if kind in columns and (kind == "cards" or (not players and kind in ("player", "bid", "took"))):
            raise _twice(headings, column)
        if kind:
            columns.setdefault(kind, column)
    if "cards" not in columns:
        text = Text("No column gives each round’s hand size. Add one, headed “cards”.")
        raise BadSheet(on_line(headings.number, text))
    return Layout(headings, body, columns, players, ours)


def _named(headings: Line, name_first: bool, exact: bool) -> dict[int, tuple[str, Kind]]:
    splits = (split_heading(cell, name_first, exact) for cell in headings.cells)
    return {column: split for column, split in enumerate(splits) if split}


def _count_players(named: dict[int, tuple[str, Kind]]) -> int:
    bids, tooks = (
        {name.casefold() for name, has in named.values() if has == kind} for kind in ("bid", "took")
    )
    return len(bids & tooks)


def _by_name(headings: Line, named: dict[int, tuple[str, Kind]]) -> dict[str, Columns]:
    found: dict[str, tuple[str, Columns]] = {}
    for column, (name, kind) in named.items():
        _, columns = found.setdefault(name.casefold(), (name, {}))
        if kind in columns and kind != "points":
            raise _twice(headings, column)
        columns.setdefault(kind, column)
    players = {}
    for name, columns in found.values():
        if "bid" in columns and "took" in columns:
            players[name] = columns
        elif ("bid" in columns or "took" in columns) and not _is_extra(name):
            text = Text("{name} needs both a column of bids and a column of tricks.", name=quoted(name))
            raise BadSheet(on_line(headings.number, text))
    return players


def _is_extra(name: str) -> bool:
    """Whether a heading is about the round and not a player, as "Total bid" and "Who won" are."""
    words = name.casefold().replace("/", " ").split()
    return any(kind_of(word) or word in _OF_THE_ROUND for word in words)


def _names_above(above: Line, headings: Line, kinds: list[Kind | None]) -> dict[str, Columns]:
    counts = [(kind, column) for column, kind in enumerate(kinds) if kind in ("bid", "took")]
    players: dict[str, Columns] = {}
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
            raise _twice(above, first)
        players[name], start = {kind: kinds.index(kind, first), other: last}, last + 1
    return players


def _twice(line: Line, column: int) -> BadSheet:
    text = Text("Two columns mean {heading}. Remove or rename one.", heading=quoted(line[column]))
    return BadSheet(on_line(line.number, text))
