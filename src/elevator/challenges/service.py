"""Opens challenges, seats people in them, and decides who is shown what."""

from collections.abc import Sequence
from datetime import date

from elevator.challenges import opening
from elevator.challenges.attempts import ATTEMPTS, Attempt
from elevator.challenges.challenge import Challenge, ChallengeEvent, DealPlayed, ShownToGroup
from elevator.challenges.expert import Expert
from elevator.challenges.logs import ChallengeLogs, LiveChallenge
from elevator.challenges.view import ChallengeView, Outcome, Parting, has_finished, parting_of, view_of
from elevator.eventlog.errors import Forbidden, NotFound, Unavailable
from elevator.eventlog.node import Node
from elevator.eventlog.token_request import TokenRequest
from elevator.history.archive import Archive, ReadBudget
from elevator.history.service import GroupService
from elevator.history.short_codes import Holdings
from elevator.rules.errors import Refusal
from elevator.rules.names import read_name
from elevator.rules.text import Text, Translate
from elevator.tables.game.events import GameBegun
from elevator.tables.game.fixed import DealsFixed
from elevator.tables.live_table import LiveTable
from elevator.tables.opening import among_bots, fixed_game
from elevator.tables.service import TableService

MOST_ENTRIES = 100
"""A day's challenge has no limit."""
_GROUPS_CHECKED = 20
_WAITS_FOR_THE_EXPERT = 5.0


class Challenges:
    def __init__(
        self,
        node: Node,
        logs: ChallengeLogs,
        tables: TableService,
        archive: Archive,
        groups: GroupService,
        expert: Expert,
    ) -> None:
        self._clock = node.clock
        self._logs = logs
        self._tables = tables
        self._archive = archive
        self._groups = groups
        self._expert = expert

    async def find(self, code: str) -> LiveChallenge:
        return await self._logs.required(code)

    async def open(self, first: Sequence[ChallengeEvent], request: TokenRequest) -> str:
        return (await self._logs.create(first, request)).state.code

    async def of_the_day(self, day: date) -> LiveChallenge:
        """It is dealt when it is first asked for."""
        if found := await self._logs.find(code := opening.code_of_the_day(day)):
            return found
        opening.require_on_offer(day, self._clock.now())
        await self._logs.blank(code).commit(lambda now: [] if now.version else [opening.of_the_day(day)])
        return await self.find(code)

    async def enter(
        self, live: LiveChallenge, request: TokenRequest, name: str, held: Holdings, translate: Translate
    ) -> LiveTable:
        """A request that is repeated gets the table that it already has."""

        def is_new(now: Challenge) -> bool:
            if any(each.key == request.key for each in now.entries):
                return False
            _require_room(now, name, held)
            return True

        def if_new(now: Challenge) -> list[ChallengeEvent]:
            return [opening.entered(table.table.code, 1, request.key, name)] if is_new(now) else []

        opened, name = live.state.opened, read_name(name, ())
        if is_new(live.state) and opened.day:
            opening.require_on_offer(date.fromisoformat(opened.day), self._clock.now())
        game, fixed = opened.game, DealsFixed(live.state.code, opened.deals)
        begun = GameBegun(
            game.rules, game.ladder, game.first_dealer, "daily" if opened.day else "challenge", opened.day
        )
        seats = among_bots(name, request.key, opened.bots, translate)
        table = await self._tables.create(fixed_game(seats, begun, fixed), request)
        await live.commit(if_new)
        await self._show_to_groups(live, held | Holdings(frozenset([request.key])))
        return table

    async def view(self, live: LiveChallenge, held: Holdings, budget: ReadBudget) -> ChallengeView:
        attempts, own = await self._known_to(live, held, budget), _entry_of(live.state, held)
        if has_finished(attempts, own):
            await self._expert.wait_for(live, seconds=0)
        return view_of(live.state, attempts, own)

    async def parting(
        self,
        live: LiveChallenge,
        deal: int,
        entries: tuple[int | None, int | None],
        held: Holdings,
        budget: ReadBudget,
    ) -> Parting | None:
        """In `entries`, None is the expert."""
        await self.require_finished(live.state.code, held, budget)
        known: dict[int | None, Sequence[DealPlayed]] = {None: live.state.expert or ()}
        known |= {entry: each.deals for entry, each in (await self._known_to(live, held, budget)).items()}
        one, other = (known.get(entry, ()) for entry in entries)
        if not 1 <= deal <= min(len(one), len(other)):
            raise NotFound("no_such_deal", Text("They have not both played that deal."))
        return parting_of(live.state.opened, deal, one[deal - 1], other[deal - 1])

    async def par(self, code: str) -> Outcome:
        """The expert's bids, tricks and points, added up."""
        await self._expert.wait_for(live := await self.find(code), _WAITS_FOR_THE_EXPERT)
        if (deals := live.state.expert) is None:
            raise Unavailable("unavailable", Text("The expert is playing your cards…"))
        return Outcome(*(sum(getattr(deal, part) for deal in deals) for part in ("bid", "took", "points")))

    async def require_finished(self, code: str, held: Holdings, budget: ReadBudget) -> None:
        challenge = (await self.find(code)).state
        own = _entry_of(challenge, held)
        attempts = await self._attempts(challenge, [] if own is None else [own], budget)
        if not has_finished(attempts, own):
            text = Text("This belongs to a challenge. You can see it once you have played all of its deals.")
            raise Forbidden("challenge_unfinished", text)

    async def _known_to(self, live: LiveChallenge, held: Holdings, budget: ReadBudget) -> dict[int, Attempt]:
        if not live.state.opened.day:
            return await self._attempts(live.state, range(len(live.state.entries)), budget)
        groups, own = await self._show_to_groups(live, held), _entry_of(live.state, held)
        entries = {each.entry for each in live.state.shown if each.group in groups}
        return await self._attempts(live.state, sorted(entries if own is None else entries | {own}), budget)

    async def _show_to_groups(self, live: LiveChallenge, held: Holdings) -> set[str]:
        """Gives the person's groups. It is done at each visit, since they may have joined another."""
        if not live.state.opened.day:
            return set()
        asked = sorted(held.groups)[:_GROUPS_CHECKED]
        groups = {code for code, token in asked if await self._groups.opened_by(code, token)}
        if (own := _entry_of(live.state, held)) is not None:
            shown = {ShownToGroup(own, group) for group in groups}
            await live.commit(lambda now: list(shown - now.shown))
        return groups

    async def _attempts(
        self, challenge: Challenge, entries: Sequence[int], budget: ReadBudget
    ) -> dict[int, Attempt]:
        """An entry whose table has been deleted is left out."""
        asked = {entry: challenge.entries[entry] for entry in entries}
        tables = await self._archive.remembered([each.table for each in asked.values()], budget, ATTEMPTS)
        return {
            entry: attempt
            for entry, each in asked.items()
            for attempt in tables.get(each.table, ())
            if attempt and attempt.game == each.game
        }


def _entry_of(challenge: Challenge, held: Holdings) -> int | None:
    return next((entry for entry, each in enumerate(challenge.entries) if each.key in held.keys), None)


def _require_room(challenge: Challenge, name: str, held: Holdings) -> None:
    if _entry_of(challenge, held) is not None:
        raise Refusal("already_entered", Text("You have already entered this challenge."))
    if challenge.opened.day:
        return
    if opening.name_key(name) in (each.name_key for each in challenge.entries):
        text = Text(
            "{name} has already entered this challenge. If that is not you, choose another name.", name=name
        )
        raise Refusal("name_taken", text)
    if len(challenge.entries) >= MOST_ENTRIES:
        raise Refusal("challenge_full", Text("A challenge takes at most {most} people.", most=MOST_ENTRIES))
