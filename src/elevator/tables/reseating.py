"""The seats after an event that changes them."""

from collections.abc import Sequence
from dataclasses import replace

from elevator.tables import events as ev
from elevator.tables.faces import spare_face
from elevator.tables.seats import Seat

_LATEST_KEYS_KEPT = 7


def reseated(before: tuple[Seat, ...], event: ev.SeatingEvent) -> tuple[Seat, ...]:
    seats = list(before)
    match event:
        case ev.SeatAdded(name, key, bot, face=face):
            seats.append(Seat(name, key, bot, host=not seats, face=face))
        case ev.SeatRemoved(seat):
            del seats[seat]
        case ev.SeatMoved(seat, to):
            seats.insert(to, seats.pop(seat))
        case ev.SeatHanded(seat, name, key, bot, face=face):
            face = seats[seat].face if name == seats[seat].name else face
            seats[seat] = Seat(name, key, bot, host=seats[seat].host, face=face)
        case ev.DeviceChanged(seat, key):
            seats[seat] = replace(seats[seat], key=key)
        case ev.FaceChosen(seat, face):
            seats[seat] = replace(seats[seat], face=face)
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
    return with_faces(seats)


def with_faces(given: Sequence[Seat]) -> tuple[Seat, ...]:
    seats = list(given)
    for number, seat in enumerate(seats):
        if not seat.face:
            seats[number] = replace(seat, face=spare_face(seats, seat.name, seat.bot is not None))
    return tuple(seats)


def after_the_round(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    for_the_round = ("until_next_deal", "playing_out")
    return tuple(replace(seat, away=None) if seat.away in for_the_round else seat for seat in seats)
