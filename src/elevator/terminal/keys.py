"""The bottom row, which says what each key does."""

from rich.style import Style

from elevator.tables.presence import PresenceView
from elevator.tables.view import TableView
from elevator.terminal.hand import has_move
from elevator.terminal.offers import offers
from elevator.terminal.paint import BRASS, Styled
from elevator.terminal.words import _

_ROOM = 78


def key_row(view: TableView, presence: PresenceView | None) -> Styled:
    labels = _labels(view, presence)
    for key in reversed(labels):  # The last keys are the familiar ones, so they give up their words first.
        if _row(labels).cell_len > _ROOM:
            labels[key] = ""
    return _row(labels)


def _labels(view: TableView, presence: PresenceView | None) -> dict[str, str]:
    labels = {offer.key: offer.label for offer in offers(view, presence)}
    if has_move(view) and not labels:
        labels = {"←→": _("Choose"), "enter": _("Confirm")}
    if has_move(view) and view.hints:
        labels["h"] = _("Hint")
    if view.game:
        labels["s"] = _("Points")
    return labels | {"r": _("Rules"), "q": _("Quit")}


def _row(labels: dict[str, str]) -> Styled:
    entries = []
    for key, label in labels.items():
        entry = Styled.assemble((key, f"bold {BRASS}"), f" {label}".rstrip())
        entry.stylize(Style(meta={"key": key}))
        entries.append(entry)
    return Styled("  ").join(entries)
