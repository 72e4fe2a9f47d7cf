"""The line that says what is happening, put together from the view's sentences."""

from elevator.tables.presence import PresenceView
from elevator.tables.view import TableView
from elevator.terminal.offers import acting_host


def status_line(view: TableView, presence: PresenceView | None) -> str:
    host, said = acting_host(view, presence), view.sentences
    if any(request.mine for request in view.requests):
        return f"You have asked for a seat. Waiting for {view.seats[host].name} to answer…"
    if view.game is None:
        if view.seat == host:
            return "Start when everybody is here."
        return (presence and presence.waiting_for_host) or ""
    if view.phase == "finished":
        return " ".join(filter(None, (said.result, said.you_win or f"{said.winners}.")))
    if view.phase == "scored":
        return said.result or ""
    trick_just_taken = view.plays and not view.game.trick.plays
    return view.advice or (f"{said.trick} {said.turn}" if trick_just_taken else said.turn or "")
