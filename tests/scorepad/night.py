"""A scorepad with no store behind it."""

import json

import pytest

from elevator.eventlog.changes import Change
from elevator.handlers.messages import PAD_COMMAND
from elevator.rules.errors import Refusal
from elevator.rules.parsing import as_fields
from elevator.scorepad.decide import decide
from elevator.scorepad.events import PadOpened
from elevator.scorepad.pad import Pad
from elevator.scorepad.sheet import blank_sheet
from elevator.scorepad.view import view_of_pad


class Night:
    def __init__(self, *names, rules="classic", sheet=None, **house_rules):
        opened = PadOpened("pen", sheet or blank_sheet(names, {**as_fields(rules), **house_rules}), False)
        self.changes = [Change(1, 0, (opened,))]
        self.pad = Pad("PAD").after(*self.changes)

    @property
    def view(self):
        return view_of_pad(self.pad, pen=True)

    def do(self, type, **fields):
        events = decide(self.pad, PAD_COMMAND.read(json.dumps({"id": 1, "type": type, **fields})))
        self.changes.append(Change(self.pad.version + 1, 0, tuple(events)))
        self.pad = self.pad.after(self.changes[-1])
        return self.pad.version

    def refused(self, type, **fields):
        with pytest.raises(Refusal) as caught:
            self.do(type, **fields)
        return str(caught.value)

    def play(self):
        """Everybody bids nothing, and the first to bid takes every trick."""
        number = self.view.round
        now = self.view.rounds[number - 1]
        bids = [0 if player in now.order else None for player in range(len(self.view.names))]
        took = [now.cards if player == now.order[0] else bid for player, bid in enumerate(bids)]
        return self.do("score", round=number, bids=bids, took=took)
