"""The bottom row, which says what each key does."""

from rich.style import Style

from elevator.tables.presence import PresenceView
from elevator.tables.view.fields import TableView
from elevator.terminal.chat import has_chat
from elevator.terminal.hand import has_move
from elevator.terminal.offers import offers
from elevator.terminal.paint import BRASS, GOOD, Styled
from elevator.terminal.words import _

_ROOM = 78
_LASTING = ("s", "c", "r", "q")


def key_row(view: TableView, presence: PresenceView | None, unread: int) -> Styled:
    labels = _labels(view, presence)
    mark = f" ●{unread}" if unread else ""
    for key in reversed(labels):  # The last keys are the familiar ones, so they give up their words first.
        if _row(labels, mark).cell_len > _ROOM:
            labels[key] = ""
    return _row(labels, mark)


def _labels(view: TableView, presence: PresenceView | None) -> dict[str, str]:
    labels = {offer.key: offer.label for offer in offers(view, presence)}
    if has_move(view) and not labels:
        labels = {"←→": _("Choose"), "enter": _("Confirm")}
    if has_move(view) and view.hints:
        labels["h"] = _("Hint")
    if view.game:
        labels["s"] = _("Points")
    if has_chat(view):
        labels["c"] = _("Chat")
    return labels | {"r": _("Rules"), "q": _("Quit")}


def _row(labels: dict[str, str], unread_mark: str) -> Styled:
    """The lasting keys keep to the right, so that an offer cannot appear under a click meant for them."""
    left, right = Styled(), Styled()
    for key, label in labels.items():
        entry = Styled.assemble((key, f"bold {BRASS}"), f" {label}".rstrip())
        entry.append(unread_mark if key == "c" else "", f"bold {GOOD}")
        entry.stylize(Style(meta={"key": key}))
        side = right if key in _LASTING else left
        side.append("  " if side else "").append(entry)
    return Styled.assemble(left, " " * max(2, _ROOM - left.cell_len - right.cell_len), right)
