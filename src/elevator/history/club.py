"""Opens groups, and lets in whoever has the link."""

import asyncio

from elevator.history.archive import Archive
from elevator.history.group import Gather, Group, GroupCommand, GroupEvent, GroupOpened, decide
from elevator.history.league import League, league_of
from elevator.rules.text import Text, quoted
from elevator.tables.errors import UnknownCode, Unproven
from elevator.tables.journal import Journal, open_log
from elevator.tables.keys import GROUP_CODE_LENGTHS, is_code, key_of, new_token
from elevator.tables.names import read_name
from elevator.tables.node import Node
from elevator.tables.ports import Store

OpenGroup = Journal[Group, GroupEvent]


class Club:
    def __init__(self, store: Store[GroupEvent], archive: Archive, node: Node) -> None:
        self._store = store
        self._archive = archive
        self._node = node

    async def new_group(self, name: str) -> tuple[str, str]:
        """Its code, and the token that its link carries."""
        token = new_token()
        opened = GroupOpened(read_name(name, ()), key_of(token))
        return await open_log(self._store, self._node.clock, [opened], GROUP_CODE_LENGTHS), token

    async def group(self, code: str, token: str | None) -> OpenGroup:
        group = OpenGroup(Group(code.upper()), self._store, self._node)
        if is_code(group.state.code, GROUP_CODE_LENGTHS):
            await group.catch_up()
        if group.state.deleted or not group.state.version:
            raise UnknownCode("no_such_group", Text("There is no group at this link."), code)
        if key_of(token or "") != group.state.key:
            raise Unproven(
                "bad_token", Text("This group is private. Ask one of its players for the whole link.")
            )
        return group

    async def send(self, group: OpenGroup, command: GroupCommand) -> None:
        if (
            isinstance(command, Gather)
            and command.included
            and not await self._archive.summaries_at(command.code.upper())
        ):
            text = Text("No game has been started under the code {code}.", code=quoted(command.code))
            raise UnknownCode("no_such_game", text, command.code)
        await group.commit(lambda state: decide(state, command), (group.state.key, command.id))

    async def league(self, group: Group) -> League:
        games = [game for code in group.codes for game in await self._archive.summaries_at(code)]
        return await asyncio.to_thread(league_of, group, games)
