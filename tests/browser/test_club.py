from playwright.sync_api import expect

from tests.browser.hands import menu, tap
from tests.history.test_seasons import played
from tests.server import Seat, Server, play_until
from tests.tournaments.night import PEOPLE, finish, go_to, member_of, new_group, points_in

RULES = {"preset": "classic", "ladder": [1], "hook": False}
FAR_AWAY = PEOPLE[9:]


def at_group(phone, group, **options):
    page = phone(at=group.server, **options)
    page.goto(f"/g/{group.code}#seat={group.token}")
    return page


def look_again(page):
    """As a phone does when it is picked up, which saves waiting for the next refresh."""
    page.evaluate("dispatchEvent(new Event('online'))")


def go_back(page):
    page.get_by_text("Back to the tournament").tap()
    page.wait_for_selector(".tournament")


def table_of(night, stage, name):
    return 1 + [name in table["names"] for table in night.view["stages"][stage - 1]].index(True)


def play_online(night, stage, host):
    """The host is in the browser, and the others who are far away are programs."""
    tap(host, "Go to the table")
    host.wait_for_selector(".lobby")
    others = [go_to(night.spectator, stage, 1, name) for name in FAR_AWAY[1:]]
    expect(host.locator(".seat-list > li")).to_have_count(5)
    host.locator('[data-action="start"]').tap()
    (token,) = host.evaluate("JSON.parse(localStorage['elevator.tables'])")[others[0].code]
    play_until([Seat(night.server, others[0].code, token), *others])
    go_back(host)


def test_a_whole_night(phone, tmp_path):
    with Server(tmp_path) as server:
        group = new_group(server)
        organiser = at_group(phone, group, settings={"rules": RULES})
        organiser.get_by_text("Hold a tournament").tap()
        organiser.get_by_label("More names").fill(", ".join(PEOPLE))
        organiser.keyboard.press("Enter")
        organiser.get_by_text("Who is far away?").tap()
        for name in FAR_AWAY:
            organiser.locator("details").get_by_label(name, exact=True).check()
        tap(organiser, "Draw the tables")
        expect(organiser.locator(".drawn-table")).to_have_count(3)
        night = Seat(server, organiser.url.rpartition("/")[2], group.token, "tournaments")
        ada, jo, television = phone(at=server), phone(at=server), phone(at=server, size=(1280, 720))
        television.goto(f"/n/{night.code}#tv")
        expect(television.locator('[data-showing="seating"] .seated > li')).to_have_count(14)
        for page, name in ((ada, "Ada"), (jo, "Jo")):
            page.goto(f"/n/{night.code}")
            tap(page, name)
        expect(jo.locator(".own-seat h2")).to_have_text("Table 1, online")

        pads = {}
        for stage in (1, 2, 3):
            look_again(ada)
            expect(ada.locator("h1")).to_have_text(f"Stage {stage} of 3")
            expect(ada.locator(".own-seat h2")).to_have_text(f"Table {table_of(night, stage, 'Ada')}")
            tap(ada, "Open the scorepad")
            ada.locator('[data-bid="0"]').wait_for()
            pads[stage] = [go_to(night, stage, table) for table in (2, 3)]
            look_again(jo)
            expect(jo.locator("h1")).to_have_text(f"Stage {stage} of 3")
            play_online(night, stage, jo)
            if stage == 1:
                tap(organiser, "Somebody has arrived")
                organiser.get_by_label("Their name").fill("Olga")
                tap(organiser, "Seat them")
                expect(organiser.get_by_role("dialog")).to_be_hidden()
                expect(organiser.get_by_text("Tables 2 and 3 have not finished.")).to_be_visible()
                assert table_of(night, 2, "Olga")
            if stage == 2:
                server.kill()
                server.start()
                for pad in pads[2]:
                    pad.do("bid", round=1, player=0, bid=0)
                look_again(television)
                expect(television.locator('[data-showing="standings"] .places > li')).to_have_count(15)
            for pad in pads[stage]:
                finish(pad, [*PEOPLE, "Olga"])
            go_back(ada)

        assert points_in(night.view)["Ada"] == 360
        look_again(organiser)
        organiser.wait_for_selector(".podium")
        tap(organiser, "Who sits where")
        organiser.get_by_label("Show").select_option("1")
        organiser.locator(f'[data-table="{table_of(night, 1, "Ada")}"] .row').tap()
        tap(organiser, "Correct the scorepad")
        menu(organiser, "Add a penalty or bonus")
        organiser.get_by_role("dialog").get_by_role("combobox").first.select_option(label="Ada")
        organiser.get_by_label("Points").fill("50")
        organiser.keyboard.press("Enter")
        look_again(ada)
        expect(ada.locator('[data-player="Ada"]')).to_contain_text("0 + 120 + 120")
        winner = night.view["winners"][0]["name"]
        look_again(television)
        expect(television.locator('[data-showing="winner"] h1')).to_contain_text(winner)
        organiser.goto(f"/g/{group.code}")
        expect(organiser.locator("[data-last-night]")).to_contain_text(winner)
        expect(organiser.locator('[data-player="Ada"] .score')).to_have_text("240")


def test_an_organiser_notes_a_game_and_closes_the_season_and_a_member_only_sees_it(phone, server):
    group = new_group(server)
    played(group, "Ada", "Bram")
    organiser = at_group(phone, group)
    organiser.locator("button.row", has_text="Ada wins").tap()
    organiser.get_by_label("A note").fill("played on the <b>ferry")
    tap(organiser, "Save")
    expect(organiser.locator("q")).to_be_visible()
    menu(organiser, "Seasons")
    organiser.get_by_label("A name for it").fill("Winter")
    tap(organiser, "Close the season")
    expect(organiser.locator(".champions")).to_have_text("WinterAda")
    member = at_group(phone, member_of(group))
    expect(member.locator("q")).to_have_text("played on the <b>ferry")
    expect(member.get_by_text("Hold a tournament")).to_have_count(0)
    tap(member, "Menu")
    expect(member.locator("dialog .row")).to_have_text(["Remove from my list"])


def test_an_organiser_stays_one_after_opening_the_members_link_or_replacing_their_own(phone, server):
    group = new_group(server)
    organiser, other = at_group(phone, group), at_group(phone, group)
    tap(organiser, "Share the group")
    members_link = organiser.get_by_label("The members’ link").input_value()
    address = members_link[members_link.index("/g/") :]
    organiser.goto("/")
    organiser.goto(address)
    menu(organiser, "The organisers’ link")
    tap(organiser, "Replace this link")
    tap(organiser, "Replace")
    organiser.get_by_text("The old link no longer works.").wait_for(state="attached")
    organiser.reload()
    expect(organiser.get_by_text("Hold a tournament")).to_be_visible()
    other.reload()
    expect(other.get_by_role("alert")).to_contain_text("This group is private.")
    other.goto("/")
    other.goto(address)
    expect(other.get_by_text("Set a challenge")).to_be_visible()
    expect(other.get_by_text("Hold a tournament")).to_have_count(0)
