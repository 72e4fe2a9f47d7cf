"""Several people on one phone. A hand is shown only after its owner has said that they are looking."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.hands import card, menu, play, status, tap
from tests.chromium import shared_phone
from tests.server import Server
from tests.support import dealt

HANDS = ["AH 2S", "3H KC", "4S 5D"]


def test_pass_and_play_covers_the_cards_between_turns(phone, server):
    ada, bram, zoe = server.rigged(dealt(["AS", "4S", "9H"], bidding="together", forehead=True))
    page = phone(settings={"tables": {ada.code: [ada.token, bram.token]}})
    page.goto(f"/t/{ada.code}")
    zoe.move(0)
    for name, other_card in (("Ada", "4 of spades"), ("Bram", "ace of spades")):
        expect(page.get_by_text(f"Pass the device to {name}")).to_be_visible()
        expect(page.locator("[data-card], .forehead")).to_have_count(0)
        expect(page.locator("[data-tally]")).to_have_text(["0/–"] * 3)
        tap(page, f"I am {name}")
        expect(page.locator(".felt")).to_contain_text(other_card)
        page.locator('[data-bid="1"]').tap()
    for name in ("Ada", "Bram"):
        tap(page, f"I am {name}")
        play(page, "??")
    zoe.move("??")
    expect(page.get_by_role("heading", name="Ada wins")).to_be_visible()


def test_a_shared_device_shows_no_hand_while_one_of_its_seats_is_still_connecting(phone, server):
    ada, bram, _ = server.rigged(dealt(HANDS))
    page = phone(settings={"tables": {ada.code: [ada.token, bram.token]}})
    page.add_init_script(
        f"""const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {{
          if (text.includes("here")) document.body.dataset.heard ||= this.seated ?? "";
          if (text.includes({ada.token!r})) this.seated = "yes";
          if (!text.includes({bram.token!r})) send.call(this, text);
        }};"""
    )
    page.goto(f"/t/{ada.code}")
    expect(page.locator("body")).to_have_attribute("data-heard", "yes")
    assert page.locator("[data-card]").count() == 0
    expect(page.get_by_text("Pass the device to Ada")).to_be_visible()


def test_a_seat_that_moves_from_a_shared_phone_leaves_it(phone, server):
    ada, bram, _ = server.rigged(dealt(HANDS))
    shared, own = shared_phone(phone, ada, bram), phone()
    menu(shared, "Move to another device")
    shared.get_by_role("group", name="Who is moving?").get_by_text("I am Bram").tap()
    expect(shared.get_by_label("Your private link")).to_have_value(re.compile(f"{bram.token}$"))
    own.goto(shared.get_by_label("Your private link").input_value())
    expect(card(own, "KC")).to_be_visible()
    expect(shared.get_by_role("dialog")).to_contain_text("The seat has left this device.")
    own.reload()
    expect(card(own, "KC")).to_be_visible()
    assert shared.evaluate("JSON.parse(localStorage['elevator.tables'])") == {ada.code: [ada.token]}


def test_stepping_away_on_a_shared_phone_covers_the_hand(phone, tmp_path):
    with Server(tmp_path, pace=30) as slow:
        ada, bram, _ = slow.rigged(dealt(HANDS))
        page = shared_phone(partial(phone, at=slow), ada, bram)
        tap(page, "I am Ada")
        menu(page, "Step away")
        expect(page.locator(".cover")).to_be_visible()
        assert (page.locator("[data-card]").count(), ada.view["bids"][0]) == (0, None)


def test_whoever_stays_on_a_shared_phone_keeps_their_prompts_and_the_other_can_come_back(phone, server):
    ada, bram, _ = server.rigged(dealt(HANDS))
    page = shared_phone(phone, ada, bram)
    ada.do("stand_in", seat=0)
    tap(page, "I am Bram")
    expect(status(page)).to_contain_text("Your bid")
    menu(page, "Ada is back")
    ada.wait(lambda view: view["seats"][0]["away"] is None)


@pytest.mark.parametrize("how", ["moving", "a seat given away", "removal"])
def test_when_one_of_two_leaves_the_others_hand_stays_covered_after_a_reload_too(phone, server, how):
    ada, bram, zoe = server.rigged(dealt(HANDS))
    page = shared_phone(phone, bram, zoe)
    expect(page.locator(".cover")).to_be_visible()
    if how == "moving":
        server.http.post(f"{zoe.path}/tokens", headers=zoe.headers).raise_for_status()
    elif how == "removal":
        ada.do("remove", name="Zoë")
    else:
        server.http.post(f"{zoe.path}/requests", json={"seat": 2}).raise_for_status()
        ada.do("answer", request=ada.view["requests"][0]["id"], grant=True)
    for _ in range(2):
        expect(page.get_by_role("button", name="I am Bram")).to_be_visible()
        assert page.locator("[data-card]").count() == 0
        page.reload()
    menu(page, "Move to another device")
    expect(page.get_by_text("Who is moving?")).to_be_visible()
    assert bram.token not in page.content()
    tap(page, "Close")
    tap(page, "I am Bram")
    expect(card(page, "KC")).to_be_visible()
    page.reload()
    expect(card(page, "KC")).to_be_visible()


def test_the_chat_asks_who_is_speaking_unless_somebody_is_looking(phone, server):
    ada, bram, zoe = server.rigged(dealt(HANDS))
    page = shared_phone(phone, bram, zoe)

    def say(text):
        tap(page, "Chat")
        page.get_by_label("Your message").fill(text)
        tap(page, "Send")

    say("First")
    page.get_by_role("group", name="Who is speaking?").get_by_text("I am Zoë").tap()
    expect(page.locator(".message")).to_have_text(["Zoë First"])
    tap(page, "Close")
    expect(page.locator("[data-card]")).to_have_count(0)
    ada.move(0)
    tap(page, "I am Bram")
    say("Second")
    expect(page.locator(".message")).to_have_text(["Zoë First", "Bram Second"])


def test_a_lost_phones_replacement_asks_for_each_of_its_seats(phone, server):
    ada, *_ = server.rigged(dealt(HANDS))
    page = phone()
    page.goto(f"/t/{ada.code}")
    page.get_by_text("I already have a seat here").tap()
    tap(page, "I am Bram")
    page.get_by_text("Somebody with me has a seat here").tap()
    tap(page, "I am Zoë")
    for request in ada.wait(lambda view: len(view["requests"]) == 2)["requests"]:
        ada.do("answer", request=request["id"], grant=True)
    ada.move(0)
    for name, held in (("Bram", "KC"), ("Zoë", "5D")):
        expect(page.get_by_text(f"Pass the device to {name}")).to_be_visible()
        tap(page, f"I am {name}")
        expect(card(page, held)).to_be_visible()
        page.locator('[data-bid="0"]').tap()
