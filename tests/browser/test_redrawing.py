"""A screen is drawn again whenever anybody does anything, and that must not disturb its user."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_house_rules import open_house_rules, type_in
from tests.chromium import sit


@pytest.mark.parametrize("has_move_before", [True, False])
def test_focus_survives_a_reordered_list(phone, server, has_move_before):
    ada, *_ = server.table("Ada", "Bram", "Zoë", "Dov")
    page = phone(has_touch=False)
    if not has_move_before:
        page.add_init_script("delete Element.prototype.moveBefore")
    button = sit(page, ada).get_by_role("button", name="Remove Dov")
    button.focus()
    for place, names in ((1, ["Ada", "Dov", "Bram", "Zoë"]), (3, ["Ada", "Bram", "Zoë", "Dov"])):
        ada.do("move_seat", name="Dov", to=place)
        expect(page.locator(".seat-list bdi")).to_have_text(names)
        expect(button).to_be_focused()


def test_an_input_that_has_been_typed_in_is_still_updated(phone, server):
    (ada,) = server.table("Ada", bots=2)
    page = phone()
    form = open_house_rules(page, ada)
    type_in(form, "Top hand size", "4")
    expect(page.locator(".agreed")).to_contain_text("from 1 card to 4")
    ada.do("set_rules", rules={"top": 6})
    expect(form.get_by_label("Top hand size")).to_have_value("6")


def test_what_is_being_typed_is_left_alone(phone, server):
    (ada,) = server.table("Ada")
    page = phone()
    field = open_house_rules(page, ada).get_by_label("Top hand size")
    field.press_sequentially("1")
    ada.do("add_bot", level="regular")
    expect(page.locator(".seat-list li")).to_have_count(2)
    page.keyboard.type("2")
    expect(field).to_have_value("12")
