"""Opens the ordinary table or scorepad that a tournament's table plays at, and lets people in."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict

from elevator.eventlog.changes import Deleted
from elevator.eventlog.errors import NotFound
from elevator.eventlog.token_request import TokenRequest
from elevator.rules.names import look_of
from elevator.rules.presets import Rules
from elevator.scorepad.commands import Rename, SitOut
from elevator.scorepad.decide import decide
from elevator.scorepad.events import PadEvent
from elevator.scorepad.pad import Pad
from elevator.scorepad.service import ScorepadService
from elevator.scorepad.sheet import blank_sheet
from elevator.tables.service import TableService
from elevator.tables.table import Table
from elevator.tournaments.decide import already_playing
from elevator.tournaments.opening import rules_at
from elevator.tournaments.results import is_written_on
from elevator.tournaments.tournament import DrawnTable, TableGame


class TableGames:
    def __init__(self, tables: TableService, scorepads: ScorepadService) -> None:
        self._tables = tables
        self._scorepads = scorepads

    async def exists(self, game: TableGame) -> bool:
        with suppress(NotFound):
            await (self._scorepads if game.secret else self._tables).find(game.code)
            return True
        return False

    async def open_pad(self, table: DrawnTable, rules: Rules) -> TableGame:
        request, sheet = TokenRequest(), blank_sheet(table.names, asdict(rules_at(table, rules)))
        return TableGame(await self._scorepads.new_pad(request, sheet, notes_trump=False), request.secret)

    async def open_table(
        self, table: DrawnTable, rules: Rules, host: str, request: TokenRequest
    ) -> TableGame:
        live = await self._tables.regular_table(
            request, host, rules_at(table, rules), table.names, waits=False
        )
        return TableGame(live.table.code, None)

    async def seat(self, game: TableGame, name: str, request: TokenRequest) -> str | None:
        """The seat's token. Once the seat is taken or the game is on, it is the table's host who decides."""
        live = await self._tables.find(game.code)
        if live.table.seating.seat_of(request.key) is None:
            if live.table.game or look_of(name) in map(look_of, live.table.names):
                return None
            await live.join(request, name)
        return request.token()

    async def reseat(self, game: TableGame, before: DrawnTable, after: DrawnTable) -> None:
        """Changes a blank scorepad. It is not deleted, since a pen with no signal may be writing on it."""
        come = [name for name in after.names if name not in before.names]
        gone = [look_of(name) for name in before.names if name not in after.names]

        def changed(pad: Pad) -> Sequence[PadEvent]:
            if is_written_on(pad):
                raise already_playing()
            for player, name in enumerate(pad.sheet.names):
                if look_of(name) in gone:
                    leaves = SitOut(game.code, "sit_out", round=1, player=player, for_good=True)
                    return decide(pad, Rename(game.code, "rename", player, come[0]) if come else leaves)
            return []

        with suppress(NotFound):
            await (await self._scorepads.find(game.code)).commit(changed)

    async def discard(self, game: TableGame) -> None:
        """Deletes it, so that nobody plays on where it no longer counts. A game that has begun stays."""

        def if_blank(pad: Pad) -> list[Deleted]:
            if is_written_on(pad):
                raise already_playing()
            return [Deleted()]

        def if_in_the_lobby(table: Table) -> list[Deleted]:
            if any(each.game.ladder for each in table.games):
                raise already_playing()
            return [Deleted()]

        with suppress(NotFound):
            if game.secret:
                await (await self._scorepads.find(game.code)).commit(if_blank)
            else:
                await (await self._tables.find(game.code)).commit(if_in_the_lobby)
