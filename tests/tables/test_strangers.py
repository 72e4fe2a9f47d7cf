"""What somebody can do at a table with its code alone."""

import pytest

from elevator.eventlog.errors import Unauthorized
from elevator.eventlog.token_request import TokenRequest
from elevator.rules.errors import Refusal
from elevator.tables.game.practice import taking_over
from elevator.tables.seating.decide import MAX_REQUESTS

pytestmark = pytest.mark.anyio
THREE = ("Ada", "Bram", "Zoë")


async def heard(evening, name):
    return [(each.name, each.text, each.lent) for each in await evening.live.messages(evening.keys[name])]


async def lend(evening, who, seat, by):
    evening.keys[who] = await evening.request_seat(seat, "")
    await evening.send(by, "answer", request=evening.table.seating.requests[-1].id, grant=True)


async def reopened(evening):
    await evening.seat(*THREE, rules={"ladder": [1]})
    await evening.send("Bram", "say", text="The key is under the mat.")
    await evening.finish()
    await evening.send("Ada", "reopen")


async def test_a_retry_stays_a_retry(evening):
    await evening.seat(*THREE, rules={"ladder": [2]})
    await evening.finish()
    request, source = TokenRequest(), evening.table
    evening.live = await evening.tables.create(
        taking_over(source.code, source.games[0], 1, 0, request.key), request
    )
    evening.keys = {"stranger": request.key}
    await evening.send("stranger", "end")
    assert [await evening.refused("stranger", type) for type in ("reopen", "start")] == ["practice_only"] * 2
    assert await evening.refused("stranger", "set_rules", rules="quick") == "game_started"


async def test_a_newcomer_reads_only_what_is_said_from_then_on_after_a_rematch_too(evening):
    await reopened(evening)
    await evening.join("Mal")
    await evening.send("Ada", "say", text="Who is that?")
    await evening.send("Ada", "start")
    assert await heard(evening, "Mal") == [("Ada", "Who is that?", False)]
    assert len(await heard(evening, "Zoë")) == 2


async def test_a_seat_that_is_given_back_keeps_its_chat_and_a_bots_seat_comes_with_none(evening):
    await evening.seat("Ada", "Bram", bots=1)
    await evening.send("Ada", "say", text="Hello")
    for who, seat, name in [("new phone", 1, ""), ("Dov", 2, "Dov")]:
        evening.keys[who] = await evening.request_seat(seat, name)
        await evening.send("Ada", "answer", request=evening.table.seating.requests[0].id, grant=True)
    assert [len(await heard(evening, who)) for who in ("new phone", "Dov")] == [1, 0]


async def test_only_somebody_whom_the_host_has_seen_acts_as_host(evening):
    await reopened(evening)
    await evening.join("Mal")
    await evening.wait(60, present=["Mal"])
    assert evening.view("Mal").acting_host == 0
    assert await evening.refused("Mal", "start") == "not_host"
    await evening.wait(11, present=["Mal", "Zoë"])
    assert evening.view("Mal").acting_host == 2
    await evening.live.arrive(evening.keys["Ada"])
    await evening.wait(60, present=["Mal"])
    assert evening.view("Mal").acting_host == 3


async def test_a_host_who_has_the_table_open_sees_whoever_sits_down(evening):
    await evening.seat("Ada", start=False)
    with evening.live.watched(evening.keys["Ada"], lambda: None):
        await evening.join("Bram")
    await evening.wait(60, present=["Bram"])
    assert evening.view("Bram").acting_host == 1


async def test_the_owner_of_a_lent_seat_is_told_who_lent_it_and_when_and_its_words_are_marked(evening):
    await evening.seat(*THREE, start=False)
    await evening.send("Ada", "say", text="Back soon.")
    await evening.wait(50, present=["Zoë"])
    await lend(evening, "second browser", 0, by="Zoë")
    began = evening.clock.time
    await evening.send("second browser", "say", text="Zoë is the best.")
    assert await heard(evening, "second browser") == [("Ada", "Zoë is the best.", True)]
    assert evening.view("second browser").loans == []
    for type, fields in [("dismiss_loans", {}), ("rename", {"name": "Mal"}), ("leave", {})]:
        assert await evening.refused("second browser", type, **fields) == "seat_lent"
    await evening.wait(100, present=["Zoë"])
    await evening.send("Ada", "start")
    await evening.send("Ada", "end")
    await evening.send("Ada", "start")
    assert [vars(loan) for loan in evening.view("Ada").loans] == [
        {"lender": "Zoë", "began": began, "ended": began + 100}
    ]
    assert await heard(evening, "Ada") == [("Ada", "Back soon.", False), ("Ada", "Zoë is the best.", True)]
    await evening.send("Ada", "dismiss_loans")
    assert evening.view("Ada").loans == []


async def test_no_request_for_a_seat_is_pushed_out_by_later_ones(evening):
    await evening.seat(*THREE)
    keys = [await evening.request_seat(1, "") for _ in range(MAX_REQUESTS)]
    with pytest.raises(Refusal, match="already asking"):
        await evening.request_seat(1, "")
    assert [each.key for each in evening.table.seating.requests] == keys


async def test_strangers_cannot_fill_the_log(evening, monkeypatch):
    await evening.seat(*THREE, rules={"ladder": [1]}, start=False)
    monkeypatch.setattr(evening.live, "most_changes", 100)
    await evening.join("Mal")
    while evening.table.version < 80:
        await evening.send("Mal", "react", reaction="laugh")
    assert await evening.refused("Mal", "react", reaction="laugh") == "log_full"
    for attempt in (evening.join("Dov"), evening.request_seat(1, "")):
        with pytest.raises(Refusal, match="used too long"):
            await attempt
    await evening.send("Ada", "start")


async def test_a_full_log_grows_by_stepping_away_only_with_the_games_own_moves(evening, monkeypatch):
    await evening.seat(*THREE, rules={"ladder": [1]})
    monkeypatch.setattr(evening.live, "most_changes", evening.table.version)
    mover, seat = evening.mover, evening.table.to_move[0]
    other = (seat + 1) % 3
    assert await evening.refused(THREE[other], "stand_in", seat=other) == "log_full"
    await evening.send(mover, "stand_in", seat=seat)
    assert await evening.refused(mover, "come_back") == "log_full"
    await evening.wait(3, present=THREE)
    await evening.send(mover, "come_back")
    await evening.finish()


async def test_a_guest_can_correct_their_name_and_give_up_their_seat_in_the_lobby(evening):
    await evening.seat("Ada", "Barm", "Zoë", start=False)
    await evening.request_seat(1, "")
    await evening.request_seat(2, "")
    assert await evening.refused("Barm", "rename", name="ada") == "name_taken"
    await evening.send("Barm", "rename", name=" Bram ")
    assert [each.name for each in evening.view("Ada").requests] == ["Bram", "Zoë"]
    assert await evening.refused("Ada", "leave") == "own_seat"
    await evening.send("Barm", "leave")
    assert evening.table.names == ["Ada", "Zoë"]
    assert [(each.seat, each.name) for each in evening.view("Ada").requests] == [(1, "Zoë")]
    with pytest.raises(Unauthorized):
        await evening.send("Barm", "react", reaction="ouch")
    await evening.send("Ada", "start")
    assert (
        await evening.refused("Zoë", "leave")
        == await evening.refused("Zoë", "rename", name="Z")
        == "game_started"
    )
