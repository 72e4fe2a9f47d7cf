import pytest
from playwright.sync_api import expect

from tests.browser.hands import tap
from tests.server import Server


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("locked"), "--password", "sésame") as server:
        yield server


def give(page, password):
    expect(page.get_by_label("Password", exact=True)).to_be_focused()
    page.keyboard.insert_text(password)
    page.keyboard.press("Enter")


def test_the_tap_goes_through_after_the_password_which_is_asked_for_once(phone, locked):
    ada, bram = phone(at=locked, size=(320, 568)), phone(at=locked)
    ada.goto("/")
    ada.get_by_text("Start a table for friends").tap()
    ada.get_by_label("Your name").fill("Ada")
    tap(ada, "Open the table")
    give(ada, "wrong")
    dialog = ada.get_by_role("dialog", name="Password needed")
    expect(dialog.get_by_role("alert")).to_have_text("That is not the password.")
    assert dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    give(ada, "sésame")

    bram.goto(ada.get_by_label("The invitation link").input_value())
    bram.get_by_label("Your name").fill("Bram")
    bram.keyboard.press("Enter")
    expect(ada.get_by_text("Bram").first).to_be_visible()

    ada.goto("/")
    ada.locator('[data-action="quick-play"]').tap()
    ada.wait_for_url("**/t/*")


def test_cancelling_leaves_the_page_usable(phone, locked):
    page = phone(at=locked)
    page.goto("/")
    play, dialog = page.locator('[data-action="quick-play"]'), page.get_by_role("dialog")
    for cancel in (lambda: tap(page, "Close"), lambda: page.keyboard.press("Escape"), page.go_back):
        play.tap()
        expect(dialog).to_be_visible()
        cancel()
        expect(dialog).to_have_count(0)
        expect(page.get_by_text("This server needs its password")).to_be_visible()
    play.tap()
    give(page, "sésame")
    page.wait_for_url("**/t/*")
