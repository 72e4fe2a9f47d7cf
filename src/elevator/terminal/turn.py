"""A move while it is being chosen: raised first, and then confirmed."""

from elevator.rules.cards import JOKER, JOKER_LEADS
from elevator.rules.moves import Move
from elevator.tables.commands import Command
from elevator.tables.game import commands as cmd
from elevator.tables.game.hints import HintView
from elevator.tables.view.fields import TableView
from elevator.terminal import hand
from elevator.terminal.offers import new_id


class Turn:
    def __init__(self) -> None:
        self.raised: Move | None = None
        self.hint: HintView | None = None
        self.naming_suit = self.sending = False
        self._digits = ""

    def press(self, view: TableView, key: str) -> Command | None:
        choices = list(hand.choices(view, self.naming_suit))
        digits, self._digits = self._digits + key, ""
        if key in ("left", "right") and self.raised in choices:
            self.raised = choices[(choices.index(self.raised) + (1 if key == "right" else -1)) % len(choices)]
        elif key in ("left", "right", "enter", "space") and self.raised is None:
            # The first press only raises a card, so that a double press cannot lead to the next trick.
            legal = [each for each in choices if hand.allowed(view, each)]
            advised = [each for each in legal if self.hint and self.hint.best in hand.moves_of(each)]
            self.raised = (advised or legal)[-1 if key == "left" else 0]
        elif key in ("enter", "space"):
            return self._confirm(view)
        elif key == "escape":
            self.raised, self.naming_suit = None, False
        elif key.isdecimal():
            self._digits = digits if int(digits) in choices else key
            if int(self._digits) in choices:
                self.raised = int(self._digits)
        return None

    def click(self, view: TableView, choice: Move) -> Command | None:
        if choice == self.raised:
            return self._confirm(view)
        self.raised = choice
        return None

    def _confirm(self, view: TableView) -> Command | None:
        move = self.raised
        if move is None or self.sending or not hand.allowed(view, move):
            return None
        if move == JOKER and JOKER_LEADS[0] in view.legal.plays:
            self.raised, self.naming_suit = None, True
            return None
        self.sending = True
        if isinstance(move, int):
            return cmd.Bid(new_id(), "bid", view.turn, move)
        return cmd.Play(new_id(), "play", view.turn, move)
