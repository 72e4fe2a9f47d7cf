"""Opens groups, and finds them for whoever has the link."""

from collections.abc import Sequence
from contextlib import suppress

from elevator.eventlog.commands import Delete
from elevator.eventlog.errors import Damaged, NotFound, Unauthorized, UnknownCode
from elevator.eventlog.join_codes import with_why_short_codes_fail
from elevator.eventlog.keys import key_if_any
from elevator.eventlog.live_log import LiveLog, sent_by
from elevator.eventlog.logs import Logs
from elevator.eventlog.node import Node
from elevator.eventlog.token_request import TokenRequest
from elevator.history.archive import Archive, ReadBudget
from elevator.history.decide import decide, require_allowed
from elevator.history.group import GROUP, Gather, Group, GroupCommand, GroupEvent, GroupOpened, Recognise
from elevator.history.repeats import repeat_among
from elevator.history.summary import Summary
from elevator.rules.errors import Refusal
from elevator.rules.names import read_name
from elevator.rules.text import Text, listed, quoted
from elevator.tables.game.fixed import same_for_everybody

_FEW_ALIASES = 50


class LiveGroup(LiveLog[Group, GroupEvent]):
    def _is_large(self) -> bool:
        return len(self.state.people) > _FEW_ALIASES


class GroupService:
    def __init__(self, node: Node, archive: Archive) -> None:
        self._logs = Logs(GROUP, node, lambda code: LiveGroup(GROUP, Group(code), node))
        self._archive = archive
        self._clock = node.clock

    async def new_group(self, request: TokenRequest, name: str) -> str:
        """Returns its code. The organisers' link carries the request's token."""
        return (await self._logs.create([GroupOpened(read_name(name, ()), request.key)], request)).state.code

    async def find(self, code: str, token: str | None) -> LiveGroup:
        group = await self.find_unchecked(code)
        group.state.links.role_of(key_if_any(token))
        return group

    async def find_unchecked(self, code: str) -> LiveGroup:
        """For a caller that has another reason to trust the sender, or that checks the token itself."""
        group = await self._logs.find(code)
        if group is None or group.state.deleted:
            raise UnknownCode("no_such_group", Text("There is no group at this link."), code)
        return group

    async def opened_by(self, code: str, token: str) -> Group | None:
        """None wherever `find` would refuse."""
        with suppress(NotFound, Unauthorized, Damaged):
            return (await self.find(code, token)).state
        return None

    async def send(
        self, group: LiveGroup, key: str | None, command: GroupCommand, budget: ReadBudget
    ) -> None:
        def decided(now: Group) -> Sequence[GroupEvent]:
            require_allowed(now, key, command)
            return decide(now, command, games, self._clock.now())

        require_allowed(group.state, key, command)
        games = (
            []
            if isinstance(command, Recognise | Delete)
            else await self._archive.of_group(group.state, budget)
        )
        if isinstance(command, Gather) and command.included:
            await self._require_new(group.state, games, command, budget)
        await group.commit(decided, sent_by(key, command))

    async def _require_new(
        self, group: Group, games: list[Summary], command: Gather, budget: ReadBudget
    ) -> None:
        code = command.code.upper()
        if not (added := await self._archive.summaries([code], budget)):
            raise no_such_game(code)
        if added[0].challenge:
            raise same_for_everybody()
        if command.anyway or any(game.code == code for game in games):
            return
        if same := next(filter(None, (repeat_among(group, games, each) for each in added)), None):
            text = Text(
                "This looks like the group’s game of {day}: {names} made and missed the same bids.",
                day=same.date,
                names=listed([each.name for each in same.players]),
            )
            raise Refusal("same_game", text)


def no_such_game(code: str) -> UnknownCode:
    text = Text("No game has been started under the code {code}.", code=quoted(code))
    return UnknownCode("no_such_game", with_why_short_codes_fail(text, code), code)
