from contextlib import suppress
from functools import reduce
from random import Random

import pytest

from elevator.rules.errors import Refusal
from elevator.scorepad import events as ev
from elevator.scorepad.notes import note_of
from elevator.scorepad.pad import Pad
from elevator.scorepad.view import view_of_pad
from tests.scorepad.night import Night


def at_random(night, rng):
    view = night.view
    player, number = rng.randrange(len(view.names)), rng.randint(view.round or 1, len(view.rounds))
    type, fields = rng.choice(
        [
            ("bid", {"round": number, "player": player, "bid": rng.randint(0, 1)}),
            ("adjust", {"player": player, "points": 3}),
            ("rename", {"player": player, "name": f"P{rng.randrange(99)}"}),
            ("seat", {"round": number, "name": f"P{rng.randrange(99)}", "after": player}),
            ("sit_out", {"round": number, "player": player, "out": rng.random() < 0.7}),
            ("ladder", {"round": number, "sizes": [rng.randint(1, 10) for _ in range(3)]}),
            *[("undo", {"entry": rng.choice(night.pad.undoable() or [0])})] * 3,
        ]
    )
    with suppress(Refusal):
        night.do(type, **fields)


@pytest.mark.parametrize("seed", range(20))
def test_a_pad_opened_in_one_pass_is_the_pad_that_was_written_change_by_change(seed):
    night, rng = Night("Ada", "Bram", "Zoë", "Dov", "Eve", rules={"ladder": [1, 10, 2, 3]}), Random(seed)
    for _ in range(80):
        at_random(night, rng)
    opened = Pad("PAD").after(*night.changes)
    assert view_of_pad(opened, pen=True) == night.view
    before = reduce(Pad.after, night.changes[:1], Pad("PAD"))
    for change in night.changes[1:]:
        if change.events and isinstance(change.events[0], ev.Writing):
            (entry,) = (each for each in opened.entries if each.id == change.version)
            expected = note_of(before.sheet.names, before.sheet.rows, change.events)
            assert [text.translate() for text in entry.note.sentences] == [
                text.translate() for text in expected.sentences
            ]
        before = before.after(change)
