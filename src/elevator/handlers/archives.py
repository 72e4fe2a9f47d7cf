"""Many games as one zip. Only one log's games are in memory at a time, beside what is already packed."""

from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic_core import to_json

from elevator.eventlog.errors import damaged
from elevator.handlers.call import Call
from elevator.history.archive import Reading
from elevator.scorepad.pad import Pad
from elevator.scorepad.sheet import sheet_of_game
from elevator.sheets.export import as_csv, as_json
from elevator.tables.game.saved import exported
from elevator.tables.game.state import Played

Files = dict[str, bytes]
"""By name."""


async def zipped(call: Call, codes: list[str]) -> bytes:
    reading = Reading(
        partial(_of_game, call.holds_every_seat, await call.held_keys()),
        _of_pad,
        lambda code, _kind: _of_damaged(code),
    )
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        async for games in call.services.archive.read(codes, call.read_budget, reading):
            await call.services.node.compute(partial(_pack, archive, games))
    return packed.getvalue()


def _pack(archive: ZipFile, games: list[Files]) -> None:
    for files in games:
        for name, content in files.items():
            archive.writestr(name, content)


def _of_game(with_round_in_play: bool, held: frozenset[str], code: str, played: Played) -> Files:
    """An entry in a challenge is only for its own person, once they have finished."""
    is_own = any(seat.key in held for seat in played.seats)
    if played.at_table.is_secret or (played.at_table.fixed and not is_own):
        return {}
    return {
        f"{code}-{played.number}.csv": as_csv(
            sheet_of_game(played.game, played.names, played.at_table.header.date)
        ),
        f"{code}-{played.number}.json": to_json(exported(played, with_round_in_play)),
    }


def _of_pad(pad: Pad) -> Files:
    return {f"{pad.code}-1.csv": as_csv(pad.dated_sheet), f"{pad.code}-1.json": as_json(pad.dated_sheet)}


def _of_damaged(code: str) -> Files:
    return {f"{code}-1-damaged.txt": f"{damaged(code)}\n".encode()}
