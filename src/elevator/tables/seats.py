from dataclasses import dataclass, replace

from elevator.tables import events as ev


@dataclass(frozen=True, slots=True)
class Seat:
    """A person's seat has the key of their token. A bot's seat has its level."""

    name: str
    key: str | None
    bot: str | None
    host: bool = False
    away: ev.Away | None = None


def reseated(before: tuple[Seat, ...], event: ev.SeatingEvent) -> tuple[Seat, ...]:
    seats = list(before)
    match event:
        case ev.SeatAdded(name, key, bot):
            seats.append(Seat(name, key, bot, host=not seats))
        case ev.SeatRemoved(seat):
            del seats[seat]
        case ev.SeatMoved(seat, to):
            seats.insert(to, seats.pop(seat))
        case ev.SeatHanded(seat, name, key, bot):
            seats[seat] = Seat(name, key, bot, host=seats[seat].host)
        case ev.HostNamed(host):
            seats = [replace(each, host=number == host) for number, each in enumerate(seats)]
        case ev.AwayChanged(seat, away):
            seats[seat] = replace(seats[seat], away=away)
    return tuple(seats)
