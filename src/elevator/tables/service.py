"""Opens and finds tables, and keeps those in memory moving."""

import asyncio
import logging
from functools import partial

from elevator.eventlog.errors import UnknownCode
from elevator.eventlog.join_codes import with_why_short_codes_fail
from elevator.eventlog.keys import key_of
from elevator.eventlog.logs import Logs
from elevator.eventlog.node import Node
from elevator.eventlog.token_request import TokenRequest
from elevator.rules.errors import Refusal
from elevator.rules.presets import Rules
from elevator.rules.text import Text, Translate, quoted
from elevator.tables import opening
from elevator.tables.bot_turns import Bots, BotTurns
from elevator.tables.events import TABLE, Event
from elevator.tables.game.fixed import Replies
from elevator.tables.game.saved import SavedGame
from elevator.tables.live_table import LiveTable
from elevator.tables.reminders import sending as reminders

log = logging.getLogger(__name__)

_SWEEP_EVERY = 1.0
_OVERDUE_AFTER = 1.0
_LEASE = 5.0
_FORGET_AFTER = 120.0
_CHECKED_AT_ONCE = 50


class TableService:
    def __init__(
        self,
        node: Node,
        bots: Bots,
        pace: float,
        pusher: reminders.Pusher | None = None,
        replies: Replies | None = None,
    ) -> None:
        self._pusher = pusher
        self._node = node
        self._logs = Logs(
            TABLE, node, lambda code: LiveTable(code, node, BotTurns(bots, replies, node.tasks), pace)
        )
        self.in_use: dict[str, LiveTable] = {}

    def open(self) -> None:
        self._node.repeat(self._check_presence, _SWEEP_EVERY)
        self._node.repeat(self._take_over_overdue, _SWEEP_EVERY)
        if self._pusher:
            self._node.repeat(partial(self._remind, self._pusher), _SWEEP_EVERY)

    async def new_table(
        self, request: TokenRequest, name: str, rules: Rules, guided: bool = False, translate: Translate = str
    ) -> LiveTable:
        """A table with the request's token in the host's seat. A guided table starts at once."""
        if guided:
            return await self.create(opening.guided_game(name, request.key, rules, translate), request)
        return await self.create(opening.lobby(name, request.key, rules), request)

    async def regular_table(
        self, request: TokenRequest, name: str, rules: Rules, expected: tuple[str, ...], waits: bool
    ) -> LiveTable:
        return await self.create(opening.regular_game(name, request.key, rules, expected, waits), request)

    async def saved_table(self, request: TokenRequest, saved: SavedGame) -> tuple[LiveTable, list[str]]:
        """A table with the game as it was saved, and a token for each person's seat, the host's first."""
        tokens = list(map(request.token, range(saved.bots.count(None))))
        return await self.create(saved.opening(list(map(key_of, tokens))), request), tokens

    async def find(self, code: str) -> LiveTable:
        live = await self._logs.find(code)
        if live is None or (live.table.deleted and live.table.code not in self.in_use):
            raise no_such_table(code.upper())
        if live.table.code not in self.in_use:
            self.in_use[live.table.code] = live
            live.take_charge()
        live.last_used = self._node.clock.now()
        live.require_not_deleted()
        return live

    async def create(self, events: list[Event], request: TokenRequest) -> LiveTable:
        live = await self._logs.create(events, request)
        self.in_use[live.table.code] = live
        await live.arrive(request.key)
        return live

    async def _check_presence(self) -> None:
        """This needs no database, so it goes on while the database is slow."""
        now = self._node.clock.now()
        for count, (code, live) in enumerate(list(self.in_use.items()), 1):
            if count % _CHECKED_AT_ONCE == 0:  # Checking many tables must not hold up their moves.
                await asyncio.sleep(0)
            live.check_presence()
            if not live.watchers and now - live.last_used > _FORGET_AFTER:
                live.cancel_timer()
                del self.in_use[code]

    async def _remind(self, pusher: reminders.Pusher) -> None:
        now = self._node.clock.now()
        due = [live for live in self.in_use.values() if reminders.due(live, now)]
        await asyncio.gather(*(reminders.remind(live, pusher, now) for live in due))

    async def _take_over_overdue(self) -> None:
        """Picks up work that no node is doing, as after a restart or the death of a node."""
        now = self._node.clock.now()
        for code in await self._node.store.claim_due(now - _OVERDUE_AFTER, now + _LEASE):
            try:
                (await self.find(code)).take_charge()
            except Refusal:
                continue  # It is offered again when the lease ends, unless it was deleted.
            except Exception:
                log.exception("A table could not be read", extra={"table": code})


def no_such_table(code: str) -> UnknownCode:
    text = Text("There is no table with the code {code}.", code=quoted(code))
    return UnknownCode("no_such_table", with_why_short_codes_fail(text, code), code)
