"""A group's regular game: a table or a scorepad with the rules and people of its last one."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from heapq import nlargest
from itertools import pairwise
from typing import Literal

from elevator.eventlog.errors import Damaged, NotFound
from elevator.eventlog.interfaces import Clock
from elevator.eventlog.token_request import TokenRequest
from elevator.history.archive import Archive, ReadBudget
from elevator.history.group import GameOpened, Group, GroupEvent, gather
from elevator.history.service import LiveGroup
from elevator.history.summary import Summary
from elevator.results.counting import KINDS_THAT_COUNT
from elevator.rules.fitting import fitted
from elevator.rules.ladder import require_players
from elevator.rules.names import look_of
from elevator.rules.pack import fewest_players
from elevator.rules.parsing import read_rules
from elevator.rules.presets import DEFAULT_PRESET, PLAYERS_WITH_REAL_CARDS, PRESETS, Rules
from elevator.rules.text import Translate
from elevator.scorepad.service import ScorepadService
from elevator.scorepad.sheet import blank_sheet
from elevator.tables.service import TableService

_OPEN_FOR = 12 * 3600
_RECENT_GAMES = 5

TableOrPad = Literal["table", "scorepad"]


@dataclass(frozen=True)
class OpenGame:
    code: str
    kind: TableOrPad
    names: list[str]
    started: bool


@dataclass(frozen=True)
class UsualSetup:
    people: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    """Those who missed the last game, but played in one of the few before it."""
    rules: Rules = PRESETS[DEFAULT_PRESET]
    waits: bool = False


@dataclass(frozen=True)
class RuleChanges:
    """How the usual rules would have to change, in sentences."""

    table: list[str]
    scorepad: dict[str, list[str]]
    """By the number of players."""


@dataclass(frozen=True)
class RegularGame:
    usual: UsualSetup
    open: OpenGame | None
    """The latest of `open_games`."""
    open_games: list[OpenGame]
    changes: RuleChanges


@dataclass(frozen=True)
class NewGame:
    """A table needs its host's `name`, and a scorepad all its `names`.

    `seen` is the code of the open game that the sender knows of. If another is open, that one is given.
    """

    kind: TableOrPad
    name: str = ""
    names: list[str] | None = None
    seen: str | None = None


@dataclass(frozen=True)
class StartedGame:
    code: str
    kind: TableOrPad
    token: str | None
    """Null if somebody else had just started it."""


class RegularGames:
    def __init__(
        self, clock: Clock, archive: Archive, tables: TableService, scorepads: ScorepadService
    ) -> None:
        self._clock = clock
        self._archive = archive
        self._tables = tables
        self._scorepads = scorepads

    async def of(self, group: Group, budget: ReadBudget, translate: Translate) -> RegularGame:
        usual = await self._usual(group, budget)
        changes = RuleChanges(
            _changes(usual.rules, fewest_players(usual.rules), False, translate),
            {str(each): _changes(usual.rules, each, True, translate) for each in PLAYERS_WITH_REAL_CARDS},
        )
        open_games = await self.open_games(group, budget)
        return RegularGame(usual, next(iter(open_games), None), open_games, changes)

    async def open_games(self, group: Group, budget: ReadBudget) -> list[OpenGame]:
        """The latest first. A game is open for that evening, and a game over days until it ends."""
        games = await self._archive.summaries([each.code for each in group.opened], budget)
        over = {game.code for game in games} - {game.code for game in games if not game.is_over}
        found = []
        for opened in group.opened:
            is_tonights = self._clock.now() - opened.at < _OPEN_FOR
            with suppress(NotFound, Damaged):
                if (is_tonights or opened.code not in over) and (
                    game := await self._if_open(opened, is_tonights)
                ):
                    found.append(game)
        return [game for game in found if game.code not in group.left_out]

    async def _if_open(self, opened: GameOpened, is_tonights: bool) -> OpenGame | None:
        if opened.kind == "table":
            table = (await self._tables.find(opened.code)).table
            if table.phase != "finished" and (is_tonights or table.settings.waits):
                return OpenGame(table.code, "table", table.names, started=table.game is not None)
        elif is_tonights:
            pad = await self._scorepads.latest_after(opened.code)
            if pad.sheet.current:
                return OpenGame(pad.code, "scorepad", list(pad.sheet.names), started=True)
        return None

    async def start(
        self, request: TokenRequest, group: LiveGroup, new: NewGame, budget: ReadBudget
    ) -> StartedGame:
        before = group.state
        already = next(iter(await self.open_games(before, budget)), None)
        if already and already.code != new.seen and not await group.has_stored(request.sent):
            return StartedGame(already.code, already.kind, None)
        code = await self._open(request, new, await self._usual(before, budget))

        def unless_beaten_to_it(now: Group) -> list[GroupEvent]:
            opened = GameOpened(code, new.kind, self._clock.now())
            return [*gather(now, code, True), opened] if now.opened == before.opened else []

        await group.commit(unless_beaten_to_it, request.sent)
        if any(each.code == code for each in group.state.opened):
            return StartedGame(code, new.kind, request.token())
        return StartedGame(group.state.opened[0].code, group.state.opened[0].kind, None)

    async def _open(self, request: TokenRequest, new: NewGame, usual: UsualSetup) -> str:
        if new.kind == "table":
            # The lobby says if the rules cannot be dealt to as many as come.
            rules = read_rules(
                asdict(fitted(usual.rules, fewest_players(usual.rules), real_cards=False).rules)
            )
            expected = usual.people + usual.others
            return (
                await self._tables.regular_table(request, new.name, rules, expected, usual.waits)
            ).table.code
        names = list(usual.people) if new.names is None else new.names
        require_players(len(names), real_cards=True)
        rules = fitted(usual.rules, len(names), real_cards=True).rules
        return await self._scorepads.new_pad(request, blank_sheet(names, asdict(rules)), notes_trump=False)

    async def _usual(self, group: Group, budget: ReadBudget) -> UsualSetup:
        games = await self._archive.of_group(group, budget)
        played = [game for game in games if game.rounds_played and game.kind in KINDS_THAT_COUNT]
        if not played:
            return UsualSetup()
        recent = nlargest(_RECENT_GAMES, played[::-1], key=lambda game: game.at)
        last, people = recent[0], _people(group, recent[:1])
        others = _people(group, recent)[len(people) :]
        waits = last.kind != "scorepad" and (await self._tables.find(last.code)).table.settings.waits
        return UsualSetup(people, others, await self._usual_rules(recent), waits)

    async def _usual_rules(self, recent: list[Summary]) -> Rules:
        """The latest game's, unless those were an earlier game's, fitted to another number of players."""
        rules = await self._rules_of(recent[0])
        for later, earlier in pairwise(recent):
            if len(later.players) != len(earlier.players):
                before = await self._rules_of(earlier)
                if fitted(before, len(later.players), real_cards=later.kind == "scorepad").rules != rules:
                    break
                rules = before
        return rules

    async def _rules_of(self, game: Summary) -> Rules:
        if game.kind == "scorepad":
            return (await self._scorepads.find(game.code)).state.opened.sheet.rules
        return (await self._tables.find(game.code)).table.settings.rules


def _people(group: Group, games: list[Summary]) -> tuple[str, ...]:
    names = (group.person(each.name) for game in games for each in game.players if not each.bot)
    return tuple({look_of(name): name for name in names}.values())


def _changes(rules: Rules, players: int, real_cards: bool, translate: Translate) -> list[str]:
    return [each.translate(translate) for each in fitted(rules, players, real_cards=real_cards).changes]
