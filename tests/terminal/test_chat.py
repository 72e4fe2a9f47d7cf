import pytest

from elevator.tables.chat.messages import Message
from elevator.terminal.chat import line_of
from elevator.terminal.words import _, speaking
from elevator.wording.languages import LANGUAGES
from tests.server import Server
from tests.support import dealt
from tests.terminal.screen import seated

pytestmark = pytest.mark.anyio
HANDS = ["AH 2S", "3H KC", "4S 5D"]


def said(seat):
    return [each["text"] for each in seat.get("/chat").json()]


async def open_chat(screen):
    await screen.click("c Chat")
    await screen.shows(_("Mute"))


async def test_a_message_is_announced_beside_the_cards_and_stays_unread_until_the_chat_is_opened(server):
    ada, bram, _zoe = server.rigged(dealt(HANDS, dealer=2))
    bram.do("say", text="Earlier")
    async with seated(ada) as screen:
        await screen.shows("Your bid", "c Chat")
        cards = screen.lines[15:23]
        bram.do("say", text="[red]x[/red] " + "long " * 50)
        await screen.shows("Bram: [red]x[/red] long", "Your bid", "c Chat ●1")
        assert screen.lines[15:23] == cards
        await screen.until(lambda: "long" not in screen.text)
        await open_chat(screen)
        await screen.shows("Bram: Earlier", "Bram: [red]x[/red]")
        assert screen.text.count("long") == 50
        await screen.press("escape")
        await screen.shows("c Chat")
        assert "●" not in screen.text


async def test_typing_is_never_a_move_even_when_the_turn_comes(server):
    ada, _bram, zoe = server.rigged(dealt(HANDS, dealer=1))
    async with seated(ada) as screen:
        await open_chat(screen)
        await screen.press(*"qsrh")
        assert "Your move" not in screen.text
        zoe.move(0)
        await screen.shows("Your move. Esc")
        await screen.press(*"cl 1", "left", "right", "enter", "enter")
        await screen.shows("Ada: qsrhcl 1", "Type a message")
        await screen.press(*"so", "tab", "o", "escape")
        await screen.shows("Your bid")
        await screen.press("c")
        await screen.shows("Mute")
        await screen.press("n", "enter")
        await screen.shows("Ada: soon")
    assert said(zoe) == ["qsrhcl 1", "soon"]
    assert zoe.view["bids"] == [None, None, 0]


async def test_talking_too_fast_is_refused_and_keeps_the_text(server):
    ada, bram = server.table("Ada", "Bram")
    async with seated(ada) as screen:
        await open_chat(screen)
        await screen.press(*"more")
        for number in range(10):
            ada.do("say", text=str(number))
        await screen.press("enter")
        await screen.shows("Wait a moment.", "more")
    assert "more" not in said(bram)


async def test_muting_hides_somebodys_messages_until_it_is_undone(server):
    ada, bram, zoe = server.table("Ada", "[b]Bram", "Zoë")
    bram.do("say", text="first")
    async with seated(zoe) as screen:
        await open_chat(screen)
        await screen.shows("[b]Bram: first")
        assert "Allow chat" not in screen.text
        await screen.press("tab", "down", "space")
        await screen.until(lambda: "first" not in screen.text)
        await screen.shows("[ ] Ada", "[x] [b]Bram")
        await screen.press("escape")
        ada.do("say", text="second")
        bram.do("say", text="third")
        await screen.until(lambda: screen.app.view.last_said == bram.view["last_said"])
        await screen.shows("Ada: second", "●1")
        await open_chat(screen)
        await screen.shows("Ada: second")
        assert "third" not in screen.text
        await screen.click("[b]Bram")
        await screen.shows("[b]Bram: first", "[b]Bram: third")


async def test_the_host_turns_the_chat_off_and_on(server):
    ada, bram = server.table("Ada", "Bram")
    async with seated(ada) as screen:
        await open_chat(screen)
        await screen.press("tab", "tab", "space")
        await screen.shows("turned the chat off", "[ ] Allow chat")
        assert bram.view["chat"] is False
        await screen.press("tab", *"hello", "enter")
        await screen.shows(ada.send("say", text="hello").json()["message"], "hello")
        await screen.click("Allow chat")
        await screen.shows("The chat is on.")
        await screen.press("tab", "enter")
        await screen.shows("Ada: hello")


async def test_the_newest_message_is_in_sight_and_older_ones_scroll_back(server):
    ada, bram, zoe = server.table("Ada", "Bram", "Zoë")
    for number in range(9):
        bram.do("say", text=f"number {number} " + "word " * 30)
    async with seated(ada) as screen:
        await open_chat(screen)
        await screen.shows("number 8")
        zoe.do("say", text="newest")
        await screen.shows("Zoë: newest")
        assert "number 0" not in screen.text
        await screen.press(*["up"] * 20)
        await screen.shows("number 0")


async def test_a_message_typed_while_the_server_is_down_is_sent_once(tmp_path):
    with Server(tmp_path) as server:
        ada, bram = server.table("Ada", "Bram")
        async with seated(ada) as screen:
            await open_chat(screen)
            server.kill()
            await screen.shows("Reconnecting")
            await screen.press(*"hi", "enter", "enter", "escape", "c")
            server.start()
            await screen.shows("Ada: hi", "Type a message")
        assert said(bram) == ["hi"]


async def test_a_spectator_and_a_player_among_bots_have_no_chat(server):
    (alone,), (ada, _bram) = server.table("Ada", bots=2), server.table("Ada", "Bram")
    for seat in (alone, ada.spectator):
        async with seated(seat) as screen:
            await screen.shows("q Quit")
            await screen.press("c")
            assert "Chat" not in screen.text


def test_another_servers_control_characters_do_not_reach_the_terminal():
    assert line_of(Message(1, 0, "A\x07", "\x1b[2J\u202eb\n")) == "A?: ?[2Jb?"


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_chat_fits_in_every_language(server, language):
    ada, *_others = server.rigged(dealt(HANDS, dealer=2))
    with speaking(language):
        async with seated(ada) as screen:
            await open_chat(screen)
            await screen.shows(_("Allow chat"), _("Your move. Esc goes back to the table."))
            await screen.shows(_("Enter sends, Tab moves, Space ticks, Esc closes"))
