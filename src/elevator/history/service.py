"""Opens groups, and finds them for whoever has the link."""

from contextlib import suppress

from elevator.eventlog.errors import Damaged, NotFound, Unauthorized, UnknownCode
from elevator.eventlog.join_codes import with_why_short_codes_fail
from elevator.eventlog.keys import key_of
from elevator.eventlog.live_log import LiveLog, sent_by
from elevator.eventlog.logs import Logs
from elevator.eventlog.node import Node
from elevator.eventlog.token_request import TokenRequest
from elevator.history.archive import Archive, ReadBudget
from elevator.history.group import GROUP, Gather, Group, GroupCommand, GroupEvent, GroupOpened, decide
from elevator.history.repeats import repeat_among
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

    async def new_group(self, request: TokenRequest, name: str) -> str:
        """Returns its code. Its link carries the request's token."""
        return (await self._logs.create([GroupOpened(read_name(name, ()), request.key)], request)).state.code

    async def find(self, code: str, token: str | None) -> LiveGroup:
        group = await self._logs.find(code)
        if group is None or group.state.deleted:
            raise UnknownCode("no_such_group", Text("There is no group at this link."), code)
        if key_of(token or "") != group.state.key:
            text = Text("This group is private. Ask one of its players for the whole link.")
            raise Unauthorized("bad_token", text)
        return group

    async def opened_by(self, code: str, token: str) -> Group | None:
        """None wherever `find` would refuse."""
        with suppress(NotFound, Unauthorized, Damaged):
            return (await self.find(code, token)).state
        return None

    async def send(self, group: LiveGroup, command: GroupCommand, budget: ReadBudget) -> None:
        kept = None
        if isinstance(command, Gather) and command.included:
            await self._require_new(group.state, command, budget)
        elif isinstance(command, Gather):
            games = await self._archive.of_group(group.state, budget)
            kept = next((game.next for game in games if game.code == command.code.upper()), None)
        await group.commit(lambda state: decide(state, command, kept), sent_by(group.state.key, command))

    async def _require_new(self, group: Group, command: Gather, budget: ReadBudget) -> None:
        code = command.code.upper()
        if not (added := await self._archive.summaries([code], budget)):
            raise no_such_game(code)
        if added[0].challenge:
            raise same_for_everybody()
        games = await self._archive.of_group(group, budget)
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
