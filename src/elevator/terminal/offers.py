"""The commands that the table offers just now, apart from moves, each on a key."""

from collections.abc import Iterator
from dataclasses import dataclass
from secrets import token_hex

from elevator.rules.presets import MAX_PLAYERS
from elevator.tables import commands as cmd
from elevator.tables.presence import PresenceView
from elevator.tables.view import TableView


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
        yield Offer("b", "I’m back", cmd.ComeBack(new_id(), "come_back"), "A bot is playing for you.")
    if view.seat == acting_host(view, presence):
        yield from _to_the_host(view)
    for seat in view.game.to_move if view.game and presence and len(presence.here) == len(view.seats) else ():
        held = view.seats[seat]
        if presence and seat != view.seat and not (held.bot or held.away or presence.here[seat]):
            stand_in = cmd.StandIn(new_id(), "stand_in", seat)
            yield Offer("l", "let a bot play", stand_in, f"{held.name} is not connected.")
            return


def _to_the_host(view: TableView) -> Iterator[Offer]:
    for request in view.requests[:1]:
        held = view.seats[request.seat]
        question = (
            f"{request.name} asks for {held.name}’s seat."
            if held.bot
            else f"Somebody asks for {held.name}’s seat back."
        )
        yield Offer("y", "give it", cmd.Answer(new_id(), "answer", request.id, True), question)
        yield Offer("n", "decline", cmd.Answer(new_id(), "answer", request.id, False))
    if view.phase == "lobby" and len(view.seats) < MAX_PLAYERS:
        yield Offer("a", "add a bot", cmd.AddBot(new_id(), "add_bot"))
    if view.phase in ("lobby", "finished"):
        yield Offer(
            "g", "start the game" if view.phase == "lobby" else "play again", cmd.Start(new_id(), "start")
        )
