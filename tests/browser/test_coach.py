import re

from playwright.sync_api import expect

from tests.browser.hands import card, play, play_to_the_end, tap
from tests.browser.test_scorepad import open_pad
from tests.chromium import sit
from tests.support import dealt

HANDS = ["9C 2H 3D", "7C 3H 4D", "KC 3C AS"]
COMPILING = 150_000


def test_a_hint_marks_the_cards_and_the_others_see_that_it_was_taken(phone, server):
    seats = server.rigged(dealt(HANDS, turned="9S"), 1, 0, 1, "9C", "7C")
    page, other = sit(phone(), seats[2]), sit(phone(), seats[1])
    expect(page.get_by_label("Hint", exact=True)).to_have_count(0)
    seats[0].do("set_hints", allowed=True)
    place = card(page, "3C").bounding_box()
    page.get_by_label("Hint", exact=True).click()
    page.locator(".chance").first.wait_for(timeout=COMPILING)
    expect(other.locator(".status")).to_contain_text("Zoë took a hint.")
    expect(page.locator(".slot.advised")).to_have_attribute("data-card", "3C")
    expect(card(page, "KC").locator(".chance > span")).to_have_attribute("data-text", "0")
    expect(card(page, "KC").locator(".chance i")).to_have_attribute("data-text", "%")
    expect(page.locator(".status")).to_contain_text("Your ace of trump is sure to take it")
    assert card(page, "3C").bounding_box() == place


def test_when_every_card_shows_no_chance_both_lines_say_that_the_bid_is_lost(phone, server):
    seats = server.rigged(dealt(["KH 2C 3C", "7H 3H AS", "4C 5H 6C"], turned="9S"), 1, 3, 0, "KH")
    seats[0].do("set_hints", allowed=True)
    page = sit(phone(), seats[1])
    page.get_by_label("Hint", exact=True).click()
    expect(page.locator('.chance > [data-text="0"]')).to_have_count(2, timeout=COMPILING)
    expect(page.locator(".status")).to_contain_text("Your bid is out of reach.")
    expect(page.locator(".goal")).to_have_text("Your bid is out of reach.")


def test_from_the_review_to_the_replay_and_back_to_the_table_for_another_try(phone, server):
    moves = (1, 0, 1, "9C", "7C", "KC", "3C", "2H", "3H", "AS", "3D", "4D")
    seats = server.rigged(dealt(HANDS, turned="9S"), *moves)
    page = sit(phone(size=(320, 568)), seats[2])
    page.get_by_text("Review and replay").click()
    expect(page.locator(".mistake").first).to_contain_text("Better: 3 of clubs", timeout=COMPILING)
    position = page.locator(".position").first
    expect(position.get_by_role("group", name="The trick").locator(".played")).to_have_count(2)
    expect(position.locator(".held")).to_have_accessible_name(re.compile("king of clubs.*3 of clubs"))
    expect(page.get_by_text("Better: 3 of clubs")).to_be_hidden()
    page.get_by_text("Show the answer").first.tap()
    page.get_by_text("See it").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    friend = phone()
    page.get_by_label("Share this game").tap()
    friend.goto(page.get_by_label("The link to this game").input_value())
    expect(friend.locator(".commentary")).to_contain_text("Zoë: king of clubs. Zoë takes the trick.")
    expect(friend.locator("[data-tally]")).to_have_text(["0/0", "1/1", "0/1"])
    expect(friend.get_by_role("img", name="3 of hearts and 4 of diamonds")).to_be_visible()
    friend.keyboard.press("ArrowRight")
    expect(friend.locator(".commentary")).to_contain_text("Zoë: 3 of clubs.")
    friend.get_by_label("Previous move").tap()
    friend.get_by_text("Try it again").tap()
    play(friend, "KC")
    expect(friend.locator(".status")).to_contain_text("The same mistake as in the game. Better: 3 of clubs.")
    friend.reload()
    expect(friend.locator(".status")).to_have_text("Your move: follow clubs.")
    play(friend, "3C")
    expect(friend.locator(".status")).to_contain_text("✓ Right.")
    tap(friend, "Play on")
    expect(friend.get_by_role("heading", name="Round 1 again")).to_be_visible()
    assert seats[2].code not in friend.url
    play_to_the_end(friend)
    expect(friend.locator("[data-result] .attempts > div").first).to_contain_text("Took 3, bid 1.")
    expect(friend.locator(".attempts").get_by_role("img", name="3 of clubs")).to_be_visible()
    friend.get_by_text("Back to the review").tap()
    expect(friend.locator(".mistake").first).to_contain_text("Better: 3 of clubs")


def test_games_are_gathered_into_a_group_that_a_friend_opens_and_deleted_by_their_host(phone, server):
    pad = server.pad("<b>Zoë</b>", "Bram", rules={"ladder": [1]})
    pad.do("score", round=1, bids=[1, 1], took=[1, 0])
    page, friend = open_pad(phone(), pad), phone()
    page.get_by_text("Add to a group").click()
    page.locator("dialog input").fill("Fridays")
    page.keyboard.press("Enter")
    tap(page, "Share the group")
    friend.goto(page.get_by_label("The members’ link").input_value())
    expect(friend.locator(".places > li").first).to_contain_text("<b>Zoë</b>")
    tap(friend, "Rating")
    expect(friend.locator(".places > li").first).to_contain_text("<b>Zoë</b>1 win · 1 game100% of bids made")
    expect(friend.locator(".chart polyline")).to_have_count(1)

    watcher = open_pad(phone(), pad.spectator)
    page.goto("/games")
    page.get_by_text("<b>Zoë</b> wins").click()
    tap(page, "Delete")
    tap(page, "Delete for everybody")
    expect(page.get_by_text("Games that you play or score here will be listed.")).to_be_visible()
    expect(watcher.get_by_role("alert")).to_have_text("This has been deleted.")
    friend.reload()
    expect(friend.locator(".lead")).to_contain_text("appear with the first finished game")
