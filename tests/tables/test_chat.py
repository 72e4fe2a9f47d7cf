import json

import pytest

from elevator.api.messages import COMMAND
from elevator.tables import chat
from tests.tables.evening import Evening

pytestmark = pytest.mark.anyio


def texts(table):
    return [(message.name, message.text) for message in table.messages]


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
    assert [text for _, text in texts(evening.table)] == [
        "<b>=1+1</b> [red] שרה 👩‍👩‍👧",
        "two lines",
        "é" * 300,
    ]
    assert (evening.table.turn, evening.table.turn_began) == (before.turn, before.turn_began)
    assert evening.view("nobody").last_said == evening.table.version


async def test_the_rate_is_limited_by_seat_and_a_retry_is_no_new_message(evening):
    await evening.seat("Ada", "Bram")
    said = [COMMAND.read(json.dumps({"id": f"m{n}", "type": "say", "text": "Ha"})) for n in range(10)]
    for command in [*said, said[-1]]:
        await evening.live.send(evening.keys["Ada"], command)
    assert len(evening.table.messages) == 10
    assert await evening.refused("Ada", "say", text="More") == "too_many_messages"
    await evening.send("Bram", "say", text="Hush")
    await evening.wait(20)
    await evening.send("Ada", "say", text="More")


async def test_the_latest_messages_and_the_settings_outlast_a_rematch_and_a_restart(evening, store):
    await evening.seat("Ada", "Bram", rules={"ladder": [1]})
    for number in range(chat.KEPT + 1):
        await evening.send("Bram", "say", text=str(number))
        evening.clock.time += 3
    await evening.send("Ada", "set_chat", allowed=False)
    await evening.send("Ada", "set_waiting", waits=True)
    assert await evening.refused("Bram", "say", text="Why?") == "chat_off"
    await evening.finish()
    await evening.send("Ada", "start")
    later = Evening(store)
    table = (await later.tables.find(evening.table.code)).table
    await later.close()
    assert texts(table) == [("Bram", str(number)) for number in range(1, chat.KEPT + 1)]
    assert (table.chat_allowed, table.waits) == (False, True)
