"""The table's screen: it draws the latest view, and turns keys and clicks into commands."""

import asyncio
import os
import time
from collections.abc import Awaitable
from contextlib import suppress

from textual import events
from textual.app import App, ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Static

from elevator.eventlog.errors import Unavailable
from elevator.rules.errors import Refusal
from elevator.tables.chat.messages import Message
from elevator.tables.commands import Command
from elevator.tables.presence import PresenceView
from elevator.tables.view.fields import TableView
from elevator.terminal import board, hand, status
from elevator.terminal.chat import Chat, has_chat, line_of
from elevator.terminal.chat_panel import ChatPanel
from elevator.terminal.client import Listener, TableClient
from elevator.terminal.keys import key_row
from elevator.terminal.offers import offers
from elevator.terminal.paint import BAD, INK, IVORY, MUTED, PANEL, WIDTH, Styled, centred, printable
from elevator.terminal.panel import Panel, rules_panel, score_panel
from elevator.terminal.turn import Turn
from elevator.terminal.words import _, say

_ZONES = ("top", "seats", "status", "buttons", "hand", "keys")
_COLUMNS, _ROWS = 80, 24
_NEWS_FOR = 4.0


class TableApp(App[Refusal]):
    """Its result is the refusal that ended the connection, if there was one."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CSS = f"""
    Screen {{ background: {INK}; color: {IVORY}; align: center middle; }}
    .zone {{ width: 80; padding: 0 2; text-wrap: nowrap; text-overflow: clip; }}
    #top {{ height: 1; background: {PANEL}; }}
    #seats {{ height: 11; }}
    #status {{ height: {status.ROWS}; text-wrap: wrap; text-align: center; }}
    #buttons {{ height: 2; }}
    #hand {{ height: 6; }}
    #keys {{ height: 1; background: {PANEL}; padding: 0 1; }}
    """

    def __init__(self, client: TableClient) -> None:
        # Otherwise Textual answers NO_COLOR with shades of grey, which are colours too.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.view: TableView | None = None
        self._client, self._chat = client, Chat(client)
        self._presence: PresenceView | None = None
        self._deadline: float | None = None
        self._lost = False
        self._news, self._news_until = Styled(), 0.0
        self._turn = Turn()

    def compose(self) -> ComposeResult:
        self._zones = {name: Static(id=name, classes="zone") for name in _ZONES}
        yield from self._zones.values()

    def on_mount(self) -> None:
        self.title = "Elevator"
        self.run_worker(self._follow())
        self.run_worker(self._chat.follow(self._on_chat))
        self.set_interval(1, self._draw)

    async def _follow(self) -> None:
        try:
            await self._client.follow(Listener(self._on_view, self._on_presence, self._on_lost))
        except Refusal as refusal:
            self.exit(refusal)

    def _on_view(self, view: TableView) -> None:
        before, self.view, self._lost = self.view, view, False
        self._chat.see(view)
        if before and (before.turn, before.legal) != (view.turn, view.legal):
            self._turn = Turn()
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

    def _on_chat(self, news: Message | None) -> None:
        if news and not isinstance(self.screen, ChatPanel):
            self._say(line_of(news))
            self._news.truncate(WIDTH, overflow="ellipsis")
        self._draw()

    def _on_lost(self) -> None:
        self._lost = True
        self._draw()

    def _say(self, news: str, style: str = "") -> None:
        self._news, self._news_until = Styled(printable(news), style), time.monotonic() + _NEWS_FOR

    def _draw(self) -> None:
        if (view := self.view) is None:
            self._zones["status"].update(_("Connecting…"))
            return
        if isinstance(self.screen, ChatPanel) and self.screen.is_mounted:
            self.screen.draw(view, self._clock(), self._latest_news())
        turn, fits = self._turn, self.size.width >= _COLUMNS and self.size.height >= _ROWS
        too_small = _("Make the window at least {columns}×{rows}.", columns=_COLUMNS, rows=_ROWS)
        drawn = (
            board.top_bar(view) if fits else Styled(too_small, BAD),
            board.seats(view, self._presence),
            status.status_area(view, self._main_line(view), self._clock(), self._aside(view)),
            centred(hand.buttons(view, turn.naming_suit, turn.raised, turn.hint)),
            centred(hand.hand(view, turn.raised, turn.hint)),
            key_row(view, self._presence, len(self._chat.unread)),
        )
        for zone, content in zip(self._zones.values(), drawn, strict=True):
            zone.update(content, layout=False)

    def _main_line(self, view: TableView) -> str:
        if self._turn.naming_suit:
            return _("Name the suit that the others must follow.")
        return status.status_line(view, self._presence)

    def _clock(self) -> str:
        if self._deadline is None:
            return ""
        left = _("{seconds} s", seconds=max(0, round(self._deadline - time.monotonic())))
        return f"({left})"

    def _latest_news(self) -> Styled:
        if self._lost:
            return Styled(_("Reconnecting…"), BAD)
        return self._news if time.monotonic() < self._news_until else Styled()

    def _aside(self, view: TableView) -> Styled:
        if not self._lost and (reason := view.why_not.get(str(self._turn.raised))):
            return Styled(printable(reason.message), BAD)
        if news := self._latest_news():
            return news
        if self._turn.hint:
            return Styled(printable(self._turn.hint.why))
        if questions := [offer.question for offer in offers(view, self._presence) if offer.question]:
            return Styled(printable(questions[0]))
        if self._turn.raised is not None:
            return Styled(_("Enter, or another click, confirms it."), MUTED)
        if view.phase == "lobby" and self._client.invitation:
            return Styled(_("Friends join at {link}", link=self._client.invitation), MUTED)
        return Styled(_("You are watching.") if view.seat is None else "", MUTED)

    def on_key(self, event: events.Key) -> None:
        if event.key == "ctrl+c" or not isinstance(self.screen, ModalScreen):
            event.prevent_default()
            self._press(event.key)
        elif isinstance(self.screen, ChatPanel) and event.is_printable:
            self.screen.take_stray(event.character or "")

    def on_click(self, event: events.Click) -> None:
        if isinstance(self.screen, ChatPanel):
            return
        meta = event.style.meta
        if "key" in meta:
            self._press(meta["key"])
        elif self.view and meta.get("choice") in hand.choices(self.view, self._turn.naming_suit):
            self._news_until = 0
            self._send(self._turn.click(self.view, meta["choice"]))
        elif self._turn.naming_suit:
            self._press("escape")
        self._draw()

    def _press(self, key: str) -> None:
        view = self.view
        if key in ("q", "ctrl+c", "ctrl+q"):
            self.exit()
        elif view is None:
            return
        elif key == "s" and view.game:
            self.push_screen(score_panel(view, view.game))
        elif key == "r":
            self.push_screen(rules_panel(view))
        elif key == "c" and has_chat(view):
            self._news_until = 0
            self.push_screen(ChatPanel(self._chat, self._client, self._attempt, self._draw))
        elif key == "h":
            self._say(_("The coach is thinking…"))
            self._attempt(self._ask_for_hint(view.turn))
        elif offer := next((each for each in offers(view, self._presence) if each.key == key), None):
            self._send(offer.command)
        elif hand.has_move(view) and not self._turn.sending:
            self._news_until = 0
            self._send(self._turn.press(view, key))
        self._draw()

    def _send(self, command: Command | None) -> None:
        if command:
            self._attempt(self._client.send(command))

    async def _ask_for_hint(self, turn: str) -> None:
        """It goes on asking while the coach loads. Once the turn is over, it is refused."""
        while True:
            with suppress(Unavailable):
                hint = await self._client.hint(turn)
                break
            self._say(_("The coach is thinking…"))
            await asyncio.sleep(1)
        self._news_until = 0
        if self.view and self.view.turn == turn and hand.has_move(self.view):
            self._turn.hint = hint

    def _attempt(self, request: Awaitable[None]) -> None:
        self.run_worker(self._show_refusal(request))

    async def _show_refusal(self, request: Awaitable[None]) -> None:
        try:
            await request
        except Refusal as refusal:
            self._turn.sending = False
            self._say(say(refusal.text), BAD)
        self._draw()
