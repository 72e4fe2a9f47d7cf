"""The host shortens the ladder, or ends the game."""

from dataclasses import asdict
from itertools import islice

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from elevator.rules.game import Game
from elevator.rules.parsing import read_rules
from elevator.rules.record import record_of
from elevator.rules.replay import read_record
from tests.support import games, states

pytestmark = pytest.mark.anyio
THREE = ("Ada", "Bram", "Zoë")


async def play_into_round(evening, number):
    while evening.table.game.number < number:
        await (evening.wait(6) if evening.table.phase == "scored" else evening.move())
    await evening.move()


async def test_a_game_ends_on_the_rounds_scored_so_far_and_the_next_has_the_whole_ladder(evening):
    await evening.seat(*THREE)
    await play_into_round(evening, 3)
    before = evening.view("Bram")
    await evening.send("Ada", "end")
    view = evening.view("Bram")
    assert (view.phase, view.round, view.game.ladder, len(view.plays)) == ("finished", 2, (1, 2), 6)
    assert (view.game.totals, view.game.sheet) == (before.game.totals, before.game.sheet)
    assert view.notices[-1].text == "Ada ended the game."
    assert (
        await evening.refused(evening.table.names[before.game.to_move[0]], "bid", turn=before.turn, bid=0)
        == "game_over"
    )
    assert await evening.refused("Ada", "end") == "game_over"
    (summary,) = await evening.summaries()
    assert (summary.rounds_played, summary.rounds) == (2, 2)
    await evening.send("Ada", "reopen")
    await evening.send("Ada", "start")
    assert len(evening.table.game.ladder) == 19


@pytest.mark.parametrize("rules", ["classic", {"bidding": "together", "forehead": "first"}])
async def test_a_game_ended_in_its_first_round_has_no_winner_and_no_place_in_history(evening, rules):
    await evening.seat(*THREE, rules=rules)
    await evening.move()
    await evening.send("Ada", "end")
    view = evening.view("Bram")
    assert (view.phase, view.game.totals, view.legal.bids) == ("finished", (0, 0, 0), [])
    assert (view.sentences.winners, view.sentences.you_win) == ("No round was scored", None)
    assert await evening.summaries() == []
    await evening.send("Ada", "start")
    assert evening.view("Ada").game_number == 2


async def test_a_shortened_game_plays_the_rounds_that_are_left(evening):
    await evening.seat(*THREE, rules="quick")
    await play_into_round(evening, 2)
    for ladder in ([1], [2, 2, 1], [1, 2, 1, 2], [1, 2, 6], []):
        assert await evening.refused("Ada", "shorten", ladder=ladder) == "bad_ladder"
    await evening.send("Ada", "shorten", ladder=[1, 2, 2, 1])
    assert evening.view("Zoë").notices[-1].text == "Ada shortened the game. Round 4 is now the last."
    await evening.finish()
    assert [result.cards for result in evening.table.game.sheet] == [1, 2, 2, 1]


def test_skipping_the_top_of_rikiki_makes_no_other_round_no_trump():
    game = next(each for each in states(Game.start(read_rules("rikiki"), 4, 0), 1) if each.number == 3)
    *_, last = states(game.shortened((1, 2, 3, 3, 2, 1)), 1)
    assert [each.deal.trump is not None for each in last.rounds] == [True] * 6


@given(games(), st.data())
def test_the_record_of_any_shortened_game_reads_back_as_the_same_game(game, data):
    *_, game = islice(states(game, 0), data.draw(st.integers(1, 120)))
    kept = data.draw(st.sampled_from([game.number, len(game.sheet) or 1]))
    rest = [cards for cards in game.ladder[kept:] if kept == game.number and data.draw(st.booleans())]
    game = game.shortened((*game.ladder[:kept], *rest))
    *_, last = game, *states(game, 1)
    read, _ = read_record(orjson.loads(orjson.dumps(asdict(record_of(last, "ABCDEFGHIJ"[: game.players])))))
    assert read.finished
    assert [each.deal for each in read.rounds] == [each.deal for each in last.rounds]
