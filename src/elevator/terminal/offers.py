"""The commands that the table offers just now, apart from moves, each on a key."""

from collections.abc import Iterator
from dataclasses import dataclass
from secrets import token_hex

from elevator.tables.commands import Command
from elevator.tables.game.commands import Start
from elevator.tables.presence import PresenceView
from elevator.tables.seating.commands import AddBot, Answer, ComeBack, StandIn
from elevator.tables.view.fields import RequestView, TableView
from elevator.terminal.words import _


@dataclass(frozen=True)
class Offer:
    key: str
    label: str
    command: Command
    question: str = ""


def new_id() -> str:
    return token_hex(8)


def offers(view: TableView, presence: PresenceView | None) -> Iterator[Offer]:
    if "come_back" in view.allowed and view.sentences.away:
        yield Offer("b", _("I’m back"), ComeBack(new_id(), "come_back"), view.sentences.away)
    if "answer" in view.allowed:
        yield from _answers(view.requests[0])
    if "add_bot" in view.allowed:
        yield Offer("a", _("Add a bot"), AddBot(new_id(), "add_bot"))
    if "start" in view.allowed:
        yield Offer("g", _("Play again") if view.game else _("Start the game"), Start(new_id(), "start"))
    missing = presence.not_connected if presence else []
    for person in [each for each in missing if each.seat in view.replaceable and each.seat != view.seat][:1]:
        yield Offer("l", _("Let a bot play"), StandIn(new_id(), "stand_in", person.seat), person.text)


def _answers(request: RequestView) -> Iterator[Offer]:
    if request.grant:
        label = _("Lend the seat") if request.grant == "lend" else _("Give the seat")
        yield Offer("y", label, Answer(new_id(), "answer", request.id, True), request.text)
    yield Offer("n", _("Decline"), Answer(new_id(), "answer", request.id, False), request.text)
