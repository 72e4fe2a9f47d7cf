from playwright.sync_api import expect

from tests.browser.hands import card, menu, play, play_to_the_end, status
from tests.chromium import sit
from tests.server import Server
from tests.support import dealt

HANDS = ["AH 2S", "3H KC", "4S 5D"]


def test_a_reload_or_leaving_by_accident_loses_nothing(phone, server):
    page = sit(phone(), server.rigged(dealt(HANDS), 1, 0, 0)[0])
    assert "#" not in page.url
    page.reload()
    expect(card(page, "AH")).to_be_visible()
    menu(page, "Leave")
    page.get_by_role("link", name="Round 1 of 1").tap()
    expect(card(page, "AH")).to_have_attribute("aria-disabled", "false")


def test_losing_the_network_says_so_and_a_move_made_meanwhile_is_sent_once(phone, server):
    ada, *_ = server.rigged(dealt(HANDS), 1, 0, 0)
    page = sit(phone(), ada)
    page.context.set_offline(True)
    expect(status(page)).to_have_text("Reconnecting…")
    play(page, "AH")
    assert ada.view["plays"] == []
    page.context.set_offline(False)
    expect(page.locator('[data-played="AH"]')).to_be_visible()
    expect(status(page)).to_contain_text("Bram")
    assert ada.view["plays"] == ["AH"]


def test_a_socket_that_died_in_its_sleep_is_replaced(phone, server):
    ada, bram, _ = server.rigged(dealt(HANDS), 1, 0, 0)
    page, lines = phone(), []
    page.route_web_socket("**/live", lambda line: lines.append(line.connect_to_server()))
    page.clock.install()
    sit(page, bram)
    lines[0].on_message(lambda _message: None)
    ada.move("AH")
    page.clock.fast_forward(60_000)
    expect(card(page, "3H")).to_have_attribute("aria-disabled", "false")


def test_the_page_outlives_a_restart_mid_trick(phone, tmp_path):
    with Server(tmp_path) as server:
        _, bram, _ = server.rigged(dealt(HANDS, dealer=1), 0, 0, 0, "4S", "2S", bots=(2,))
        page = sit(phone(at=server), bram)
        server.kill()
        expect(status(page)).to_have_text("Reconnecting…")
        server.start()
        expect(status(page)).to_contain_text("Your move")
        play(page, "KC")
        expect(page.locator('[data-played="5D"]')).to_be_visible()


def test_a_game_can_be_played_where_websockets_are_blocked(phone, server):
    (ada,) = server.table("Ada", rules={"ladder": [2]}, bots=2, start=True)
    page = phone()
    page.route_web_socket("**/live", lambda line: line.close())
    play_to_the_end(sit(page, ada))
    assert ada.view["phase"] == "finished"


def test_a_game_survives_a_reload_where_storage_is_blocked(phone):
    page = phone()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    page.goto("/")
    page.locator('[data-action="quick-play"]').tap()
    expect(page.locator("[data-card]")).to_have_count(1)
    page.reload()
    expect(page.locator("[data-card]")).to_have_count(1)
