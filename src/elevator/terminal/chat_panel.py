"""The chat, laid over the table: its history, a line to type in, and who is muted."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from elevator.tables.chat.commands import LONGEST
from elevator.tables.chat.messages import Message
from elevator.tables.settings.commands import SetChat
from elevator.tables.view.fields import TableView
from elevator.terminal.chat import Chat, line_of
from elevator.terminal.client import TableClient
from elevator.terminal.hand import has_move
from elevator.terminal.offers import new_id
from elevator.terminal.paint import BRASS, GREYED, INK, LIT, MUTED, PANEL, Styled, printable
from elevator.terminal.words import _


class Ticks(OptionList):
    """Textual's own boxes show a tick by colour alone."""

    BINDINGS: ClassVar[list[BindingType]] = [("space", "select")]

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.ticks: list[tuple[str, bool]] = []

    def show(self, ticks: list[tuple[str, bool]]) -> None:
        if ticks != self.ticks:
            self.ticks, highlighted = ticks, self.highlighted or 0
            self.set_options(Styled(f"[{'x' if on else ' '}] {printable(label)}") for label, on in ticks)
            self.highlighted = highlighted


class ChatPanel(ModalScreen[None]):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "dismiss"),
        ("up", "scroll(-1)"),
        ("down", "scroll(1)"),
    ]
    CSS = f"""
    ChatPanel {{ align: center middle; background: {INK}; }}
    #frame {{ width: 80; height: 24; max-height: 100%; background: {PANEL}; border: round {BRASS}; }}
    #history {{ padding: 0 1; scrollbar-size-vertical: 1; scrollbar-color: {BRASS}; }}
    #settings {{ width: 25; }}
    #frame Ticks {{ background: {PANEL}; border: round {GREYED}; padding: 0; text-wrap: nowrap; }}
    #frame Ticks:focus {{ border: double {BRASS}; }}
    #muted {{ height: 1fr; border-title-color: {MUTED}; }}
    #state {{ height: auto; min-height: 2; padding: 0 1; }}
    #frame Input {{ background: {INK}; padding: 0 1; }}
    """

    def __init__(
        self,
        chat: Chat,
        client: TableClient,
        attempt: Callable[[Awaitable[None]], None],
        redraw: Callable[[], None],
    ) -> None:
        """`attempt` is the table's, so that a message still goes out once the panel is closed."""
        super().__init__()
        self._chat, self._client, self._attempt, self._redraw = chat, client, attempt, redraw
        self._shown: list[Message] = []
        self._history, self._state = Static(), Static(id="state")
        self._scroll = VerticalScroll(self._history, id="history", can_focus=False)
        self._muted, self._allowed = Ticks("muted"), Ticks("allowed")
        self._line = Input(
            placeholder=_("Type a message"), max_length=LONGEST, compact=True, select_on_focus=False
        )

    def compose(self) -> ComposeResult:
        self._muted.border_title = _("Mute")
        with Vertical(id="frame") as frame:
            frame.border_title = _("Chat")
            frame.border_subtitle = _("Enter sends, Tab moves, Space ticks, Esc closes")
            yield Horizontal(self._scroll, Vertical(self._muted, self._allowed, id="settings"))
            yield self._state
            yield self._line

    def on_mount(self) -> None:
        self._scroll.anchor()
        self._line.insert_text_at_cursor(self._chat.draft)
        self.call_later(self._redraw)

    def take_stray(self, character: str) -> None:
        """A letter typed while the panel was opening, or on a list, belongs in the line."""
        if character != " " or not isinstance(self.focused, Ticks):
            self.call_later(self._line.insert_text_at_cursor, character)
            self.call_later(self._line.focus)

    def draw(self, view: TableView, clock: str, news: Styled) -> None:
        if (heard := self._chat.heard) != self._shown:
            self._shown = heard
            self._history.update(Styled("\n").join(map(_entry, heard)))
        self._chat.mark_read()
        self._muted.show([(name, name in self._chat.muted) for name in self._chat.others(view)])
        self._allowed.show([(_("Allow chat"), view.chat)])
        self._allowed.display = "set_chat" in view.allowed
        call = _("Your move. Esc goes back to the table.") + f" {clock}" if has_move(view) else ""
        off = Styled("" if view.chat else _("The host has turned the chat off."), MUTED)
        self._state.update(Styled.assemble((call.strip(), LIT), "\n", news or off))

    def action_scroll(self, lines: int) -> None:
        self._scroll.scroll_relative(y=lines, animate=False)

    def on_input_changed(self) -> None:
        self._chat.draft = self._line.value

    def on_input_submitted(self) -> None:
        self._attempt(self._send())

    async def _send(self) -> None:
        await self._chat.send()
        if isinstance(panel := self.app.screen, ChatPanel):  # It may have been closed and opened again.
            panel._line.value = self._chat.draft
            panel._scroll.anchor()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self._muted:
            self._chat.muted ^= {self._muted.ticks[event.option_index][0]}
            self._redraw()
        else:
            allowed = not self._allowed.ticks[0][1]
            self._attempt(self._client.send(SetChat(new_id(), "set_chat", allowed)))


def _entry(message: Message) -> Styled:
    entry = Styled(line_of(message))
    entry.stylize(f"bold {BRASS}", 0, len(printable(message.name)))
    return entry
