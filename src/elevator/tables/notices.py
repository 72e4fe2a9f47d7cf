"""What the whole table is told about, such as a seat that changes hands."""

from collections.abc import Sequence
from dataclasses import dataclass

from elevator.rules.text import Text
from elevator.tables import events as ev
from elevator.tables.seats import Seat, host_of


@dataclass(frozen=True, slots=True)
class Notice:
    version: int
    seat: int
    text: Text
    reaction: ev.Reaction | None = None


_REACTIONS: dict[ev.Reaction, Text] = {
    "bravo": Text("Well played!"),
    "laugh": Text("Ha!"),
    "ouch": Text("Ouch!"),
    "think": Text("Hmm…"),
    "thanks": Text("Thanks!"),
}


def notice_of(event: ev.Event, seats: Sequence[Seat], version: int) -> Notice | None:
    """`seats` are as they were before the event."""
    match event:
        case ev.LadderShortened(seat, ends_now=True):
            text = Text("{name} ended the game.", name=seats[seat].name)
        case ev.LadderShortened(seat, ladder):
            text = Text(
                "{name} shortened the game. Round {last} is now the last.",
                name=seats[seat].name,
                last=len(ladder),
            )
        case ev.DeviceChanged(seat):
            text = Text("{name} moved to another device.", name=seats[seat].name)
        case ev.Reacted(seat, reaction):
            text = Text("{name}: {words}", name=seats[seat].name, words=_REACTIONS[reaction])
            return Notice(version, seat, text, reaction)
        case ev.SeatLent(seat):
            text = Text("{name} is back, on another device.", name=seats[seat].name)
        case ev.SeatTakenBack(seat):
            text = Text("{name}’s earlier device took the seat back.", name=seats[seat].name)
        case ev.SeatHanded(seat, name) if name == seats[seat].name:
            text = Text("The host gave {name}’s seat back, on another device.", name=name)
        case ev.SeatHanded(seat, name):
            text = Text("The host gave {before}’s seat to {name}.", before=seats[seat].name, name=name)
        case ev.AwayChanged(seat, None):
            text = Text("{name} is back.", name=seats[seat].name)
        case ev.AwayChanged(seat, "until_next_deal"):
            text = Text("{name} is on another device, and plays from the next deal.", name=seats[seat].name)
        case ev.AwayChanged(seat):
            text = Text("A bot is playing for {name}.", name=seats[seat].name)
        case ev.TimeRanOut(seat):
            text = Text("Time ran out, so a bot moved for {name}.", name=seats[seat].name)
        case ev.HintTaken(seat):
            text = Text("{name} took a hint.", name=seats[seat].name)
        case ev.ChatChosen(allowed):
            seat = host_of(seats)
            text = Text("The chat is on.") if allowed else Text("The host has turned the chat off.")
        case ev.WaitingChosen(True):
            seat, text = host_of(seats), Text("This table now waits for people, for days if need be.")
        case _:
            return None
    return Notice(version, seat, text)
