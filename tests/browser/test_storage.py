"""`storage-1.json` is the localStorage of a phone that used the first release, and went offline."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hands import card, menu, tap
from tests.browser.test_scorepad import expect_totals
from tests.support import dealt

STORED = Path(__file__).with_name("storage-1.json").read_text(encoding="utf-8")


@pytest.fixture
def page(phone, server):
    """The phone, with its codes and tokens swapped for those of the same games on this server."""
    ada, bram, _ = server.rigged(dealt(["AH 2S", "3H KC", "4S 5D"]), 1, 0, 0)
    pad = server.pad("Ada", "Zoë", notes_trump=True)
    group = server.http.post("/api/groups", json={"name": "Fridays"}).json()
    swaps = {"MSJZR": ada.code, "ADA-TOKEN": ada.token, "BRAM-TOKEN": bram.token}
    swaps |= {"FQTXDR": pad.code, "PAD-TOKEN": pad.token}
    swaps |= {"JFCDYLDQ": group["code"], "GROUP-TOKEN": group["token"]}
    stored = STORED
    for old, new in swaps.items():
        stored = stored.replace(old, new)
    settings = {key.removeprefix("elevator."): json.loads(text) for key, text in json.loads(stored).items()}
    page = phone(settings=settings)
    page.goto("/")
    return page


def test_both_seats_of_a_shared_phone_open_with_its_settings(page):
    page.get_by_role("link", name="Round 1 of 1 Ada, Bram").tap()
    expect(page.locator("html")).to_contain_class("dark four-colours")
    for name, one_tap in (("Ada", "AH"), ("Bram", "3H")):
        tap(page, f"I am {name}")
        card(page, one_tap).tap()
    expect(page.locator("[data-played]")).to_have_count(2)
    menu(page, "Settings")
    expect(page.get_by_label("Sounds")).not_to_be_checked()
    expect(page.get_by_label("Vibrate")).not_to_be_checked()


def test_the_outbox_is_sent_and_the_tricks_being_entered_are_there(page):
    page.get_by_role("link", name="Scorepad · Round 1").tap()
    expect(page.locator(".latest")).to_contain_text("Round 2: Ada bids 1.")
    expect_totals(page, 8, 0)
    expect(page.locator(".noted use")).to_have_attribute("href", "#i-H")
    expect(page.locator("output")).to_have_text(["2", "2"])


def test_the_group_opens(page):
    page.goto("/games")
    page.get_by_role("link", name="Fridays").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Fridays")


def test_a_new_table_and_a_new_scorepad_start_from_the_last_choices(page):
    page.get_by_text("Start a table for friends").tap()
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    tap(page, "Open the table")
    expect(page.get_by_label("Joker")).to_be_checked()
    page.goto("/pad")
    expect(page.get_by_label("Player 2")).to_have_value("Zoë")
    expect(page.get_by_label("Paper")).to_have_value("letter")
