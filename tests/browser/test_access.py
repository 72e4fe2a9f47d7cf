import re
from pathlib import Path

from playwright.sync_api import expect

from elevator.puzzles.pack import numbered
from tests.api.test_company import group_after
from tests.browser.hands import OPEN, card, menu, play, status, tap
from tests.challenges.test_challenges import enter, new_challenge, play_all
from tests.chromium import sit
from tests.server import play_until
from tests.support import dealt
from tests.tournaments.night import PEOPLE, hold, new_group, play_stage

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
HANDS = ["AH 2S", "3H KC", "4S 5D"]


def screens(page, server):
    """Brings up every screen in turn, and gives its name."""
    for address in ("/", "/rules", "/our-rules", "/t/NOPE"):
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        yield address
    (host,) = server.table("Ada", bots=1)
    page.goto(f"/t/{host.code}")
    page.get_by_label("Your name").wait_for()
    yield "joining"
    sit(page, host).wait_for_selector(".agreed", state="attached")
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    yield "lobby"
    seats = server.rigged(
        dealt(["JK 2S", "3H KC", "4S 5D"], turned="9D", dealer=0, joker=True, sips=True, ladder=[2, 1]), 0, 1
    )
    page.goto(f"/t/{seats[0].code}")
    page.get_by_text("Watch the game").wait_for()
    yield "latecomer"
    tap(page, "Watch the game")
    yield "watching"
    sit(page, seats[0]).wait_for_selector(OPEN)
    yield "bidding"
    for seat, move in ((0, 0), (1, "3H"), (2, "4S")):
        seats[seat].move(move)
    page.wait_for_selector('[data-card="2S"][aria-disabled="false"]')
    yield "playing"
    tap(page, "Menu")
    yield "menu"
    page.keyboard.press("Escape")
    for label, ready in (
        ("Rules at this table", "dl"),
        ("Players", "li"),
        ("Invite somebody", "img"),
        ("Settings", "select"),
        ("Move to another device", "img"),
        ("Choose a face", ".portrait"),
        ("Show on a television", "input"),
        ("Shorten or end the game", ".row"),
    ):
        menu(page, label)
        page.wait_for_selector(f"dialog {ready}")
        yield label
        page.keyboard.press("Escape")
    page.set_viewport_size({"width": 1280, "height": 720})
    server.http.post(f"{seats[0].path}/requests", json={"seat": 1})
    page.wait_for_selector(".asking")
    yield "wide, with a request"
    page.goto(f"/t/{seats[0].code}#tv")
    page.wait_for_selector(".television .qr")
    yield "television"
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/")
    sit(page, seats[0])
    play_until(seats, lambda view: view["round"] == 2)
    page.wait_for_selector("[data-outcome]")
    yield "result"
    play_until(seats)
    page.wait_for_selector(".results")
    yield "places"
    tap(page, "Score sheet")
    yield "score sheet"
    page.goto(f"/t/{seats[0].code}/games/1")
    page.wait_for_selector(".ledger", timeout=120_000)
    yield "review"
    page.goto(f"/t/{seats[0].code}/games/1#round=1&step=5")
    page.wait_for_selector(".board")
    yield "replay"
    page.goto(f"/games#{seats[0].code}")
    page.locator("dialog input").fill("Fridays")
    yield "your games"
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-last-night]")
    yield "season"
    tap(page, "Rating")
    yield "rating"
    first, second, _ = server.rigged(dealt(HANDS))
    sit(sit(page, first), second).wait_for_selector(".status.uncover")
    yield "cover"
    sit(page, server.rigged(dealt(["AS", "4S"]), 1, 1, "AS", "4S", bots=(1,))[0]).goto("/games")
    page.wait_for_selector(".bars")
    yield "figures"
    yield from practice_screens(page, server)
    yield from pad_screens(page, server)
    yield from tournament_screens(page, server)


def practice_screens(page, server):
    challenge = new_challenge(server, rules={"ladder": [2], "hook": False})
    play_all(enter(challenge, "Bram"), -1)
    sit(page, play_all(enter(challenge, "Ada"))).wait_for_selector(".attempts .portrait >> nth=1")
    yield "an entry’s end"
    page.get_by_text("Compare, and share").tap()
    page.wait_for_selector(".sheet")
    yield "challenge"
    page.locator(".sheet button").nth(1).tap()
    page.wait_for_selector(".position")
    yield "parting"
    for address, drawn in (("/today", ".week"), ("/progress", ".losses"), ("/puzzles", ".theme")):
        page.goto(address)
        page.wait_for_selector(drawn)
        yield address
    tap(page, "Ducking")
    play(page, numbered("ducking", "easy", 0).right[0])
    page.wait_for_selector(".judged")
    yield "puzzle"


def tournament_screens(page, server):
    group = new_group(server)
    night = hold(group, PEOPLE[:6], size=3)
    play_stage(night, 1)
    page.goto(f"/g/{group.code}#seat={group.token}")
    page.get_by_text("Hold a tournament").tap()
    page.wait_for_selector(".ticks")
    yield "new tournament"
    page.goto(f"/n/{night.code}")
    page.get_by_text("Tap your name").tap()
    page.locator(".names > button").first.tap()
    yield "tournament"
    play_stage(night, 2)
    page.goto(f"/n/{night.code}#tv")
    page.wait_for_selector(".podium")
    yield "its winner, on a television"


def pad_screens(page, server):
    page.goto("/pad")
    page.wait_for_selector(".preset", state="attached")
    yield "new pad"
    page.locator("[type=file]").set_input_files(Path(__file__).parents[2] / "client/public/sample-sheet.csv")
    page.get_by_text("What each column").click()
    yield "upload"
    pad = server.pad("Ada", "Bram", rules={"preset": "rikiki", "sips": True, "joker": True}, notes_trump=True)
    pad.do("score", round=1, bids=[1, 1], took=[1, 0])
    pad.do("adjust", player=0, points=2)
    pad.do("bid", round=2, player=1, bid=1)
    page.goto(f"/p/{pad.code}#seat={pad.token}")
    page.wait_for_selector(".keys")
    yield "pad bids"
    page.click('[data-bid="0"]')
    page.get_by_label("Correct round 1").click()
    yield "pad correction"
    page.keyboard.press("Escape")
    yield "pad tricks"
    menu(page, "Change the seating")
    yield "seating"
    ada, bram = server.table("Ada", "Bram")
    bram.do("say", text="Hello")
    tap(sit(page, ada), "Chat: 1 unread")
    yield "chat"
    group = group_after(server, pad.code)
    page.goto(f"/g/{group.code}#seat={group.token}")
    tap(page, "Start our game")
    page.get_by_text("I am Ada").wait_for()
    yield "starting our game"


def serious_violations(page):
    found = []
    # The two themes differ only in their colours.
    for theme, rules in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_css("color-scheme", theme)
        report = page.evaluate("(options) => axe.run(options)", {"resultTypes": ["violations"], **rules})
        found += [
            (theme, violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in report["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
    return found


def test_axe_finds_nothing_serious_on_any_screen(phone, server):
    page = phone(reduced_motion="reduce")
    page.add_init_script(path=AXE)
    found = {screen: serious_violations(page) for screen in screens(page, server)}
    assert len(found) == 49
    assert {screen: violations for screen, violations in found.items() if violations} == {}


def test_a_whole_game_by_keyboard_alone_is_announced(phone, server):
    ada, *_ = server.rigged(dealt(HANDS, ladder=[2, 1], hook=False), bots=(1, 2))
    page = sit(phone(has_touch=False), ada)
    expect(page.locator('[data-bid="0"]')).to_be_focused()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(card(page, "2S")).to_be_focused()
    for key in ("Tab", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text(
        re.compile(r"Ada: bid 1\..*Ada: ace of hearts\.Bram: 3 of hearts\..*You take the trick")
    )
    while page.wait_for_selector(f"{OPEN}:focus, .results").get_attribute("aria-disabled"):
        page.keyboard.press("Enter")
    assert ada.view["phase"] == "finished"


def test_french_comes_from_the_browser_refusals_included_and_can_be_switched(phone, server):
    page = sit(phone(locale="fr-FR"), server.rigged(dealt(HANDS), 1, 0, 0, "AH")[1])
    expect(card(page, "KC")).to_have_accessible_name("roi de trèfle")
    card(page, "KC").tap(force=True)
    expect(status(page)).to_have_text("Vous devez fournir : jouez cœur.")
    menu(page, "Réglages")
    page.get_by_label("Langue").select_option("en")
    expect(status(page)).to_have_text("Your move: follow hearts.")
    page.goto("/")
    page.get_by_label("Language").select_option("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_four_colours_themes_and_reduced_motion(phone, server):
    page = sit(
        phone(reduced_motion="reduce"), server.rigged(dealt(["2C 2D 2H 2S", "3C 3D 3H 3S", "4C 4D 4H 4S"]))[0]
    )

    def colours():
        return set(
            page.eval_on_selector_all(".hand .card", "all => all.map(each => getComputedStyle(each).color)")
        )

    expect(page.locator(".slot > .card").first).to_have_css("transition-duration", "0s")
    assert len(colours()) == 2
    menu(page, "Settings")
    page.get_by_label("Four-colour suits").check()
    page.get_by_label("Look").select_option("dark")
    page.reload()
    expect(page.locator("[data-card]")).to_have_count(4)
    assert len(colours()) == 4
    expect(page.locator("body")).to_have_css("background-color", "rgb(11, 33, 28)")


def test_in_a_secure_context_it_can_be_installed_and_keeps_the_screen_awake(phone, server):
    ada, *_ = server.rigged(dealt(HANDS))
    page = phone(base_url=server.url)
    page.add_init_script(
        "navigator.wakeLock.request = async (kind) => { document.body.dataset.awake = kind; }"
    )
    expect(sit(page, ada).locator("body")).to_have_attribute("data-awake", "screen")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
