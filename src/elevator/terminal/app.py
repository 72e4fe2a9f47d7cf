"""The table's screen: it draws the latest view, and turns keys and clicks into commands."""

import asyncio
import os
import time
from collections.abc import Awaitable
from contextlib import suppress

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.widgets import Static

from elevator.eventlog.errors import Unavailable
from elevator.rules.cards import JOKER, JOKER_LEADS
from elevator.rules.errors import Refusal
from elevator.rules.moves import Move
from elevator.tables import commands as cmd
from elevator.tables.hints import HintView
from elevator.tables.presence import PresenceView
from elevator.tables.view import TableView
from elevator.terminal import board, hand
from elevator.terminal.client import Listener, TableClient
from elevator.terminal.offers import new_id, offers
from elevator.terminal.paint import BAD, BRASS, INK, IVORY, MUTED, PANEL, printable
from elevator.terminal.panel import Panel, rules_panel
from elevator.terminal.status import status_line

_ZONES = ("top", "seats", "status", "buttons", "hand", "keys")
_COLUMNS, _ROWS = 80, 24
_NEWS_FOR = 4.0
_THINKING = "The coach is thinking…"


class TableApp(App[Refusal]):
    """Its result is the refusal that ended the connection, if there was one."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CSS = f"""
    Screen {{ background: {INK}; color: {IVORY}; align: center middle; }}
    .zone {{ width: 80; padding: 0 2; text-wrap: nowrap; text-overflow: clip; }}
    #top {{ height: 1; background: {PANEL}; }}
    #seats {{ height: 11; }}
    #status {{ height: 3; text-wrap: wrap; text-align: center; }}
    #buttons {{ height: 2; }}
    #hand {{ height: 6; }}
    #keys {{ height: 1; background: {PANEL}; padding: 0 1; }}
    """

    def __init__(self, client: TableClient) -> None:
        # Otherwise Textual answers NO_COLOR with shades of grey, which are colours too.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.view: TableView | None = None
        self._client = client
        self._presence: PresenceView | None = None
        self._deadline: float | None = None
        self._lost = False
        self._news, self._news_until = Text(), 0.0
        self._begin_turn()

    def _begin_turn(self) -> None:
        self._raised: Move | None = None
        self._naming_suit = self._sending = False
        self._hint: HintView | None = None
        self._digits = ""

    def compose(self) -> ComposeResult:
        self._zones = {name: Static(id=name, classes="zone") for name in _ZONES}
        yield from self._zones.values()

    def on_mount(self) -> None:
        self.title = "Elevator"
        self.run_worker(self._follow())
        self.set_interval(1, self._draw)

    async def _follow(self) -> None:
        try:
            await self._client.follow(Listener(self._on_view, self._on_presence, self._on_lost))
        except Refusal as refusal:
            self.exit(refusal)

    def _on_view(self, view: TableView) -> None:
        before, self.view, self._lost = self.view, view, False
        if before and (before.turn, before.legal) != (view.turn, view.legal):
            self._begin_turn()
            if hand.has_move(view):
                self._news_until = 0
                if isinstance(self.screen, Panel) and view.timer:  # A panel would hide the timer.
                    self.screen.dismiss()
        if before:
            a_hint = sum(view.hints_taken) > sum(before.hints_taken)  # One's own hint is not announced.
            for notice in view.notices:
                if notice.version > before.version and not (notice.seat == view.seat and a_hint):
                    self._say(notice.text)
        self._draw()

    def _on_presence(self, presence: PresenceView) -> None:
        self._presence = presence
        self._deadline = None if presence.seconds_left is None else time.monotonic() + presence.seconds_left
        self._draw()

    def _on_lost(self) -> None:
        self._lost = True
        self._draw()

    def _say(self, news: str, style: str = "") -> None:
        self._news, self._news_until = Text(printable(news), style), time.monotonic() + _NEWS_FOR

    def _draw(self) -> None:
        if (view := self.view) is None:
            self._zones["status"].update("Connecting…")
            return
        fits = self.size.width >= _COLUMNS and self.size.height >= _ROWS
        drawn = (
            board.top_bar(view) if fits else Text(f"Make the window at least {_COLUMNS}×{_ROWS}.", BAD),
            board.seats(view, self._presence),
            self._status(view),
            _centred(hand.buttons(view, self._naming_suit, self._raised, self._hint)),
            _centred(hand.hand(view, self._raised, self._hint)),
            self._keys(view),
        )
        for zone, content in zip(self._zones.values(), drawn, strict=True):
            zone.update(content, layout=False)

    def _status(self, view: TableView) -> Text:
        yours = f"bold {BRASS}" if hand.has_move(view) else ""
        main = status_line(view, self._presence)
        main = "Name the suit that the others must follow." if self._naming_suit else main
        if self._deadline is not None:
            main += f" ({max(0, round(self._deadline - time.monotonic()))} s)"
        return Text("\n").join([Text(printable(main), yours), self._aside(view)])

    def _aside(self, view: TableView) -> Text:
        if self._lost:
            return Text("Reconnecting…", BAD)
        if reason := view.why_not.get(str(self._raised)):
            return Text(printable(reason.message), BAD)
        if time.monotonic() < self._news_until:
            return self._news
        if self._hint:
            return Text(printable(self._hint.why))
        if questions := [offer.question for offer in offers(view, self._presence) if offer.question]:
            return Text(printable(questions[0]))
        if self._raised is not None:
            return Text("Enter, or another click, confirms it.", MUTED)
        if view.phase == "lobby" and self._client.invitation:
            return Text(f"Friends join at {self._client.invitation}", MUTED)
        return Text("You are watching." if view.seat is None else "", MUTED)

    def _keys(self, view: TableView) -> Text:
        keys = {offer.key: offer.label for offer in offers(view, self._presence)}
        if hand.has_move(view) and not keys:
            keys = {"←→": "choose", "enter": "bid" if view.legal.bids else "play"}
        keys |= {"h": "hint"} if hand.has_move(view) and view.hints else {}
        keys |= {"s": "scores"} if view.game else {}
        row = Text()
        for key, label in (keys | {"r": "rules", "q": "quit"}).items():
            row.append(f" {key} ", Style.parse(f"bold {BRASS}") + Style(meta={"key": key}))
            row.append(f"{label} ", Style(meta={"key": key}))
        return row

    def on_key(self, event: events.Key) -> None:
        if event.key == "ctrl+c" or not isinstance(self.screen, Panel):
            event.prevent_default()
            self._press(event.key)

    def on_click(self, event: events.Click) -> None:
        meta = event.style.meta
        if "key" in meta:
            self._press(meta["key"])
        elif self.view and meta.get("choice") in hand.choices(self.view, self._naming_suit):
            self._confirm(self.view) if meta["choice"] == self._raised else self._raise(meta["choice"])
        elif self._naming_suit:
            self._press("escape")
        self._draw()

    def _press(self, key: str) -> None:
        view = self.view
        if key in ("q", "ctrl+c", "ctrl+q"):
            self.exit()
        elif view is None:
            return
        elif key == "s" and view.game:
            self.push_screen(
                Panel("Score sheet: took/bid and running total", board.score_sheet(view, view.game))
            )
        elif key == "r":
            self.push_screen(rules_panel(view))
        elif key == "h":
            self._say(_THINKING)
            self.run_worker(self._attempt(self._ask_for_hint(view.turn)))
        elif offer := next((each for each in offers(view, self._presence) if each.key == key), None):
            self.run_worker(self._attempt(self._client.send(offer.command)))
        elif hand.has_move(view) and not self._sending:
            self._choose(view, key)
        self._draw()

    def _choose(self, view: TableView, key: str) -> None:
        choices = list(hand.choices(view, self._naming_suit))
        digits, self._digits = self._digits + key, ""
        if key in ("left", "right") and self._raised in choices:
            self._raise(choices[(choices.index(self._raised) + (1 if key == "right" else -1)) % len(choices)])
        elif key in ("left", "right", "enter", "space") and self._raised is None:
            # The first press only raises a card, so that a double press cannot lead to the next trick.
            legal = [each for each in choices if hand.allowed(view, each)]
            advised = [each for each in legal if self._hint and self._hint.best in hand.moves_of(each)]
            self._raise((advised or legal)[-1 if key == "left" else 0])
        elif key in ("enter", "space"):
            self._confirm(view)
        elif key == "escape":
            self._raised, self._naming_suit = None, False
        elif key.isdecimal():
            self._digits = digits if int(digits) in choices else key
            if int(self._digits) in choices:
                self._raise(int(self._digits))

    def _raise(self, choice: Move) -> None:
        self._raised, self._news_until = choice, 0

    def _confirm(self, view: TableView) -> None:
        move = self._raised
        if move is None or self._sending or not hand.allowed(view, move):
            return
        if move == JOKER and JOKER_LEADS[0] in view.legal.plays:
            self._raised, self._naming_suit = None, True
            return
        self._sending = True
        command = (
            cmd.Bid(new_id(), "bid", view.turn, move)
            if isinstance(move, int)
            else cmd.Play(new_id(), "play", view.turn, move)
        )
        self.run_worker(self._attempt(self._client.send(command)))

    async def _ask_for_hint(self, turn: str) -> None:
        """It goes on asking while the coach loads. Once the turn is over, it is refused."""
        while True:
            with suppress(Unavailable):
                hint = await self._client.hint(turn)
                break
            self._say(_THINKING)
            await asyncio.sleep(1)
        self._news_until = 0
        if self.view and self.view.turn == turn and hand.has_move(self.view):
            self._hint = hint

    async def _attempt(self, request: Awaitable[None]) -> None:
        try:
            await request
        except Refusal as refusal:
            self._sending = False
            self._say(str(refusal), BAD)
        self._draw()


def _centred(block: Text) -> Text:
    lines = block.split(allow_blank=True)
    margin = " " * ((76 - max(line.cell_len for line in lines)) // 2)
    return Text("\n").join(Text(margin) + line for line in lines)
