"""How a tournament stands, given its games so far."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from elevator.history.ranking import Earned, Tally, earned_by
from elevator.rules.presets import MAX_PLAYERS
from elevator.rules.scoring import places
from elevator.tournaments.results import TableResult, people_in
from elevator.tournaments.tournament import DrawnTable, Entrant, Stage, Tournament


@dataclass(frozen=True, slots=True)
class Placed:
    entrant: Entrant
    place: int
    tally: Tally
    """Without the final."""


@dataclass(frozen=True, eq=False)
class Night:
    tournament: Tournament
    games: Mapping[str, TableResult]
    """By code. A lobby has none, and nor has a game that was deleted."""

    def result_of(self, table: DrawnTable) -> TableResult | None:
        return self.games.get(table.game.code) if table.game else None

    def has_begun(self, table: DrawnTable) -> bool:
        return bool((result := self.result_of(table)) and result.has_begun)

    def is_finished(self, table: DrawnTable) -> bool:
        return bool((result := self.result_of(table)) and result.is_finished)

    def is_final(self, stage: int) -> bool:
        return stage == self.tournament.opened.stages

    @cached_property
    def current(self) -> int | None:
        """The stage in play, from 0, or None after the last. It never goes back past an opened game."""
        stages = self.tournament.stages
        opened = (number for number, stage in enumerate(stages) if any(table.game for table in stage))
        for number in range(max(self.tournament.ended, *opened, 0), len(stages)):
            if not (stages[number] and all(map(self.is_finished, stages[number]))):
                return number
        return None

    @property
    def resumable(self) -> int | None:
        """The stage that was ended early, from 0, if the night would go back to it."""
        before = replace(self.tournament, ended=max(0, self.tournament.ended - 1))
        return None if (stage := Night(before, self.games).current) == self.current else stage

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        """A final is among them once its turn has come."""
        *earlier, last = self.tournament.stages
        if last:
            return self.tournament.stages
        return (*earlier, (self._final_table(),)) if self.current == len(earlier) else tuple(earlier)

    @cached_property
    def earnings(self) -> list[dict[str, Earned]]:
        """By stage and name. A table that is still playing counts as it stands."""
        return list(map(self._earned_in, self.tournament.stages))

    @cached_property
    def standings(self) -> list[Placed]:
        """Those who have played in the final come first, in its order."""
        regular, final = (
            self.earnings[: self.tournament.opened.stages],
            self.earnings[self.tournament.opened.stages :],
        )
        in_final = final[0] if final else {}
        tallies = {
            each: Tally.of([stage[each.name] for stage in regular if each.name in stage])
            for each in self.tournament.entrants
            if each.present or any(each.name in stage for stage in self.earnings)
        }
        merits = [
            (in_final[each.name].points if each.name in in_final else -1, *tally.merit)
            for each, tally in tallies.items()
        ]
        placed = map(Placed, tallies, places(merits), tallies.values())
        return sorted(placed, key=lambda each: each.place)

    @property
    def winners(self) -> list[Entrant]:
        is_decided = self.current is None and any(self.earnings)
        return [each.entrant for each in self.standings if each.place == 1 and is_decided]

    def _earned_in(self, stage: Stage) -> dict[str, Earned]:
        """Somebody who is written at two tables counts at the one that they were drawn for."""
        earnings: dict[str, Earned] = {}
        for table in stage:
            if (result := self.result_of(table)) and result.game.rounds_played:
                for name, earned in earned_by(people_in(result.game, table, self.tournament)).items():
                    if name in table.names or name not in earnings:
                        earnings[name] = earned
        return earnings

    def _final_table(self) -> DrawnTable:
        """Whoever ties for its last seat sits down too."""
        here = [each for each in self.standings if each.entrant.present]
        last_place = here[: self.tournament.opened.size][-1].place
        leaders = [each.entrant for each in here if each.place <= last_place][:MAX_PLAYERS]
        return DrawnTable(tuple(each.name for each in leaders), any(each.remote for each in leaders))
