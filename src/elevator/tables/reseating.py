"""The seats after an event that changes them."""

from dataclasses import replace

from elevator.tables import events as ev
from elevator.tables.seats import Seat

_LATEST_KEYS_KEPT = 7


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
        case ev.SeatLent(seat, key):
            # The first key is the owner's, so it is never dropped.
            owner, *others = (*seats[seat].earlier_keys, seats[seat].key or "")
            earlier = (owner, *others[-_LATEST_KEYS_KEPT:])
            seats[seat] = replace(seats[seat], key=key, away=None, earlier_keys=earlier)
        case ev.SeatTakenBack(seat, key):
            earlier = seats[seat].earlier_keys[: seats[seat].earlier_keys.index(key)]
            # Only the owner may see this round's cards. Any later key was itself lent the seat.
            away = seats[seat].away if earlier and seats[seat].away == "until_next_deal" else None
            seats[seat] = replace(seats[seat], key=key, away=away, earlier_keys=earlier)
        case ev.HostNamed(host):
            seats = [replace(each, host=number == host) for number, each in enumerate(seats)]
        case ev.AwayChanged(seat, away):
            seats[seat] = replace(seats[seat], away=away)
    return tuple(seats)


def after_the_round(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Whoever was lent a seat during a round holds it fully once that round is scored."""
    return tuple(replace(seat, away=None) if seat.away == "until_next_deal" else seat for seat in seats)
