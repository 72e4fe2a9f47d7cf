"""Splits people into even tables, stage after stage, so that they meet as many others as they can."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, pairwise, permutations
from math import ceil, exp
from random import Random

from elevator.rules.presets import MAX_PLAYERS, MIN_PLAYERS
from elevator.tournaments.tournament import DrawnTable, Entrant, Stage

_TRIES = 150_000
_WARMEST, _COLDEST = 4.0, 1.0
_A_REPEAT = 10
"""What it costs that two people meet again. Each further time costs one more, which spreads the repeats."""


def table_sizes(people: int, size: int) -> list[int]:
    nearest = (2 * people + size) // (2 * size)
    tables = min(max(nearest, ceil(people / MAX_PLAYERS)), people // MIN_PLAYERS)
    return [people // tables + (table < people % tables) for table in range(tables)]


def draw(
    people: Sequence[Entrant], size: int, stages: int, earlier: Iterable[Stage], chance: Random
) -> list[Stage]:
    """Those who are far away share as few tables as possible, so that the others can use real cards."""
    people = sorted(chance.sample(people, len(people)), key=lambda each: not each.remote)
    numbers = {each.name: number for number, each in enumerate(people)}
    seats = list(pairwise(accumulate(table_sizes(len(people), size), initial=0)))
    online = sum(people[first].remote for first, _ in seats)
    search = _Search([[list(range(*table)) for table in seats] for _ in range(stages)], len(people))
    for table in (table for stage in earlier for table in stage):
        search.meet([numbers[name] for name in table.names if name in numbers])
    best = search.best(sum(each.remote for each in people), online, chance)
    return [
        tuple(
            DrawnTable(tuple(people[each].name for each in table), any(people[each].remote for each in table))
            for table in stage
        )
        for stage in best
    ]


class _Search:
    """Simulated annealing: it swaps two people at a time, and at first also when that is a little worse."""

    def __init__(self, stages: list[list[list[int]]], people: int) -> None:
        self._stages = stages
        self._met = [[0] * people for _ in range(people)]
        for table in (table for stage in stages for table in stage):
            self.meet(table)

    def meet(self, table: Sequence[int]) -> None:
        for one, other in permutations(table, 2):
            self._met[one][other] += 1

    def best(self, remote: int, online: int, chance: Random) -> list[list[list[int]]]:
        """The first `remote` people stay at the first `online` tables."""
        pairs = [
            (one, other, first < online <= second)
            for stage in self._stages
            for (first, one), (second, other) in combinations(enumerate(stage), 2)
        ]
        to_meet = [0, *(_A_REPEAT + times for times in range(max(map(max, self._met)) + len(self._stages)))]
        cost = sum(sum(to_meet[:times]) for row in self._met for times in row) // 2
        least, best, random = cost, self._copy(), chance.random
        for step in range(_TRIES if pairs else 0):
            if not least:
                break
            one, other, leaves_online = pairs[int(random() * len(pairs))]
            seat, other_seat = int(random() * len(one)), int(random() * len(other))
            if leaves_online and one[seat] < remote:
                continue
            change = self._change(one, seat, other, other_seat, to_meet)
            if change <= 0 or random() < exp(-change / (_WARMEST - (_WARMEST - _COLDEST) * step / _TRIES)):
                self._swap(one, seat, other, other_seat)
                if (cost := cost + change) < least:
                    least, best = cost, self._copy()
        return best

    def _change(
        self, one: list[int], seat: int, other: list[int], other_seat: int, to_meet: list[int]
    ) -> int:
        person, partner = one[seat], other[other_seat]
        own, partners = self._met[person], self._met[partner]
        change = 0
        for each in one:
            if each != person:
                change += to_meet[partners[each]] - to_meet[own[each] - 1]
        for each in other:
            if each != partner:
                change += to_meet[own[each]] - to_meet[partners[each] - 1]
        return change

    def _swap(self, one: list[int], seat: int, other: list[int], other_seat: int) -> None:
        met, person, partner = self._met, one[seat], other[other_seat]
        for table, leaving, coming in ((one, person, partner), (other, partner, person)):
            for each in table:
                if each != leaving:
                    met[leaving][each] = met[each][leaving] = met[each][leaving] - 1
                    met[coming][each] = met[each][coming] = met[each][coming] + 1
        one[seat], other[other_seat] = partner, person

    def _copy(self) -> list[list[list[int]]]:
        return [[list(table) for table in stage] for stage in self._stages]
