"""What an entry changed, in words, so that no correction goes unseen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from elevator.rules.cards import SUIT_NAMES
from elevator.rules.text import Text, listed
from elevator.scorepad import events as ev
from elevator.scorepad.sheet import Absence, Adjustment, Row, in_round


@dataclass(frozen=True, slots=True)
class Note:
    sentences: tuple[Text, ...]
    routine: bool
    """Whether the entry only filled in blanks, and corrected nothing."""


def note_of(names: Sequence[str], rows: Sequence[Row], writings: Sequence[ev.Writing]) -> Note:
    """The names and the rows are as they were before the writings."""
    match writings:
        case (ev.Renamed(name=one), ev.Renamed(name=other)):
            return Note((Text("{name} and {other} swap columns.", name=other, other=one),), False)
    if not isinstance(first := writings[0], ev.RowWritten):
        return Note(tuple(_sentence(names, len(rows), each) for each in writings), False)
    old = rows[first.round - 1]
    changes = list(_corrections(names, old, first.row))
    head, *rest = changes or [_filled_in(names, old, first.row)]
    return Note((in_round(first.round, head), *rest), not changes)


def _corrections(names: Sequence[str], old: Row, new: Row) -> Iterator[Text]:
    if old.cards != new.cards:
        yield Text("The hand size was {now}, not {was}.", now=new.cards, was=old.cards)
    for player, name in enumerate(names):
        was, now = old.mark_of(player), new.mark_of(player)
        if was and now:
            if was.bid != now.bid:
                yield Text("{name} bid {now}, not {was}.", name=name, now=now.bid, was=was.bid)
            if was.took not in (None, now.took):
                yield Text("{name} took {now}, not {was}.", name=name, now=now.took, was=was.took)
        elif old.scored and (was or now):
            yield Text("{name} played.", name=name) if now else Text("{name} did not play.", name=name)


def _filled_in(names: Sequence[str], old: Row, new: Row) -> Text:
    if new.scored != old.scored:
        return Text("The tricks are in.")
    if old.scored and new.marks != old.marks:
        return Text("The points were worked out again.")
    if new.trump != old.trump:
        suit = SUIT_NAMES.get(new.trump or "")
        return Text("Trump is {suit}.", suit=suit) if suit else Text("There is no trump.")
    if bid := next((mark for mark in new.marks if mark not in old.marks), None):
        return Text("{name} bids {bid}.", name=names[bid.player], bid=bid.bid)
    return Text("{name} deals.", name=names[new.dealer or 0])


def _sentence(names: Sequence[str], rounds: int, writing: ev.Writing) -> Text:
    match writing:
        case ev.RestWritten(number, ()):
            return Text("The game ends after round {round}.", round=number - 1)
        case ev.RestWritten(number, (row,)) if row.scored:
            return Text("Round {round} was played after all.", round=number)
        case ev.RestWritten(number, rows):
            sizes = ", ".join(str(row.cards) for row in rows)
            return Text("From round {round}, the hands are {sizes}.", round=number, sizes=sizes)
        case ev.Adjusted(adjustment):
            return _adjusted(names[adjustment.player], adjustment)
        case ev.Arrived(name, _, number) if number > rounds:
            return Text("{name} joins the next game.", name=name)
        case ev.Arrived(name, _, number):
            return Text("{name} joins in round {round}.", name=name, round=number)
        case ev.SatOut(absence):
            return _sat_out(names[absence.player], absence)
        case ev.Reseated(seating):
            return Text("The seating is now {names}.", names=listed([names[player] for player in seating]))
        case ev.Renamed(player, name):
            return Text("{was} is now called {name}.", was=names[player], name=name)
    raise ValueError("A row is written by itself, and has notes of its own.")


def _adjusted(name: str, adjustment: Adjustment) -> Text:
    points = abs(adjustment.points)
    what = (
        Text("{name} gets a bonus of {points}.", name=name, points=points)
        if adjustment.points > 0
        else Text("{name} gets a penalty of {points}.", name=name, points=points)
    )
    return Text("{what} Reason: {reason}", what=what, reason=adjustment.reason) if adjustment.reason else what


def _sat_out(name: str, absence: Absence) -> Text:
    if not absence.out:
        return Text("{name} is back in round {round}.", name=name, round=absence.first)
    if absence.last is None:
        return Text("{name} sits out from round {round} on.", name=name, round=absence.first)
    return Text("{name} sits out round {round}.", name=name, round=absence.first)
