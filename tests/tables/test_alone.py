"""One person among bots."""

import pytest

from elevator.rules.legality import legal_moves
from tests.history.league import league_with
from tests.support import dealt, moved
from tests.tables.evening import Evening

pytestmark = pytest.mark.anyio


async def until_adas_move(evening):
    while evening.table.phase == "scored" or evening.mover != "Ada":
        await evening.wait(0.1)


async def test_taking_back_goes_to_the_last_choice_under_a_new_turn_and_survives_a_restart(evening, store):
    await evening.seat("Ada", bots=3, rules={"ladder": [10]})
    assert await evening.refused("Ada", "take_back") == "cannot_take_back"
    choices, turns = [], set()
    for _ in range(7):
        await until_adas_move(evening)
        turns.add(evening.table.turn)
        if len(legal_moves((now := evening.table.game.round).view(0))) > 1:
            choices.append(now)
        await evening.move("Ada")
    for before in reversed(choices):
        await evening.send("Ada", "take_back")
        assert evening.table.game.round == before
        assert evening.table.turn not in turns
        turns.add(evening.table.turn)
    assert not evening.view("Ada").game.can_take_back
    restarted = Evening(store)
    assert (await restarted.tables.find(evening.table.code)).table.game == evening.table.game
    await restarted.close()


async def test_a_game_with_a_move_taken_back_is_marked_and_sets_no_record(evening):
    await evening.seat("Ada", bots=2, rules={"ladder": [2]})
    await until_adas_move(evening)
    await evening.move("Ada")
    await evening.send("Ada", "take_back")
    await evening.finish()
    assert await evening.refused("Ada", "take_back") == "cannot_take_back"
    games = await evening.summaries()
    assert ([game.taken_back for game in games], league_with(games).records) == ([1], [])
    await evening.send("Ada", "start")
    assert evening.view("Ada").taken_back == 0


@pytest.mark.parametrize("type", ["take_back", "play_out", "hurry"])
async def test_none_of_it_works_in_company(evening, type):
    await evening.seat("Ada", "Bram", bots=1)
    assert (
        await evening.refused("Ada", type, **({"turn": evening.table.turn} if type == "hurry" else {}))
        == "not_alone"
    )


async def test_a_tap_skips_the_pause_between_rounds_but_a_late_one_skips_nothing(evening):
    await evening.seat("Ada", bots=2, rules={"ladder": [1, 1, 1]})
    while evening.table.phase != "scored":
        late = evening.table.turn
        await (evening.move("Ada") if evening.mover == "Ada" else evening.wait(0.1))
    await evening.send("Ada", "hurry", turn=late)
    await evening.wait(1)
    assert evening.table.phase == "scored"
    await evening.send("Ada", "hurry", turn=evening.table.turn)
    await evening.wait(0.01)
    assert (evening.table.game.number, evening.table.current.hurried) == (2, False)


async def test_a_lost_round_is_played_out_and_the_next_waits_for_its_player(evening):
    await evening.seat("Ada", bots=3, rules={"ladder": [10, 1], "hook": False})
    await until_adas_move(evening)
    await evening.send("Ada", "bid", turn=evening.table.turn, bid=10)
    assert await evening.refused("Ada", "play_out") == "not_settled"
    while not evening.view("Ada").game.can_play_out:
        await (evening.move("Ada") if evening.mover == "Ada" else evening.wait(0.1))
    await evening.send("Ada", "play_out")
    await evening.wait(7, present=["Ada"])
    assert (len(evening.table.game.sheet), evening.table.seats[0].away) == (1, None)
    await evening.wait(60, present=["Ada"])
    assert (evening.mover, evening.table.game.round.bids[0]) == ("Ada", None)


@pytest.mark.parametrize(
    ("rules", "settled"),
    [({}, True), ({"preset": "rikiki"}, False), ({"preset": "oh-hell"}, False), ({"sips": True}, False)],
)
def test_a_lost_bid_is_settled_only_if_further_tricks_change_nothing(rules, settled):
    game = moved(dealt(["AS KS QS", "4S 5S 6S"], **rules), 0, 0, "AS", "4S")
    assert [game.round.view(seat).is_settled(seat) for seat in (0, 1)] == [settled, False]
