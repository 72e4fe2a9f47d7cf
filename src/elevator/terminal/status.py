"""The lines that say what is happening, put together from the view's sentences."""

from rich.console import Console

from elevator.tables.presence import PresenceView
from elevator.tables.view.fields import TableView
from elevator.terminal.hand import has_move
from elevator.terminal.paint import BRASS, WIDTH, Styled, printable
from elevator.terminal.words import _

ROWS = 3
_MEASURE = Console()


def status_area(view: TableView, main: str, clock: str, aside: Styled) -> Styled:
    """When both do not fit, the main line gives way, since the aside is the newer."""
    yours = has_move(view)
    for words in (main, _("Your move") if yours else ""):
        first = Styled(printable(f"{words} {clock}".strip()), f"bold {BRASS}" if yours else "")
        both = Styled("\n").join([first, aside] if aside else [first])
        if not aside or len(both.wrap(_MEASURE, WIDTH)) <= ROWS:
            return both
    return Styled.assemble(aside, f" {clock}")


def status_line(view: TableView, presence: PresenceView | None) -> str:
    host, said = view.acting_host, view.sentences
    if any(request.mine for request in view.requests):
        return _("You have asked for a seat. Waiting for {name} to answer…", name=view.seats[host].name)
    if view.game is None:
        if view.seat == host:
            return said.cannot_start or _("Start when everybody is here.")
        return (presence and presence.waiting_for_host) or ""
    if view.phase == "finished":
        return " ".join(filter(None, (said.result, said.you_win or f"{said.winners}.", said.not_counted)))
    if view.phase == "scored":
        return said.result or ""
    trick_just_taken = view.plays and not view.game.trick.plays
    return view.advice or (f"{said.trick} {said.turn}" if trick_just_taken else said.turn or "")
