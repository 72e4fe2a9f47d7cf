import json

import pytest

from elevator.handlers.messages import COMMAND
from elevator.tables.chat.state import KEPT
from tests.tables.evening import Evening

pytestmark = pytest.mark.anyio


async def texts(live):
    return [(message.name, message.text) for message in await live.messages(live.table.seats[0].key)]


@pytest.mark.parametrize(
    "text", ["", " \n ", "\u200b", "x" * 301, "bell\x07", "\x1b[31m", "\u202eevil", "nul\x00"]
)
async def test_a_message_that_is_empty_long_or_unprintable_is_refused(evening, text):
    await evening.seat("Ada", "Bram")
    assert await evening.refused("Ada", "say", text=text) == "bad_message"


async def test_a_message_is_kept_as_typed_on_one_line_and_leaves_the_turn_alone(evening):
    await evening.seat("Ada", "Bram")
    before = evening.table
    await evening.wait(3)
    for text in ("<b>=1+1</b> [red] שרה 👩‍👩‍👧", " two\r\nlines ", "é" * 300):
        await evening.send("Bram", "say", text=text)
    assert [text for _, text in await texts(evening.live)] == [
        "<b>=1+1</b> [red] שרה 👩‍👩‍👧",
        "two lines",
        "é" * 300,
    ]
    assert (evening.table.turn, evening.table.current.turn_began) == (before.turn, before.current.turn_began)
    assert evening.view("nobody").last_said == evening.table.version


async def test_the_rate_is_limited_by_seat_and_a_retry_is_no_new_message(evening):
    await evening.seat("Ada", "Bram")
    said = [COMMAND.read(json.dumps({"id": f"m{n}", "type": "say", "text": "Ha"})) for n in range(10)]
    for command in [*said, said[-1]]:
        await evening.live.send(evening.keys["Ada"], command)
    assert len(await texts(evening.live)) == 10
    assert await evening.refused("Ada", "say", text="More") == "too_many_messages"
    await evening.send("Bram", "say", text="Hush")
    await evening.wait(20)
    await evening.send("Ada", "say", text="More")


async def test_the_latest_messages_and_the_settings_outlast_a_rematch_and_a_restart(evening, store):
    await evening.seat("Ada", "Bram", rules={"ladder": [1]})
    for number in range(KEPT + 1):
        await evening.send("Bram", "say", text=str(number))
        evening.clock.time += 3
    await evening.send("Ada", "set_chat", allowed=False)
    await evening.send("Ada", "set_waiting", waits=True)
    assert await evening.refused("Bram", "say", text="Why?") == "chat_off"
    await evening.finish()
    await evening.send("Ada", "start")
    later = Evening(store)
    live = await later.tables.find(evening.table.code)
    await later.close()
    assert await texts(live) == [("Bram", str(number)) for number in range(1, KEPT + 1)]
    assert (live.table.settings.chat, live.table.settings.waits) == (False, True)
