"""Holds tournaments, and takes people to their games."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce

from elevator.eventlog.changes import Deleted
from elevator.eventlog.errors import Damaged, Forbidden, NotFound, UnknownCode
from elevator.eventlog.interfaces import Sent
from elevator.eventlog.live_log import LiveLog, sent_by
from elevator.eventlog.logs import Logs
from elevator.eventlog.node import Node
from elevator.eventlog.token_request import TokenRequest
from elevator.history.archive import Archive, ReadBudget
from elevator.history.group import Gathered, Group, TournamentDropped, TournamentHeld, require_room
from elevator.history.regular_game import StartedGame
from elevator.history.roster import Roster, Somebody
from elevator.history.seasons import LastNight, last_nights_games, night_of
from elevator.history.service import GroupService, LiveGroup
from elevator.results.header import day_of
from elevator.rules.errors import Refusal
from elevator.rules.text import Text
from elevator.tournaments.commands import NewTournament, TableWanted, TournamentCommand
from elevator.tournaments.decide import decide, table_at, with_table
from elevator.tournaments.games import TableGames
from elevator.tournaments.night import Night
from elevator.tournaments.opening import first_events
from elevator.tournaments.results import RESULTS, the_one_that_counts
from elevator.tournaments.tournament import TOURNAMENT, DrawnTable, TableGame, Tournament, TournamentEvent

LiveTournament = LiveLog[Tournament, TournamentEvent]
_MOST_IN_A_NIGHT = 3
"""The last night's tournament is looked for among so many, since later ones may not have begun."""


class _Outdated(Exception):
    """The tournament changed while something was being decided."""


class Tournaments:
    def __init__(self, node: Node, archive: Archive, groups: GroupService, games: TableGames) -> None:
        self._node = node
        self._logs = Logs(TOURNAMENT, node, lambda code: LiveTournament(TOURNAMENT, Tournament(code), node))
        self._archive = archive
        self._groups = groups
        self._games = games

    async def open(
        self, group: LiveGroup, new: NewTournament, request: TokenRequest, budget: ReadBudget
    ) -> str:
        require_room(group.state)
        day, roster = day_of(self._node.clock.now()), await self._roster(group.state, budget)
        events = await self._node.compute(partial(first_events, new, group.state.code, day, roster))
        code = (await self._logs.create(events, request)).state.code
        await group.commit(lambda _: [TournamentHeld(code, day)], request.sent)
        return code

    async def find(self, code: str) -> LiveTournament:
        if (live := await self._logs.find(code)) is None or live.state.deleted:
            raise UnknownCode("no_such_tournament", Text("There is no tournament at this link."), code)
        return live

    async def group_of(self, live: LiveTournament) -> LiveGroup:
        return await self._groups.find_unchecked(live.state.opened.group)

    async def night(self, tournament: Tournament, budget: ReadBudget) -> Night:
        logs = await self._archive.remembered([game.code for game in _games_of(tournament)], budget, RESULTS)
        return Night(tournament, {code: the_one_that_counts(games) for code, games in logs.items() if games})

    async def last_night(self, group: Group, roster: Roster, budget: ReadBudget) -> LastNight | None:
        """If it had a tournament, that decides who won, and nobody has until it is over."""
        if not (games := last_nights_games(roster)):
            return None
        ordinary = night_of(games, roster)
        for held in group.tournaments[:_MOST_IN_A_NIGHT]:
            with suppress(NotFound, Damaged):
                night = await self.night((await self.find(held.code)).state, budget)
                if any(each.game.code in night.games for each in games):
                    return LastNight(
                        ordinary.date, [Somebody(each.name, each.face) for each in night.winners], held.code
                    )
        return ordinary

    async def send(
        self, live: LiveTournament, key: str | None, command: TournamentCommand, budget: ReadBudget
    ) -> None:
        group, sent = await self.group_of(live), sent_by(key, command)
        group.state.links.require_organiser(key)
        roster = await self._roster(group.state, budget)
        while not await live.has_stored(sent):
            night = await self.night(live.state, budget)
            events = await self._node.compute(partial(decide, night, command, roster.face_of))
            if Deleted() in events:
                await group.commit(lambda _: [TournamentDropped(live.state.code)])
            else:
                after = _games_of(reduce(Tournament.with_event, events, night.tournament))
                for game, table in _games_of(night.tournament).items():
                    if game not in after:
                        await self._games.discard(game)
                    elif after[game] != table:
                        await self._games.reseat(game, table, after[game])
            with suppress(_Outdated):
                await _commit(live, night, events, sent)

    async def delete_all(self, group: Group) -> None:
        for held in group.tournaments:
            with suppress(NotFound, Damaged):
                await (await self.find(held.code)).commit(lambda _: [Deleted()])

    async def go_to(
        self,
        live: LiveTournament,
        wanted: TableWanted,
        is_organiser: bool,
        request: TokenRequest,
        budget: ReadBudget,
    ) -> StartedGame:
        """The first to come opens the game. The link gives a pen only until the table's stage is over."""
        game = None
        while game is None:
            night = await self.night(live.state, budget)
            table = table_at(night, wanted.stage, wanted.table)
            _require_welcome(night, table, wanted, is_organiser)
            if table.game and await self._games.exists(table.game):
                game = table.game
                break
            opened = await self._open_game(night, table, wanted.name, request)
            with suppress(_Outdated):
                seated = with_table(night, wanted.stage, {wanted.table - 1: replace(table, game=opened)})
                await _commit(live, night, [seated])
                game = opened
        await self._count_for_the_group(live, game.code)
        if game.secret:
            return StartedGame(game.code, "scorepad", TokenRequest(game.secret).token())
        token = await self._games.seat(game, wanted.name, request) if wanted.name else None
        return StartedGame(game.code, "table", token)

    async def _open_game(
        self, night: Night, table: DrawnTable, name: str | None, request: TokenRequest
    ) -> TableGame:
        rules = night.tournament.opened.rules
        if not table.online:
            return await self._games.open_pad(table, rules)
        if name is None:
            raise Refusal("not_started", Text("Nobody has sat down at this table yet."))
        return await self._games.open_table(table, rules, name, request)

    async def _count_for_the_group(self, live: LiveTournament, code: str) -> None:
        def if_new(group: Group) -> list[Gathered]:
            return [] if code in group.codes or code in group.left_out else [Gathered(code, True)]

        await (await self.group_of(live)).commit(if_new)

    async def _roster(self, group: Group, budget: ReadBudget) -> Roster:
        return await self._node.compute(partial(Roster, group, await self._archive.of_group(group, budget)))


def _games_of(tournament: Tournament) -> dict[TableGame, DrawnTable]:
    return {table.game: table for stage in tournament.stages for table in stage if table.game}


async def _commit(
    live: LiveTournament, night: Night, events: Sequence[TournamentEvent], sent: Sent | None = None
) -> None:
    def if_unchanged(now: Tournament) -> Sequence[TournamentEvent]:
        if now.version != night.tournament.version:
            raise _Outdated
        return events

    await live.commit(if_unchanged, sent)


def _require_welcome(night: Night, table: DrawnTable, wanted: TableWanted, is_organiser: bool) -> None:
    if wanted.name not in table.names and not (is_organiser and wanted.name is None):
        raise Refusal("not_at_this_table", Text("You are not at that table. The seating may have changed."))
    if night.current is not None and wanted.stage - 1 > night.current:
        raise Refusal("stage_to_come", Text("That stage begins when every table has finished this one."))
    if wanted.stage - 1 != night.current and not is_organiser:
        raise Forbidden("stage_over", Text("That stage is over."))
