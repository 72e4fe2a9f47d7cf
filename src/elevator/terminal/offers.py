"""The commands that the table offers just now, apart from moves, each on a key."""

from collections.abc import Iterator
from dataclasses import dataclass
from secrets import token_hex

from elevator.tables import commands as cmd
from elevator.tables.presence import PresenceView
from elevator.tables.view import TableView
from elevator.terminal.words import _


@dataclass(frozen=True)
class Offer:
    key: str
    label: str
    command: cmd.Command
    question: str = ""


def new_id() -> str:
    return token_hex(8)


def acting_host(view: TableView, presence: PresenceView | None) -> int:
    return presence.host if presence and presence.host < len(view.seats) else view.host


def offers(view: TableView, presence: PresenceView | None) -> Iterator[Offer]:
    if view.seat is None:
        return
    if view.seats[view.seat].away:
        yield Offer("b", _("I’m back"), cmd.ComeBack(new_id(), "come_back"), view.sentences.away or "")
    if view.seat == acting_host(view, presence):
        yield from _to_the_host(view)
    missing = [each for each in presence.not_connected if each.seat != view.seat] if presence else []
    for person in missing[:1]:
        yield Offer("l", _("Let a bot play"), cmd.StandIn(new_id(), "stand_in", person.seat), person.text)


def _to_the_host(view: TableView) -> Iterator[Offer]:
    for request in view.requests[:1]:
        yield Offer("y", _("Give the seat"), cmd.Answer(new_id(), "answer", request.id, True), request.text)
        yield Offer("n", _("Decline"), cmd.Answer(new_id(), "answer", request.id, False))
    if view.phase == "lobby" and not view.full:
        yield Offer("a", _("Add a bot"), cmd.AddBot(new_id(), "add_bot"))
    if view.phase in ("lobby", "finished"):
        label = _("Start the game") if view.phase == "lobby" else _("Play again")
        yield Offer("g", label, cmd.Start(new_id(), "start"))
