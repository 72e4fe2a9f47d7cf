"""What a seat looks like. People are the hotel's guests, drawn as animals, and bots are its staff."""

from collections.abc import Sequence
from typing import Literal, get_args
from zlib import crc32

from elevator.rules.names import look_of
from elevator.rules.text import Text, Translate
from elevator.tables.seating.seats import Seat

Face = Literal[
    "fox", "owl", "cat", "bear", "rabbit", "frog", "panda", "lion", "pig", "dog", "mouse", "penguin"
]

STAFF = {
    # Translators: this and the next ten jobs are bots' names. Keep each short, and unlike any card's name.
    "porter": Text("Porter"),
    "chef": Text("Chef"),
    "barman": Text("Barman"),
    "bellhop": Text("Bellhop"),
    "pianist": Text("Pianist"),
    "florist": Text("Florist"),
    "doorman": Text("Doorman"),
    "tailor": Text("Tailor"),
    "valet": Text("Valet"),
    "baker": Text("Baker"),
    "driver": Text("Driver"),
}


def new_bot(seats: Sequence[Seat], translate: Translate) -> tuple[str, str]:
    """A name and a face. Everybody at a table calls a bot the same, so its name is translated only here."""
    looks, faces = {look_of(seat.name) for seat in seats}, {seat.face for seat in seats}
    bots = [(name.translate(translate), face) for face, name in STAFF.items()]
    return min((bot for bot in bots if look_of(bot[0]) not in looks), key=lambda bot: bot[1] in faces)


def spare_face(seats: Sequence[Seat], name: str, is_bot: bool) -> str:
    """For a seat that came without one."""
    if is_bot and name.lower() in STAFF:
        return name.lower()
    taken = {seat.face for seat in seats}
    return next(face for face in (STAFF if is_bot else get_args(Face)) if face not in taken)


def face_for(name: str) -> str:
    """For somebody who has not chosen one. A name always gets the same."""
    faces: tuple[str, ...] = get_args(Face)
    return faces[crc32(look_of(name).encode(errors="replace")) % len(faces)]
