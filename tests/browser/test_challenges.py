import re
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.api.test_company import group_after
from tests.browser.hands import play_to_the_end, tap
from tests.browser.test_coach import COMPILING
from tests.challenges.test_challenges import daily, play_all
from tests.chromium import sit
from tests.server import Seat
from tests.support import dealt


def seat_on(page, server):
    page.wait_for_selector(".game")
    code = page.url.rpartition("/")[2]
    return Seat(server, code, page.evaluate("JSON.parse(localStorage['elevator.tables'])")[code][0])


def compare(page):
    page.get_by_text("Compare, and share your result").tap()
    page.get_by_role("columnheader", name="Expert").wait_for(timeout=COMPILING)


def test_todays_challenge_is_played_once_shared_and_marked_as_done(phone, server):
    group, yesterday = group_after(server, None), date.today() - timedelta(1)
    earlier = play_all(daily(server, "Ada", yesterday))
    settings = {"groups": {group.code: {"token": group.token, "name": "Fridays"}}}
    page = phone(settings=settings | {"name": "Ada", "tables": {earlier.code: [earlier.token]}})
    page.goto("/")
    page.get_by_role("link", name="Today’s challenge", exact=True).tap()
    page.get_by_role("button", name="Play", exact=True).tap()
    ada = seat_on(page, server)
    page.go_back()
    tap(page, "Go on with your game")
    assert seat_on(page, server).code == ada.code
    points = play_all(ada).view["game"]["totals"][0]
    compare(page)
    expect(page.get_by_role("heading", name="2 days in a row")).to_be_visible()
    expect(page.get_by_label("Your result")).to_have_value(
        re.compile(rf"^Elevator · .*\n(🟩|⬛){{5}}\n{points} pts \(the expert: \d+\)\nhttp://.*/today$")
    )
    page.locator(".week > a").first.tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("The challenge of")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("link", name="Today’s challenge Done")).to_be_visible()

    friend = phone(settings=settings)
    friend.goto("/today")
    expect(friend.locator(".places > li")).to_have_text([f"1Ada{points}"])
    expect(friend.get_by_label("Your name")).to_be_visible()


def test_a_friend_plays_my_cards_and_sees_where_we_parted(phone, server):
    ada, _ = server.rigged(dealt(["AS KS", "4S 5S"], hook=False), 2, 0, "AS", "4S", "KS", "5S", bots=(1,))
    page, friend = sit(phone(), ada), phone()
    tap(page, "Play my cards")
    friend.goto(page.get_by_label("The link to this challenge").input_value())
    friend.get_by_label("Your name").fill("ada")
    tap(friend, "Play")
    expect(friend.get_by_role("status")).to_contain_text("ada has already entered")
    expect(friend.locator(".sheet")).to_have_count(0)
    friend.get_by_label("Your name").fill("<i>Bram</i>")
    tap(friend, "Play")
    play_to_the_end(friend)
    compare(friend)
    expect(friend.locator(".places > li")).to_have_text(["1Ada12", "2<i>Bram</i>0"])
    tap(friend, "+12")
    dialog = friend.get_by_role("dialog")
    expect(dialog.get_by_role("img", name="ace of spades and king of spades")).to_be_visible()
    expect(dialog.locator(".parted .bid-lamp")).to_have_text(["0", "2"])
    friend.go_back()
    expect(dialog).to_be_hidden()


def test_a_group_sets_one_challenge_for_a_double_tap_and_lists_it(phone, server):
    group, page = group_after(server, None), phone()
    page.goto(f"/g/{group.code}#seat={group.token}")
    page.get_by_text("Set a challenge").tap()
    page.get_by_label("Seats at the table").select_option("3")
    page.get_by_role("button", name="Deal the cards").evaluate("(button) => [button.click(), button.click()]")
    expect(page.locator(".deals")).to_contain_text("5 deals · 3 players")
    (listed,) = group.view["challenges"]
    assert page.url.endswith(f"/c/{listed['code']}")
