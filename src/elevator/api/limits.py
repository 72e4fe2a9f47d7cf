"""How much one address or one seat may ask for. Each node counts for itself."""

import time
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Collection, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_network
from typing import TypeVar

from starlette.requests import HTTPConnection

from elevator.eventlog.errors import NotFound, TooMany, UnknownCode
from elevator.eventlog.join_codes import is_short
from elevator.rules.text import Text
from elevator.workers.reviews import COST_OF_A_CLASSIC_GAME

T = TypeVar("T")

MOST_SOCKETS = 2_000
_REMEMBERED = 100_000
_SAME_GUESS_FOR = 600


class TokenBucket:
    """It allows a burst at once, and then so many a minute."""

    def __init__(self, code: str, text: Text, burst: int, a_minute: int) -> None:
        self._code = code
        self._text = Text(text.template, burst=burst, rate=a_minute)
        self._each = 60 / a_minute
        self._credit = (burst - 1) * self._each
        self._paid_until: OrderedDict[Hashable, float] = OrderedDict()

    def require(self, who: Hashable) -> None:
        if (wait := self._paid_until.get(who, 0) - time.monotonic() - self._credit) > 0:
            raise TooMany(self._code, self._text, wait)

    def spend(self, who: Hashable, amount: int = 1) -> None:
        """The whole amount is granted if anything is left, and the excess is then waited off."""
        self.require(who)
        now = time.monotonic()
        self._paid_until[who] = max(now, self._paid_until.pop(who, now)) + amount * self._each
        if len(self._paid_until) > _REMEMBERED or next(iter(self._paid_until.values())) < now:
            self._paid_until.popitem(last=False)


@dataclass(frozen=True)
class AddressBudget:
    bucket: TokenBucket
    address: str

    def require(self) -> None:
        self.bucket.require(self.address)

    def spend(self, moves: int) -> None:
        self.bucket.spend(self.address, moves)


class Limits:
    def __init__(self) -> None:
        self.openings = TokenBucket(
            "too_many_tables",
            Text("One address can open {burst} tables, scorepads and groups, and then {rate} a minute."),
            burst=300,
            a_minute=20,
        )
        self.seats = TokenBucket(
            "too_many_seats",
            Text("One address can ask for {burst} seats, and then {rate} a minute."),
            burst=2_000,
            a_minute=120,
        )
        self.knocks = TokenBucket(
            "too_many_requests",
            Text("This address has asked too often at this table. Wait a few minutes, or for the host."),
            burst=100,
            a_minute=1,
        )
        self.wrong_codes = TokenBucket(
            "too_many_codes",
            Text("One address can try {burst} wrong codes, and then {rate} a minute."),
            burst=100,
            a_minute=10,
        )
        self.wrong_codes_in_lists = TokenBucket(
            "too_many_codes",
            Text("One address can list {burst} games that do not exist, and then {rate} a minute."),
            burst=1_000,
            a_minute=10,
        )
        self.wrong_passwords = TokenBucket(
            "too_many_passwords",
            Text("One address can try {burst} wrong passwords, and then {rate} a minute."),
            burst=10,
            a_minute=2,
        )
        self.history = TokenBucket(
            "too_many_games",
            Text("One address can look through {burst} moves of past games, and then {rate} a minute."),
            burst=200_000,
            a_minute=50_000,
        )
        self.group_history = TokenBucket(
            "too_many_games",
            Text("One address can look through {burst} moves of past games, and then {rate} a minute."),
            burst=2_000_000,
            a_minute=50_000,
        )
        self.commands = TokenBucket(
            "too_many_commands",
            Text("A seat can send {burst} commands at once, and then {rate} a minute."),
            burst=300,
            a_minute=3_600,
        )
        self.files = TokenBucket(
            "too_many_files",
            Text("One address can send or fetch {burst} files and replays, and then {rate} a minute."),
            burst=120,
            a_minute=60,
        )
        self.reviews = TokenBucket(
            "too_many_reviews",
            Text("One address can have only so much reviewed at a time. The review goes on in a moment."),
            burst=15 * COST_OF_A_CLASSIC_GAME,
            a_minute=COST_OF_A_CLASSIC_GAME,
        )
        self.background_reviews = TokenBucket(
            "too_many_reviews",
            Text("One address can have only so much reviewed at a time. The review goes on in a moment."),
            burst=80 * COST_OF_A_CLASSIC_GAME,
            a_minute=COST_OF_A_CLASSIC_GAME,
        )
        self.remembering = TokenBucket(
            "too_many_updates",
            Text("One address can have {burst} bytes remembered, and then {rate} a minute."),
            burst=10_000_000,
            a_minute=500_000,
        )
        self._tried: OrderedDict[int, None] = OrderedDict()
        self._sockets: Counter[str] = Counter()

    async def look_up(
        self, address: str, find: Callable[[], Awaitable[T]], has_token: Callable[[T], bool] | None = None
    ) -> T:
        """Refuses an address that has guessed too many codes, unless it has a token for what it finds."""
        if has_token is None:
            self.wrong_codes.require(address)
        try:
            found = await find()
        except NotFound as missing:
            self.wrong_codes.require(address)
            if isinstance(missing, UnknownCode):
                self.count_wrong(address, missing.tried)
            raise
        if has_token and not has_token(found):
            self.wrong_codes.require(address)
        return found

    def count_wrong(self, address: str, code: str) -> None:
        """Trying the same wrong code again soon does not count as another guess."""
        if hash((address, guess := _for_now(code))) not in self._tried:
            self.wrong_codes.spend(address)
            self._remember(address, [guess])

    def count_wrong_in_list(self, address: str, codes: Collection[str]) -> None:
        """A browser's list of games may be long and out of date, so a whole list is one ordinary guess."""
        if new := [guess for guess in map(_for_now, codes) if hash((address, guess)) not in self._tried]:
            self.wrong_codes_in_lists.spend(address, len(new))
            self.wrong_codes.spend(address)
            self._remember(address, new)

    def count_wrong_password(self, address: str, digest: bytes) -> None:
        """A browser repeats an old password's cookie by itself, so the same guess counts once."""
        guess = ("password", digest)
        if hash((address, guess)) not in self._tried:
            self.wrong_passwords.spend(address)
            self._remember(address, [guess])

    def _remember(self, address: str, guesses: Collection[Hashable]) -> None:
        self._tried.update((hash((address, guess)), None) for guess in guesses)
        while len(self._tried) > _REMEMBERED:
            self._tried.popitem(last=False)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= MOST_SOCKETS:
            text = Text("One address can have {most} WebSockets open.", most=MOST_SOCKETS)
            raise TooMany("too_many_sockets", text, 10)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def _for_now(code: str) -> Hashable:
    """A short code that is wrong now may be right later, so trying it again then is a new guess."""
    return code, time.monotonic() // _SAME_GUESS_FOR if is_short(code) else None


def limits_of(client: HTTPConnection) -> Limits:
    limits: Limits = client.app.state.limits
    return limits


def address_of(client: HTTPConnection) -> str:
    """A home has one IPv4 address, but a whole /64 of IPv6 addresses, which therefore count as one."""
    host = client.client.host if client.client else ""
    try:
        return str(IPv6Address(host).ipv4_mapped or ip_network(f"{host}/64", strict=False))
    except ValueError:
        return host
