"""The score sheet or the rules, laid over the table."""

from typing import ClassVar

from rich.console import RenderableType
from rich.table import Table
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from elevator.rules.pack import fewest_players
from elevator.tables.view.fields import Details, TableView
from elevator.terminal.board import score_sheet
from elevator.terminal.paint import BRASS, INK, PANEL, Styled
from elevator.terminal.words import _, translate
from elevator.wording.describe import describe


class Panel(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,enter,q,s,r", "dismiss")]
    CSS = f"""
    Panel {{ align: center middle; background: {INK}; }}
    VerticalScroll {{
        width: 80; height: auto; max-height: 100%; background: {PANEL};
        border: round {BRASS}; scrollbar-size-vertical: 1; scrollbar-color: {BRASS};
    }}
    """

    def __init__(self, heading: str, content: RenderableType) -> None:
        super().__init__()
        self._heading, self._content = heading, content

    def compose(self) -> ComposeResult:
        with VerticalScroll() as frame:
            frame.border_title, frame.border_subtitle = self._heading, _("↑↓ scroll, Esc closes")
            yield Static(self._content)

    def on_click(self) -> None:
        if self.is_active:
            self.dismiss()


def rules_panel(view: TableView) -> Panel:
    described = describe(view.rules, max(fewest_players(view.rules), len(view.seats)), translate)
    clauses = Table.grid(padding=(0, 1), pad_edge=True)
    clauses.add_column(style=BRASS, no_wrap=True)
    clauses.add_row(_("The idea"), _("Bid exactly the tricks you will take."))
    for clause in described.clauses:
        clauses.add_row(clause.topic, Styled(clause.text))
    changed = _("{preset}, with house rules", preset=described.title)
    return Panel(changed if described.has_house_rules else described.title, clauses)


def score_panel(view: TableView, game: Details) -> Panel:
    return Panel(_("Score sheet: took/bid and running total"), score_sheet(view, game))
