import asyncio
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elevator.api.views import table_json
from elevator.eventlog.changes import Change
from elevator.eventlog.errors import Unavailable
from elevator.rules.legality import legal_moves
from elevator.rules.text import Text
from elevator.tables.chat.state import Reacted
from elevator.tables.events import TABLE
from elevator.tables.game.dealing import next_deal
from elevator.tables.game.events import GameBegun, HintTaken
from elevator.tables.seating.events import RequestDeclined, SeatAdded, SeatRequested
from elevator.tables.settings.state import TempoChosen
from elevator.tables.table import Table
from elevator.tables.view.build import view_of
from elevator.workers.bots import BotWorker
from tests.support import games
from tests.tables.evening import VIEW, Evening, rights_with_all_here

pytestmark = pytest.mark.anyio
THREE = ("Ada", "Bram", "Zoë")


async def test_a_turn_never_repeats_even_in_a_rematch(evening):
    await evening.seat(*THREE, rules={"ladder": [1, 2]})
    turns = []
    with evening.live.watched(None, lambda: turns.append((evening.table.version, evening.table.turn))):
        await evening.finish()
        await evening.send("Ada", "start")
        await evening.finish()
    assert len({turn for _, turn in turns}) == len(dict(turns)) == 2 * (6 + 1 + 9) + 1


async def test_sealed_bids_sent_at_once_all_land_on_one_turn(evening):
    await evening.seat(*THREE, rules={"bidding": "together"})
    turn = evening.table.turn
    await asyncio.gather(*(evening.send(name, "bid", turn=turn, bid=1) for name in THREE))
    assert evening.view("Ada").bids == (1, 1, 1)


async def test_a_late_move_cannot_land_on_a_later_turn(evening):
    await evening.seat(*THREE, rules={"ladder": [1, 1], "bidding": "together"})
    turn = evening.table.turn
    for _ in range(6):
        await evening.move()
    await evening.wait(10)
    assert await evening.refused("Ada", "bid", turn=turn, bid=0) == "stale_turn"


async def test_a_command_sent_again_succeeds_and_does_nothing(evening):
    await evening.seat("Ada", start=False)
    await asyncio.gather(*(evening.send("Ada", "add_bot", id="same") for _ in range(3)))
    assert len(evening.table.seats) == 2


async def test_two_seats_may_use_the_same_id(evening):
    await evening.seat(*THREE, rules={"bidding": "together"})
    for name in THREE:
        await evening.send(name, "bid", id=1, turn=evening.table.turn, bid=0)
    assert evening.table.phase == "playing"


async def test_nothing_is_shown_or_acknowledged_before_it_is_stored(evening, store, monkeypatch):
    await evening.seat(*THREE)
    append, writing, may_write = store.append, asyncio.Event(), asyncio.Event()

    async def slow_append(*arguments):
        writing.set()
        await may_write.wait()
        await append(*arguments)

    monkeypatch.setattr(store, "append", slow_append)
    before, pushes = evening.table, []
    with evening.live.watched(None, lambda: pushes.append(evening.table.version)):
        move = asyncio.create_task(evening.move())
        await writing.wait()
        assert (evening.table, pushes, move.done()) == (before, [], False)
        may_write.set()
        await move
    assert pushes == [before.version + 1]


async def test_a_move_that_was_stored_without_an_answer_is_shown_and_not_played_twice(
    evening, store, monkeypatch
):
    await evening.seat(*THREE, rules={"bidding": "together"})
    append, bid = store.append, {"id": "once", "turn": evening.table.turn, "bid": 1}

    async def lose_the_answer(*arguments):
        await append(*arguments)
        raise Unavailable("unavailable", Text("The connection broke."))

    with monkeypatch.context() as broken:
        broken.setattr(store, "append", lose_the_answer)
        assert await evening.refused("Ada", "bid", **bid) == "unavailable"
    await evening.wait(2)
    version = evening.table.version
    assert evening.view("Ada").bids == (1, None, None)
    await evening.send("Ada", "bid", **bid)
    assert evening.table.version == version


async def test_while_the_store_fails_nothing_happens_and_then_the_bots_go_on(evening, store, monkeypatch):
    await evening.seat("Ada", bots=2, rules={"bidding": "together"})

    async def fail(*_):
        raise Unavailable("unavailable", Text("The disk is full."))

    with monkeypatch.context() as broken:
        broken.setattr(store, "append", fail)
        assert await evening.refused("Ada", "bid", turn=evening.table.turn, bid=0) == "unavailable"
        await evening.wait(10)
        assert evening.table.game.round.moves_made == 0
    await evening.wait(5)
    assert evening.table.game.round.to_move == (0,)


async def test_a_second_process_sees_every_move_and_cannot_repeat_one(evening, store):
    await evening.seat(*THREE, rules={"bidding": "together"})
    other = Evening(store)
    other.keys, other.live = evening.keys, await other.tables.find(evening.table.code)
    turn = evening.table.turn
    await evening.send("Ada", "bid", id="a", turn=turn, bid=1)
    await other.send("Bram", "bid", turn=turn, bid=0)
    await other.send("Ada", "bid", id="a", turn=turn, bid=1)
    assert (await evening.tables.find(evening.table.code)).table.game == other.table.game
    assert other.table.game.round.bids == (1, 0, None)
    await other.close()


async def test_bots_go_on_after_a_restart_with_nobody_asking(evening, store):
    await evening.seat("Ada", bots=2, rules={"bidding": "together"})
    restarted = Evening(store, time=2000.0)
    await restarted.wait(5)
    assert len(await store.changes(TABLE, evening.table.code, evening.table.version)) == 2
    await restarted.close()


async def test_the_result_of_a_round_passes_by_itself(evening):
    await evening.seat(*THREE)
    for _ in range(6):
        await evening.move()
    await evening.wait(5)
    assert evening.table.phase == "scored"
    await evening.wait(1)
    assert (evening.table.phase, evening.view("Ada").round) == ("bidding", 2)
    assert len(evening.view("Ada").game.last_trick.plays) == 3


@pytest.mark.parametrize(("people", "share"), [(["Ada", "Bram"], 1), (["Ada"], 0.5)])
@pytest.mark.parametrize(("speed", "seconds"), [("slow", 3.4), ("normal", 2), ("fast", 1)])
async def test_bot_speed_in_company_and_alone(evening, speed, seconds, people, share):
    await evening.seat(*people, bots=2, rules={"bidding": "together"})
    await evening.send("Ada", "set_tempo", speed=speed, timer=None)
    await evening.wait(share * seconds - 0.1)
    assert evening.table.game.round.moves_made == 0
    await evening.wait(0.2)
    assert evening.table.game.round.moves_made == 2


async def test_even_a_forced_move_waits_for_its_person(evening):
    await evening.seat(*THREE)
    for _ in range(3):
        await evening.move()
    before = evening.table
    await evening.wait(120, present=THREE)
    assert evening.table is before


async def test_the_guided_game_plays_through_as_written(evening):
    await evening.seat("Ada", guided=True)
    await evening.wait(5)
    assert "bid 1" in evening.view("Ada").advice
    assert await evening.refused("Ada", "bid", turn=evening.table.turn, bid=0) == "off_lesson"
    await evening.finish()
    assert evening.table.game.totals == (32, 0, 31)
    await evening.send("Ada", "start")
    assert (evening.table.kind, len(evening.table.game.ladder)) == ("online", 19)


async def test_sweeps_do_not_pile_up_behind_a_slow_database(evening, store, monkeypatch):
    await evening.wait(1)
    claims, answer = [], asyncio.Event()

    async def slow_claim(*times):
        claims.append(times)
        await answer.wait()
        return []

    monkeypatch.setattr(store, "claim_due", slow_claim)
    for _ in range(3):
        timers, evening.clock.timers = evening.clock.timers, []
        for timer in timers:
            timer.callback()
        await asyncio.sleep(0)
    assert len(claims) == 1
    answer.set()


async def test_a_bot_thinks_during_its_pause_and_the_table_does_not_wait_for_it(evening, monkeypatch):
    thinking, decided = asyncio.Event(), asyncio.Event()

    async def slow_move(_worker, _level, _view):
        thinking.set()
        await decided.wait()
        return 1

    monkeypatch.setattr(BotWorker, "move", slow_move)
    await evening.seat("Ada", "Bram", bots=1, rules={"bidding": "together"})
    await thinking.wait()
    await evening.move("Ada")
    decided.set()
    await evening.wait(1.9)
    assert evening.table.game.round.bids == (0, None, None)
    await evening.wait(0.2)
    assert evening.table.game.round.bids == (0, None, 1)


@settings(max_examples=40)
@given(games(), st.integers(0, 10**6))
def test_a_view_encoded_in_parts_is_the_whole_view(blank, seed):
    rng, keys = Random(seed), [*"ABCDEFGHIJ"[: blank.players], "asking", None]
    seated = [SeatAdded(key, key, None) for key in keys[: blank.players]]
    asides = [
        Reacted(0, "ouch"),
        HintTaken(1),
        TempoChosen("fast", 9),
        SeatRequested(0, "A", "asking"),
    ]
    table = Table("CCCCC").after(Change(1, 0, tuple(seated)))
    for _ in range(80):
        if table.phase in ("lobby", "finished"):
            events = [
                GameBegun(blank.rules, blank.ladder, 0),
                next_deal(replace(blank, first_dealer=0)),
            ]
        elif rng.random() < 0.1:
            events = [
                RequestDeclined(table.seating.requests[0].id)
                if table.seating.requests
                else rng.choice(asides)
            ]
        elif table.game.needs_deal:
            events = [next_deal(table.game)]
        else:
            seat = rng.choice(table.game.round.to_move)
            events = [table.game.judge(seat, rng.choice(legal_moves(table.game.round.view(seat))))]
        table = table.after(Change(table.version + 1, 0, tuple(events)))
        for key in rng.sample(keys, 3):
            rights = rights_with_all_here(table, table.seating.seat_of(key))
            encoded = table_json(table, key, rights, str)
            assert VIEW.validate_json(encoded, strict=True) == view_of(table, key, rights)
