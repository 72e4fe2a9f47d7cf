"""A request as a handler sees it. A server and the offline app each fill in what differs between them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from elevator.eventlog.keys import key_if_any
from elevator.eventlog.node import Node
from elevator.eventlog.token_request import TokenRequest
from elevator.handlers.messages import MAX_MESSAGE_BYTES, Reader
from elevator.history.archive import Archive, ReadBudget
from elevator.history.summary import Summary
from elevator.rules.errors import Reason, Refusal
from elevator.rules.text import Translate
from elevator.scorepad.pad import Pad
from elevator.scorepad.service import LivePad, ScorepadService
from elevator.tables.live_table import LiveTable
from elevator.tables.permissions import Rights
from elevator.tables.service import TableService
from elevator.tables.table import Table

T = TypeVar("T")

Allowance = Literal["commands", "files", "openings", "seats"]


@dataclass(frozen=True, slots=True)
class CoreServices:
    node: Node
    tables: TableService
    scorepads: ScorepadService
    archive: Archive


@dataclass(frozen=True)
class File:
    name: str
    kind: str
    content: bytes

    @property
    def file_name(self) -> str:
        return f"elevator-{self.name}.{self.kind}"


def distinct(codes: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(str.upper, codes)))


class Call(ABC):
    holds_every_seat: bool
    """Whether the sender's device is the only one, so that no card is kept from it."""

    def __init__(self, services: CoreServices, token: str | None, translate: Translate) -> None:
        self.services = services
        self.token = token
        self.key = key_if_any(token)
        self.translate = translate

    async def table(self, code: str) -> LiveTable:
        """Also counts the sender as being at it."""
        live = await self.find_table(code)
        await live.arrive(self.key)
        return live

    async def pad(self, code: str) -> LivePad:
        pad = await self.find_pad(code)
        pad.arrive(self.key)
        return pad

    async def body(self, reader: Reader[T]) -> T:
        return reader.read_body(await self.upload(MAX_MESSAGE_BYTES))

    @cached_property
    def token_request(self) -> TokenRequest:
        """Where the tokens come from that this request hands out. Read the body first."""
        return TokenRequest()

    async def find_table(self, code: str) -> LiveTable:
        return await self.services.tables.find(code)

    async def find_pad(self, code: str) -> LivePad:
        return await self.services.scorepads.find(code)

    async def known_codes(self, codes: list[str]) -> list[str]:
        """Those that are, or once were, a table's or a scorepad's."""
        return list(await self.services.archive.kinds(codes))

    async def held_keys(self) -> frozenset[str]:
        """Of the seats and pens that the sender is known to hold."""
        return frozenset(filter(None, [self.key]))

    async def summaries(self, codes: Iterable[str]) -> list[Summary]:
        """Of these tables' and scorepads' games, without other people's entries in challenges."""
        archive, budget = self.services.archive, self.read_budget
        games = await archive.summaries(await self.known_codes(distinct(codes)), budget)
        if not (entries := await archive.keys([game.code for game in games if game.challenge], budget)):
            return games
        held = await self.held_keys()
        return [game for game in games if not game.challenge or entries.get(game.code, frozenset()) & held]

    def reason_for(self, refusal: Refusal) -> Reason:
        return Reason.of(refusal, self.translate)

    @abstractmethod
    async def upload(self, most: int) -> bytes:
        """The request's body. It may be cut off anywhere past `most` bytes."""

    @abstractmethod
    def spend(self, allowance: Allowance) -> None:
        """Refuses a sender who is past that limit."""

    @abstractmethod
    def knock(self, table: str, changes: int = 1) -> None:
        """Refuses a stranger who has made too many changes to this table."""

    @abstractmethod
    def allow_opening(self) -> None:
        """Refuses a sender who may not open a table or a scorepad."""

    @property
    @abstractmethod
    def read_budget(self) -> ReadBudget: ...

    @abstractmethod
    async def in_file_worker(self, work: Callable[[], T]) -> T:
        """For slow work on a file. Both the work and its result must be picklable."""

    @abstractmethod
    async def require_sheet_libraries(self) -> None: ...

    @abstractmethod
    def table_json(self, table: Table, rights: Rights) -> bytes:
        """The sender's `TableView`."""

    @abstractmethod
    def pad_json(self, pad: Pad) -> bytes:
        """The sender's `PadView`."""
