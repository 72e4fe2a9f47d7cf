import asyncio

import pytest

from elevator.api.limits import AddressBudget, TokenBucket
from elevator.eventlog.errors import TooMany
from elevator.rules.game import Game
from elevator.rules.parsing import read_rules
from elevator.rules.text import Text
from elevator.workers.reviews import COST_OF_A_CLASSIC_GAME, MOST_FOR_A_SENDER, Later, ReviewWorker, cost_of
from tests.forked import worker_processes
from tests.support import states
from tests.tables.evening import Budget

pytestmark = pytest.mark.anyio


class Kept(list):
    """The code of each round's table, in the order in which they were reviewed."""

    exists = True

    async def reviewed(self, code, _game):
        return [each for each in self if each == code]

    async def keep(self, code, _game, _number, _review):
        self.append(code)
        return self.exists


def played(rules, players=3):
    *_, game = states(Game.start(read_rules(rules), players, 0), seed=1)
    return game


@pytest.fixture
async def reviews():
    worker = ReviewWorker(kept := Kept())

    async def finish():
        await asyncio.wait([task for task in asyncio.all_tasks() if "ReviewWorker" in repr(task.get_coro())])
        return "".join(kept)

    yield worker, kept, finish
    worker.close()
    for process in worker_processes():
        process.join()


async def test_a_review_stops_when_its_table_has_been_deleted(reviews):
    worker, kept, finish = reviews
    kept.exists = False
    await worker.rounds_of("A", 1, played({"ladder": [1] * 5}), "here", Budget())
    assert await finish() == "A"


async def test_reviews_take_turns_by_sender_and_by_cost(reviews):
    worker, _, finish = reviews
    large, small = played({"ladder": [2, 2]}), played({"ladder": [1] * 5})
    for code, game, sender in [("A", large, "there"), ("B", large, "there"), ("c", small, "here")]:
        await worker.rounds_of(code, 1, game, sender, Budget())
    assert await finish() == "AccccBcAB"


async def test_the_backlog_takes_turns_by_sender_and_waits_for_reviews_that_somebody_is_reading(reviews):
    worker, _, finish = reviews
    game = played({"ladder": [1, 1]})

    async def read():
        return game

    for code, sender in [("a", "here"), ("b", "here"), ("c", "there"), ("D", "there")]:
        assert await worker.whole_or_later(code, 1, 2, Later(sender, Budget(), read)) is None
    await worker.rounds_of("D", 1, game, "there", Budget())
    assert await finish() == "DDaaccbb"
    assert await worker.whole_or_later("a", 1, 2, Later("here", Budget(), read)) == ["a", "a"]


async def test_a_review_is_paid_for_round_by_round_and_pauses_when_its_sender_has_spent_all(reviews):
    worker, _, finish = reviews
    game = played({"ladder": [1] * 5})
    bucket = TokenBucket("too_many_reviews", Text(""), burst=2 * cost_of(game.scored_rounds[0]), a_minute=1)
    await worker.rounds_of("A", 1, game, "here", AddressBudget(bucket, "here"))
    assert await finish() == "AA"
    with pytest.raises(TooMany):
        await worker.rounds_of("A", 1, game, "here", AddressBudget(bucket, "here"))


async def test_one_sender_cannot_fill_the_queue(reviews):
    worker, game = reviews[0], played({"ladder": [1]})
    for number in range(MOST_FOR_A_SENDER):
        await worker.rounds_of("A", number, game, "there", Budget())
    with pytest.raises(TooMany):
        await worker.rounds_of("B", 1, game, "there", Budget())
    assert await worker.rounds_of("B", 1, game, "here", Budget()) == []


def test_the_limit_is_stated_in_classic_games():
    cost = sum(map(cost_of, played("classic", players=4).scored_rounds))
    assert cost == pytest.approx(COST_OF_A_CLASSIC_GAME, rel=0.1)
