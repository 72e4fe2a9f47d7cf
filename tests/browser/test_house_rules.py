from playwright.sync_api import expect

from tests.browser.hands import menu, tap
from tests.chromium import sit


def open_house_rules(page, seat):
    sit(page, seat).locator("summary", has_text="House rules").tap()
    return page.locator(".house-rules")


def type_in(form, label, text):
    form.get_by_label(label).fill(text)
    form.get_by_label(label).blur()


def test_the_host_sets_every_field_and_everyone_reads_them_before_and_during_the_game(phone, server):
    ada, bram = server.table("Ada", "Bram", bots=1)
    host, guest = phone(), sit(phone(), bram)
    form = open_house_rules(host, ada)
    type_in(form, "Top hand size", "4")
    choices = {"Pack": "trimmed", "Ladder": "list", "Trump": "rotating", "No trump in": "list"}
    for label, value in (choices | {"Bidding": "together", "Card on your forehead": "last"}).items():
        form.get_by_role("combobox", name=label, exact=True).select_option(value)
    for label in ("Joker", "Sips", "A bid of 0 has its own score"):
        form.get_by_label(label).check()
    typed = {"Hand sizes": "1, 2 1", "Round numbers": "2", "Bonus": "3", "For each trick bid": "2"}
    typed |= {"Times the bid squared": "1", "For each trick taken": "-1", "Lost for each trick off": "4"}
    for label, text in typed.items():
        type_in(form, label, text)
    expect(guest.locator(".agreed")).to_contain_text(
        "Take 3 tricks and you score 18; take 1 and you score −9."
    )
    rules = ada.view["rules"]
    assert rules == {
        **{
            "preset": "classic",
            "pack": "trimmed",
            "ladder": [1, 2, 1],
            "top": 4,
            "trump": "rotating",
            "no_trump": [2],
        },
        **{"hook": False, "bidding": "together", "forehead": "last", "joker": True, "sips": True, "packs": 1},
        "scoring": {"bonus": 3, "per_bid": 2, "per_square": 1, "zero": 5, "per_took": -1, "per_off": 4},
    }

    tap(host, "Start the game")
    expect(guest.locator("[data-trump]")).to_have_attribute("data-trump", "S")
    menu(guest, "Rules at this table")
    expect(guest.get_by_role("dialog")).to_contain_text("A made bid of 0 scores 5.")
    guest.get_by_text("How to play, in full").tap()
    for words in ("all are shown together", "The joker wins any trick", "setting somebody", "Grimpette"):
        expect(guest.locator("main")).to_contain_text(words)
    expect(guest.locator("main")).not_to_contain_text("The hook bars")

    host.goto("/")
    host.get_by_text("Start a table for friends").tap()
    host.get_by_label("Your name").fill("Ada")
    tap(host, "Open the table")
    expect(host.locator(".agreed")).to_contain_text("you score 18")


def test_a_mix_that_cannot_be_played_says_why_and_keeps_what_was_typed(phone, server):
    (ada,) = server.table("Ada", rules={"bidding": "together"}, bots=3)
    page = phone()
    form = open_house_rules(page, ada)
    form.get_by_label("The hook").check()
    expect(form.get_by_role("alert")).to_contain_text("nobody bids last")
    form.get_by_label("The hook").uncheck()
    type_in(form, "Top hand size", "lots")
    expect(form.get_by_role("alert")).to_contain_text("not 'lots'")
    expect(form.get_by_label("Top hand size")).to_have_value("lots")
    type_in(form, "Top hand size", "15")
    expect(page.get_by_role("alert")).to_contain_text(
        "cannot deal 15 cards each to 4 players: the most is 13"
    )
    tap(page, "Back to the preset")
    expect(page.locator(".agreed h3")).to_have_text("Classic")
    expect(form.get_by_label("Top hand size")).to_have_value("")
