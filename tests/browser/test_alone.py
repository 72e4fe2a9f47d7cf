"""Playing alone, from the home page on."""

import re

from playwright.sync_api import expect

from tests.browser.hands import OPEN, card, play, status, stop_clock, tap
from tests.chromium import sit
from tests.server import Seat, Server, play_until
from tests.support import dealt

QUICK_PLAY = '[data-action="quick-play"]'


def table_of(page, server):
    page.wait_for_selector(".game")
    return Seat(server, page.url.rpartition("/")[2]).view


def test_play_now_remembers_its_choices_and_an_unfinished_game_comes_first(phone, server):
    page = phone(settings={"ourRules": [{"name": "Ours", "rules": {"preset": "quick", "joker": True}}]})
    page.goto("/")
    page.get_by_text("Classic · 4 players · Strong").tap()
    for label, option in (("Rules", "Ours"), ("Players", "3"), ("The bots’ level", "Beginner")):
        page.get_by_label(label).select_option(label=option)
    page.get_by_label("Play as").fill("Ada")
    page.reload()
    page.locator(QUICK_PLAY).tap()
    view = table_of(page, server)
    assert [(seat["name"], seat["bot"]) for seat in view["seats"]] == [
        ("Ada", None),
        ("Porter", "beginner"),
        ("Chef", "beginner"),
    ]
    assert view["rules"]["joker"]
    page.go_back()
    expect(page.locator(".play").first).to_contain_text("Go on with your game Round 1 of 9 · ")
    page.locator(".play").first.tap()
    assert table_of(page, server)["code"] == view["code"]


def test_play_now_offers_only_what_can_be_played(anywhere):
    page = anywhere("/", settings={"quickPlay": {"rules": "romanian", "players": 10, "level": "random"}})
    page.get_by_text("Romanian Whist · 6 players · Strong").tap()
    players, rules = (page.get_by_role("combobox", name=each) for each in ("Players", "Rules"))
    expect(players.locator("option")).to_have_text(["2", "3", "4", "5", "6"])
    rules.select_option("classic")
    players.select_option("7")
    expect(rules).not_to_contain_text("Romanian Whist")


def test_bots_have_french_names_in_a_french_game(anywhere):
    page = anywhere("/", locale="fr-FR")
    page.locator(QUICK_PLAY).tap()
    expect(page.locator(".felt .name")).to_have_text(["Bagagiste", "Cuistot", "Serveur"])


def test_a_forced_card_plays_itself_by_default_and_a_choice_does_not(phone, server):
    ada, bram = server.rigged(dealt(["AH KS 2S", "3H KC 4C"]), 1, 0, "AH")
    page = sit(phone(settings={"forcedCards": None}), bram)
    ada.wait(lambda view: view["plays"] == ["AH", "3H"])
    stop_clock(page)
    ada.move("KS")
    expect(page.locator(OPEN)).to_have_count(2)
    page.clock.run_for(5000)
    # A page's commands arrive in order, so any card would have come before this reaction.
    tap(page, "Menu")
    tap(page, "Well played!")
    assert ada.wait(lambda view: view["notices"])["plays"] == ["AH", "3H", "KS"]


def test_a_card_chosen_ahead_is_played_on_its_turn_unless_it_may_not_be(phone, server):
    ada, bram = server.rigged(dealt(["AH KS 2S 3S", "3H 5H KC 4S"]), 1, 0)
    page = sit(phone(), bram)
    for name, lead in (("5H", "AH"), ("KC", "KS")):
        for _ in range(2):
            card(page, name).tap(force=True)
        expect(status(page)).to_have_text("It will be played on your turn.")
        ada.move(lead)
        expect(card(page, "5H")).to_have_count(0)
    expect(status(page)).to_have_text("You must follow suit: play spades.")
    assert ada.view["plays"] == ["AH", "5H", "KS"]


def test_a_card_is_taken_back_and_the_results_say_so(phone, server):
    ada, _ = server.rigged(dealt(["AH KS 2S", "3H KC 4C"]), 3, 1, bots=(1,))
    page = sit(phone(), ada)
    play(page, "AH")
    expect(page.locator('[data-tally="0"]')).to_have_text("1/3")
    tap(page, "Take back")
    expect(page.locator(OPEN)).to_have_count(3)
    expect(page.locator("[data-played]")).to_have_count(0)
    play_until([ada])
    expect(page.get_by_text("A move was taken back, so this game does not count.")).to_be_visible()


def test_a_tap_skips_the_pause_between_rounds(phone, tmp_path):
    with Server(tmp_path, pace=30) as slow:
        ada, _ = slow.rigged(dealt(["AS", "4S"], ladder=[1, 1]), 1, 1, "AS", "4S", bots=(1,))
        page = sit(phone(at=slow), ada)
        expect(page.locator("[data-outcome]")).to_have_count(2)
        page.locator(".felt").tap()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Round 2 of 2")


def test_a_lost_round_is_played_out(phone, server):
    ada, _ = server.rigged(dealt(["AH KS 2S", "3H KC 4C"]), 0, 1, "AH", "3H", bots=(1,))
    tap(page := sit(phone(), ada), "play out the rest")
    expect(page.locator("[data-result]")).to_be_visible()


def test_a_game_ends_on_a_podium_and_counts_in_your_figures(phone, server):
    game = dealt(["AS KS QS", "4S 5S 6S", "2H 3H 4H"], hook=False)
    plays = ("AS", "4S", "2H", "KS", "5S", "3H", "QS", "6S", "4H")
    page = sit(phone(), server.rigged(game, 3, 1, 0, *plays, bots=(1, 2))[0])
    expect(page.locator(".step")).to_have_text(["Zoë210 pts", "Ada113 pts", "Bram30 pts"])
    expect(page.locator(".moment")).to_have_text(["Ada bid 3 in round 1, and made it for +13."])
    page.goto("/games")
    expect(page.locator(".headlines dd")).to_have_text(["1", "1", "100%"])
    expect(page.locator(".bars li")).to_have_text(["3 cards1/1"])


def test_no_page_is_blank_while_its_script_loads(phone, server):
    page = phone()
    page.route(re.compile(r"/static/assets/(?!site).*\.js"), lambda route: route.abort())
    (ada,) = server.table("Ada")
    for address in (f"/t/{ada.code}", "/games", "/pad", "/our-rules"):
        page.goto(address)
        expect(page.get_by_text("Going up…")).to_be_in_viewport()


def test_drumming_on_the_space_bar_hurries_the_bots_and_makes_no_move(phone, tmp_path):
    with Server(tmp_path, pace=2) as slow:
        ada, _ = slow.rigged(dealt(["AS KS", "4S 5S"]), bots=(1,))
        page = sit(phone(at=slow), ada)
        page.locator('[data-bid="2"]').press("Enter")
        expect(page.locator('[data-tally="0"]')).to_have_text("0/2")
        page.evaluate(
            "addEventListener('keydown', (e) => Object.defineProperty(e, 'timeStamp', { value: 0 }), true)"
        )
        page.keyboard.press("Space")
        expect(card(page, "AS").or_(card(page, "KS")).and_(page.locator(":focus"))).to_have_count(1)
        for _ in range(3):
            page.keyboard.press("Space")
        expect(page.locator(".raised, .sent, [data-played]")).to_have_count(0)
