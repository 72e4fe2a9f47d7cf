"""A request to a server: the limits that it counts toward, and the workers that it may use."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property, partial
from hashlib import sha256
from typing import Annotated, TypeVar, cast

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from elevator import metrics
from elevator.api import cookies, views
from elevator.api.admissions import allow_opening
from elevator.api.limits import AddressBudget, TokenBucket, address_of, limits_of
from elevator.api.requests import Token, read_bytes, translator
from elevator.api.services import Services, services_of
from elevator.eventlog.errors import Damaged, UnknownCode
from elevator.eventlog.token_request import TokenRequest
from elevator.handlers.call import Allowance, Call
from elevator.history.short_codes import Holdings
from elevator.people.holdings import holdings_in
from elevator.people.service import Forgotten
from elevator.rules.errors import Malformed, Reason, Refusal
from elevator.rules.text import Text
from elevator.scorepad.pad import Pad
from elevator.scorepad.service import LivePad, no_such_pad
from elevator.tables.live_table import LiveTable
from elevator.tables.permissions import Rights
from elevator.tables.service import no_such_table
from elevator.tables.table import Table

T = TypeVar("T")

MAX_CODES = 500
_SHORTEST_IDEMPOTENCY_KEY = 20


class ServerCall(Call):
    services: Services
    holds_every_seat = False

    def __init__(self, client: HTTPConnection, token: str | None = None, group: str | None = None) -> None:
        """With the code of a `group`, the token is that group's, and the sender is a spectator."""
        super().__init__(services_of(client), None if group else token, translator(client))
        self.client = client
        self.limits = limits_of(client)
        self.address = address_of(client)
        self._group = (group, token) if group and token else None
        self._body = b""

    @property
    def request(self) -> Request:
        return cast(Request, self.client)

    @cached_property
    def token_request(self) -> TokenRequest:
        """The same request with the same `Idempotency-Key` gets the same tokens."""
        if (key := self.client.headers.get("idempotency-key")) is None:
            return TokenRequest()
        if len(key) < _SHORTEST_IDEMPOTENCY_KEY:
            text = Text(
                "An Idempotency-Key is a secret, so it needs at least {least} random characters.",
                least=_SHORTEST_IDEMPOTENCY_KEY,
            )
            raise Malformed("malformed", text)
        scope = self.client.scope
        return TokenRequest(repr((key, self.key, scope["path"], sha256(self._body).hexdigest())))

    async def find_table(self, code: str) -> LiveTable:
        def has_seat(live: LiveTable) -> bool:
            return self.key in live.table.seating.keys

        find = partial(self._find, code.upper(), self.services.tables.find, no_such_table)
        live = await self.limits.look_up(self.address, find, has_seat if self.key else None)
        if (challenge := live.table.challenge) and not has_seat(live):
            held = await self.holdings()
            if not held.keys & live.table.seating.keys:
                await self.services.challenges.require_finished(challenge, held, self.read_budget)
        return live

    async def find_pad(self, code: str) -> LivePad:
        def has_pen(pad: LivePad) -> bool:
            return pad.state.opened.key == self.key

        find = partial(self._find, code.upper(), self.services.scorepads.find, no_such_pad)
        return await self.limits.look_up(self.address, find, has_pen if self.key else None)

    async def known_codes(self, codes: list[str]) -> list[str]:
        if len(codes) > MAX_CODES:
            raise Malformed("malformed", Text("Ask for at most {most} codes at a time.", most=MAX_CODES))
        self.limits.wrong_codes.require(self.address)
        opened = await self.own_codes(codes)
        known = await super().known_codes(list(opened.values()))
        unknown = set(opened.values()).difference(known)
        self.limits.count_wrong_in_list(self.address, set(codes).difference(opened) | unknown)
        return known

    async def own_codes(self, codes: list[str]) -> dict[str, str]:
        """The game's own code for each of these, without the short ones that open nothing for the sender."""
        return await self.services.short_codes.opened(codes, self.holdings, self.read_budget)

    async def _find(
        self, code: str, find: Callable[[str], Awaitable[T]], unknown: Callable[[str], UnknownCode]
    ) -> T:
        with suppress(UnknownCode):  # The refusal must name the code that was sent, and no other.
            if own := (await self.own_codes([code])).get(code):
                return await find(own)
        raise unknown(code)

    async def held_keys(self) -> frozenset[str]:
        return (await self.holdings()).keys

    async def holdings(self) -> Holdings:
        """Those that the request shows, and those that the server remembers for its person."""
        held = Holdings(frozenset(filter(None, [self.key])), frozenset(filter(None, [self._group])))
        with suppress(Forgotten, Damaged):
            if (secret := cookies.secret_of(self.client)) and (
                person := await self.services.people.find(secret)
            ):
                return held | holdings_in(await person.entries(secret))
        return held

    def reason_for(self, refusal: Refusal) -> Reason:
        metrics.REFUSALS.labels(refusal.code).inc()
        return super().reason_for(refusal)

    async def upload(self, most: int) -> bytes:
        self._body = await read_bytes(self.request, most)
        return self._body

    def spend(self, allowance: Allowance) -> None:
        """Commands are counted for each seat or pen, and the rest for each address."""
        bucket: TokenBucket = getattr(self.limits, allowance)
        bucket.spend(self.key if allowance == "commands" and self.key else self.address)

    def knock(self, table: str, changes: int = 1) -> None:
        self.limits.knocks.spend((self.address, table), changes)

    def allow_opening(self) -> None:
        allow_opening(self.client)

    @property
    def read_budget(self) -> AddressBudget:
        return AddressBudget(self.limits.history, self.address)

    @property
    def group_budget(self) -> AddressBudget:
        """A club has years of games, which all have to be read again after a restart."""
        return AddressBudget(self.limits.group_history, self.address)

    async def in_file_worker(self, work: Callable[[], T]) -> T:
        self.spend("files")
        return await self.services.files.run(work)

    async def require_sheet_libraries(self) -> None:
        """A server is installed with them."""

    def table_json(self, table: Table, rights: Rights) -> bytes:
        return views.table_json(table, self.key, rights, self.translate)

    def pad_json(self, pad: Pad) -> bytes:
        return views.pad_json(pad, self.key is not None, self.translate)


async def _caller(request: Request, token: Token) -> ServerCall:
    return ServerCall(request, token, request.query_params.get("group"))


Caller = Annotated[ServerCall, Depends(_caller)]
