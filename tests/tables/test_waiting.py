"""A table that waits for people, as in a game over days."""

import pytest

pytestmark = pytest.mark.anyio


async def test_nobody_absent_is_offered_a_bot_timed_out_or_replaced_as_host(evening):
    await evening.seat("Ada", "Bram", "Zoë", rules={"bidding": "together"})
    await evening.send("Ada", "set_tempo", speed="normal", timer=30)
    await evening.send("Ada", "set_waiting", waits=True)
    await evening.wait(100, present=["Zoë"])
    presence = evening.live.presence()
    assert (presence.here, presence.host, presence.not_connected) == ((False, False, True), 0, [])
    assert evening.table.game.round.moves_made == 0
    assert await evening.refused("Zoë", "stand_in", seat=1) == "table_waits"
    await evening.send("Zoë", "stand_in", seat=2)


async def test_a_timer_ends_the_waiting(evening):
    await evening.seat("Ada", "Bram")
    await evening.send("Ada", "set_waiting", waits=True)
    await evening.send("Ada", "set_tempo", speed="fast", timer=None)
    assert evening.view("Bram").waits
    await evening.send("Ada", "set_tempo", speed="fast", timer=30)
    assert not evening.view("Bram").waits


async def test_a_rematch_waits_for_somebody_who_stepped_away_and_is_gone(evening):
    await evening.seat("Ada", "Bram", rules={"ladder": [1]})
    await evening.send("Ada", "set_waiting", waits=True)
    await evening.send("Bram", "stand_in", seat=1)
    evening.keys["gone"] = evening.keys.pop("Bram")
    await evening.finish(present=["Ada"])
    await evening.wait(20, present=["Ada"])
    await evening.send("Ada", "start")
    await evening.play_until(lambda _: evening.mover == "Bram")
    await evening.wait(100, present=["Ada"])
    view = evening.view("gone")
    assert (view.seats[1].away, view.bids[1], "bid" in view.allowed) == (None, None, True)
    assert view.notices[-1].text == "The table waits for Bram, so no bot plays for them."
