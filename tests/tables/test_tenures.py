"""Each move belongs to whoever made it."""

from dataclasses import replace

import pytest

from elevator.coach.review import RoundReview, Verdict, review_of
from elevator.history.summary import summary_of_game
from elevator.rules.replay import steps_of
from tests.history.league import league_with

pytestmark = pytest.mark.anyio


def review_blaming_every_move(played):
    rounds = [
        RoundReview(tuple(Verdict(n, step.move, 1.0) for n, step in enumerate(steps_of(each))), (5,) * 3)
        for each in played.game.rounds
    ]
    return review_of(played.game, played.names, rounds, played.at_table.tenures)


async def test_a_newcomer_inherits_no_mistakes_and_no_records(evening):
    await evening.seat("Ada", "Bram", bots=1, rules={"ladder": [2] * 4, "scoring": {"miss": 1}})
    bot = evening.table.names[2]
    await evening.play_until(lambda table: table.game.number == 3 and table.phase == "scored")
    evening.keys["Eve"] = await evening.request_seat(2, "Eve")
    await evening.send("Ada", "answer", request=evening.table.seating.requests[0].id, grant=True)
    await evening.finish()

    (played,) = evening.table.games
    review, points = review_blaming_every_move(played), [each.points[2] for each in played.game.sheet]
    assert [(each.name, each.seat, each.rounds, each.mistakes, each.cards) for each in review.players] == [
        ("Ada", 0, 4, 12, 20),
        ("Bram", 1, 4, 12, 20),
        ("Eve", 2, 1, 3, 5),
        (bot, 2, 3, 9, 15),
    ]
    assert [each.total for each in review.players[2:]] == [points[3], sum(points[:3])]
    assert evening.view("Eve").own_rounds == [[1, 2, 3, 4], [1, 2, 3, 4], [4]]

    summary = summary_of_game("T", played)
    eve = summary.players[2]
    assert (eve.bids, eve.total) == (1, sum(points))
    records = league_with([replace(summary, players=(eve,))]).records
    assert next(each.value for each in records if each.of == "total") == points[3]


async def test_a_person_is_not_blamed_for_the_bot_that_stood_in(evening):
    await evening.seat("Ada", "Bram", "Zoë", rules={"ladder": [2] * 3})
    await evening.send("Bram", "stand_in", seat=1)
    key = evening.keys.pop("Bram")
    while evening.table.phase != "scored":
        await (evening.move() if evening.mover in evening.keys else evening.wait(1, present=["Ada"]))
    evening.keys["Bram"] = key
    await evening.play_until(lambda table: table.game.number == 3 and evening.mover == "Zoë")
    await evening.send("Ada", "set_tempo", speed="normal", timer=5)
    while evening.table.game.round.bids[2] is None:
        await evening.wait(0.5, present=["Ada"])
    await evening.finish()

    review = review_blaming_every_move(evening.table.games[0])
    assert [(each.mistakes, each.rounds) for each in review.players] == [(9, 3), (6, 3), (8, 3)]
    assert tuple(each.total for each in review.players) == evening.table.game.totals
    assert evening.view("Ada").own_rounds == [[1, 2, 3], [2, 3], [1, 2]]
