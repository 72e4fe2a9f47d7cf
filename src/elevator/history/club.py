"""Opens groups, and lets in whoever has the link."""

import asyncio

from elevator.history.archive import Archive
from elevator.history.group import Gather, Group, GroupCommand, GroupEvent, GroupOpened, decide
from elevator.history.league import League, league_of
from elevator.rules.text import Text, quoted
from elevator.tables.chores import Chores
from elevator.tables.errors import NotFound, Unproven
from elevator.tables.journal import Journal, open_log
from elevator.tables.keys import is_code, key_of, new_token
from elevator.tables.names import read_name
from elevator.tables.ports import Clock, Store

GROUP_CODE_LENGTH = 8

OpenGroup = Journal[Group, GroupEvent]


class Club:
    def __init__(self, store: Store[GroupEvent], archive: Archive, clock: Clock, chores: Chores) -> None:
        self._store = store
        self._archive = archive
        self._clock = clock
        self._chores = chores

    async def new_group(self, name: str) -> tuple[str, str]:
        """Its code, and the token that its link carries."""
        token = new_token()
        opened = GroupOpened(read_name(name, ()), key_of(token))
        return await open_log(self._store, self._clock, [opened], GROUP_CODE_LENGTH), token

    async def group(self, code: str, token: str | None) -> OpenGroup:
        group = OpenGroup(Group(code.upper()), self._store, self._clock, self._chores)
        if is_code(group.state.code, GROUP_CODE_LENGTH):
            await group.catch_up()
        if group.state.deleted or not group.state.version:
            raise NotFound("no_such_group", Text("There is no group at this link."))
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
            raise NotFound("no_such_game", text)
        await group.commit(lambda state: decide(state, command), (group.state.key, command.id))

    async def league(self, group: Group) -> League:
        games = [game for code in group.codes for game in await self._archive.summaries_at(code)]
        return await asyncio.to_thread(league_of, group, games)
