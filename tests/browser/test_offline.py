"""The offline app, from a static host that is then switched off."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from elevator.server import site as site_module
from tests.browser.hands import OPEN, follow_from_home, menu, move, play_to_the_end, tap
from tests.browser.test_scorepad import bid, button, expect_totals, score
from tests.outage import bad_gateway, silence
from tests.server import Server, eventually, play_until
from tests.site import built, in_pyodide, install, short_game

QUICK_PLAY = '[data-action="quick-play"]'
STORED = Path(__file__).with_name("offline-store-1.json")


@pytest.fixture
def app(phone, site):
    return lambda **options: phone(at=site, host="127.0.0.1", **options)


def start_game(page):
    page.locator(QUICK_PLAY).tap()
    page.wait_for_selector(OPEN)


def hand(page):
    return page.locator("[data-card]").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


def delete_the_caches(page):
    """Any other app on the same origin can do this. The browser's own cache would hide the loss."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")


def saved(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label, exact=True).or_(page.get_by_role("link", name=label)).tap()
    return download.value.path()


def test_a_whole_game_with_a_reload_is_replayed_here_and_reviewed_on_a_server(app, site, phone):
    page, asked = app(settings=short_game(2, 1)), []
    page.context.on("request", lambda request: asked.append(request.url))
    install(page, site)
    site.stop()
    page.reload()
    start_game(page)
    cards = hand(page)
    move(page)
    page.wait_for_selector('[data-card][aria-disabled="false"]')
    page.reload()
    expect(page.locator('[data-tally="0"]')).to_have_text(re.compile(r"0/\d"))
    assert hand(page) == cards
    expect(button(page, "Hint")).to_have_count(0)
    play_to_the_end(page)
    totals = page.locator(".score").all_inner_texts()
    page.get_by_text("Print or export").tap()
    record = saved(page, "Save the whole game")
    assert json.loads(record.read_bytes())["bots"] == [None, "strong", "strong"]
    page.get_by_role("link", name="Replay").tap()
    expect(page.locator(".board .player")).to_have_count(3)
    page.go_back()
    expect(page.locator("[data-result]")).to_be_visible()
    page.get_by_role("link", name="Elevator").tap()
    follow_from_home(page, "Your games")
    expect(page.locator(".headlines dd").first).to_have_text("1")
    assert saved(page, "Export them all").read_bytes().startswith(b"PK")
    assert [url for url in asked if not url.startswith((site.url, "blob:"))] == []

    online = phone()
    online.goto("/games")
    online.get_by_label("Open a saved game").set_input_files(record)
    expect(online.locator(".score")).to_have_text(totals)
    expect(online.get_by_role("link", name="Add to a group")).to_be_visible()
    expect(online.get_by_role("link", name="Review and replay")).to_be_visible()


def test_an_unfinished_game_is_opened_once_and_played_on_by_all_who_shared_the_device(app, site, server):
    seats = server.table("Ada", "Bram", rules={"ladder": [1, 1], "hook": False}, start=True)
    play_until(seats, lambda view: view["round"] == 2)
    file = {"name": "game.json", "mimeType": "", "buffer": seats[0].get("/games/1/record.json").content}
    page = app()
    page.goto(site.url)
    for _ in range(2):
        follow_from_home(page, "Your games")
        page.get_by_label("Open a saved game").set_input_files(file)
        expect(page.get_by_text("Pass the device to")).to_be_visible()
        menu(page, "Leave")
    follow_from_home(page, "Your games")
    expect(page.locator("button.row", has_text="Unfinished")).to_have_count(1)
    with ZipFile(saved(page, "Export them all")) as exported:
        (record,) = (
            json.loads(exported.read(name)) for name in exported.namelist() if name.endswith(".json")
        )
    assert (record["finished"], len(record["rounds"])) == (False, 2)
    page.go_back()
    page.get_by_role("link", name="Go on with your game").tap()
    for _ in range(4):
        tap(page, "I am ")
        page.wait_for_selector(OPEN)
        move(page)
    expect(page.locator("[data-result] li")).to_have_count(2)


def test_a_pad_is_kept_exported_and_read_again_after_the_app_has_mended_its_copy(app, site):
    page = install(app(), site)
    site.stop()
    delete_the_caches(page)
    follow_from_home(page, "Your games")
    page.go_back()
    expect(page.locator("#readiness")).to_contain_text("it still needs the network")
    site.start()
    button(page, "Try again").tap()
    expect(page.locator("[data-offline-ready]")).to_be_visible()
    site.stop()
    page.click('[data-action="scorepad"]')
    assert saved(page, "Download a sample").read_bytes() == built()["static/sample-sheet.csv"]
    for number, name in enumerate(["Ada", "Zoë"], 1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
    page.get_by_label("First dealer").select_option(label="Zoë")
    page.click('[data-action="start"]')
    bid(page, 1, 1)
    score(page, "Zoë took one fewer")
    expect_totals(page, 11, 0)
    page.reload()
    expect_totals(page, 11, 0)
    menu(page, "Print or export")
    expect(page.get_by_text("For a PDF")).to_be_visible()
    files = [saved(page, kind) for kind in ("CSV", "XLSX", "JSON")]
    button(page, "Close").tap()
    menu(page, "Leave")
    page.click('[data-action="scorepad"]')
    for file in files:
        page.locator("[type=file]").set_input_files({"name": "a", "mimeType": "", "buffer": b"%PDF"})
        expect(page.locator(".player-read > b")).to_have_count(0)
        page.locator("[type=file]").set_input_files(file)
        expect(page.locator(".player-read > b")).to_have_text(["11", "0"])


def test_an_update_is_taken_whole_and_between_games(app, site, monkeypatch):
    def look_for_an_update():
        return page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.getRegistration();
          await registration.update();
          const worker = registration.installing ?? registration.waiting;
          while (worker.state === "installing") await new Promise((go) => worker.onstatechange = go);
          return worker.state;
        }""")

    def version():
        return page.evaluate("JSON.parse(document.documentElement.dataset.offline).version")

    page = install(app(settings=short_game(1, level="regular")), site)
    first = version()
    start_game(page)
    package = site_module._package
    monkeypatch.setattr(site_module, "_package", lambda *kinds: package(*kinds, "*.typed"))
    newer = site_module.site_files()
    changed = next(path for path in newer if path.startswith("elevator-"))
    (replaced,) = (path for path in built() if path.startswith("elevator-"))
    site.publish(newer | {changed: b"cut short"})
    assert look_for_an_update() == "redundant"
    site.publish(newer)
    site.served.clear()
    assert look_for_an_update() == "installed"
    assert not [path for path, _ in site.served if "python-" in path]
    site.stop()
    page.reload()
    menu(page, "Leave")
    page.get_by_role("link", name="Go on with your game").tap()
    # A browser can put off a change of version that was asked for on the home page.
    page.evaluate("""async () => {
      const { serviceWorker } = navigator;
      (await serviceWorker.getRegistration()).waiting.postMessage("take over");
      await new Promise((go) => serviceWorker.addEventListener("controllerchange", go));
    }""")
    play_to_the_end(page)
    assert version() == first
    assert page.evaluate("async (path) => (await fetch(path)).ok", replaced)
    with page.expect_event("load"):
        page.get_by_role("link", name="Elevator").tap()
    assert version() != first
    follow_from_home(page, "Your games")
    expect(page.locator(".headlines dd").first).to_have_text("1")
    eventually(lambda: len(page.evaluate("caches.keys()")) == 1)

    site.publish(built())
    site.start()
    assert look_for_an_update() == "installed"
    with page.expect_event("load"):
        page.get_by_role("link", name="Elevator").tap()
    assert version() == first


def test_a_weaker_bot_plays_only_after_the_app_has_said_so(app, site, server):
    site.publish({path: content for path, content in built().items() if "strong" not in path})
    page = app(settings=short_game(3))
    page.goto(site.url)
    expect(page.get_by_text("Play now deals against regular ones")).to_be_visible()
    start_game(page)
    menu(page, "Players")
    expect(page.locator(".seat-list small")).to_have_text(["you · host", "bot · Regular", "bot · Regular"])
    button(page, "Close").tap()
    menu(page, "Leave")

    (ada,) = server.table("Ada", bots=2, start=True)
    record = ada.get("/games/1/record.json").json() | {"bots": [None, "strong", "expert"]}
    follow_from_home(page, "Your games")
    file = {"name": "game.json", "mimeType": "", "buffer": json.dumps(record).encode()}
    page.get_by_label("Open a saved game").set_input_files(file)
    for reason in ("Strong bots have not downloaded yet", "Expert bots need a server"):
        expect(page.locator("#trouble")).to_contain_text(reason)
        tap(page, "Let Regular play")
    page.wait_for_selector(OPEN)
    move(page)
    page.wait_for_selector('[data-card][aria-disabled="false"]')
    menu(page, "Players")
    expect(page.locator(".seat-list small")).to_contain_text(
        ["you", "Regular, in place of Strong", "Regular, in place of Expert"]
    )


def test_full_storage_is_told_and_a_move_that_it_refuses_is_not_shown(app, site):
    page = app(settings=short_game(3, level="regular"))
    device, origin = page.context.new_cdp_session(page), {"origin": f"http://127.0.0.1:{site.port}"}
    device.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.goto(site.url)
    page.locator(QUICK_PLAY).tap()
    expect(page.locator("#problem")).to_contain_text("storage is full")
    device.send("Storage.overrideQuotaForOrigin", origin)
    start_game(page)
    expect(page.locator("#trouble")).to_be_empty()

    # Chromium now remembers for a while that there is room, so the next refusal is staged.
    (worker,) = page.workers
    worker.evaluate("""() => {
      self.add = IDBObjectStore.prototype.add;
      IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    move(page)
    expect(page.locator("#trouble")).to_contain_text("storage is full")
    expect(page.locator('[data-tally="0"]')).to_have_text("0/–")
    worker.evaluate("() => { IDBObjectStore.prototype.add = self.add; }")
    page.wait_for_selector(OPEN)
    move(page)
    expect(page.locator('[data-tally="0"]')).to_have_text(re.compile(r"0/\d"))


def test_two_tabs_show_one_game_and_a_killed_one_loses_nothing(app, site):
    first = app(settings=short_game(3, level="regular"))
    first.goto(site.url)
    second = first.context.new_page()
    second.goto(site.url)
    first.get_by_text("Pass and play").tap()
    first.locator("#name").fill("Ada")
    tap(first, "Open the table")
    second.get_by_role("link", name="In the lobby").tap()
    expect(second.locator(".seat-list li")).to_have_count(1)
    first.get_by_label("Their name").fill("Bram")
    first.keyboard.press("Enter")
    expect(second.locator(".seat-list small")).to_have_text(["on this device · host", "on this device"])
    for page in (first, second):
        page.get_by_role("link", name="Elevator").tap()
    start_game(first)
    second.get_by_role("link", name="Go on with your game").tap()
    second.wait_for_selector(OPEN)
    move(first)
    expect(second.locator('[data-tally="0"]')).to_have_text(re.compile(r"0/\d"))
    first.wait_for_selector('[data-card][aria-disabled="false"]')
    move(first)
    expect(first.locator("[data-card]")).to_have_count(2)
    left = hand(first)
    first.close()
    second.wait_for_selector('[data-card][aria-disabled="false"]')
    assert hand(second) == left


def test_a_browser_that_refuses_storage_is_told_so(app, site):
    script = next(path for path in built() if "offline_worker" in path)
    refusing = b'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };'
    site.publish(built() | {script: refusing + built()[script]})
    page = app()
    page.goto(site.url)
    page.locator(QUICK_PLAY).tap()
    for place in ("#trouble", "#problem"):
        expect(page.locator(place)).to_contain_text("does not let Elevator store games")


def test_a_download_that_fails_can_be_tried_again(app, site):
    site.publish({path: content for path, content in built().items() if "core.zip" not in path})
    page = app()
    page.goto(site.url)
    expect(page.locator("#trouble")).to_contain_text("could not be loaded")
    expect(button(page, "Try again")).to_be_visible()


def test_what_the_first_version_stored_still_opens(app, site):
    page = app(storage_state=json.loads(STORED.read_text().replace("PORT", str(site.port))))
    page.goto(site.url)
    page.get_by_role("link", name="Go on with your game").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Round 1 of 2")
    page.wait_for_selector(OPEN)
    menu(page, "Leave")
    page.get_by_role("link", name="Scorepad · Round 2").tap()
    expect_totals(page, 11, 0)
    menu(page, "Leave")
    follow_from_home(page, "Your games")
    page.locator("button.row", has_text=re.compile("win")).tap()
    page.get_by_role("link", name="Replay").tap()
    expect(page.locator(".board .player")).to_have_count(3)


def test_a_servers_own_copy_stands_in_for_it_and_is_not_sent_to_guests(phone, tmp_path):
    with Server(tmp_path) as server:
        (ada,) = server.table("Ada")
        page, asked = phone(at=server, host="127.0.0.1"), []
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto(f"/t/{ada.code}#seat={ada.token}")
        page.get_by_role("link", name="Elevator").tap()
        expect(page.get_by_role("link", name="In the lobby")).to_be_visible()
        assert not [url for url in asked if "/app/" in url]
        follow_from_home(page, "Take it with you")
        expect(page.locator("[data-offline-ready]")).to_be_visible(timeout=90_000)
        expect(page.get_by_text("The server cannot be reached")).to_be_hidden()
        table = f"/t/{ada.code}"

        def expect_the_app_for(link):
            page.goto(link, wait_until="commit")
            retry = page.get_by_role("link", name="Try the server again")
            expect(retry).to_have_attribute("href", server.url + link)

        page.goto("/games")
        delete_the_caches(page)
        page.reload()
        cached = (
            "caches.keys().then(async ([name]) => name && (await (await caches.open(name)).keys()).length)"
        )
        eventually(lambda: page.evaluate(cached) == len(built()) - 1)
        older, latest, unseen = (f"/p/{server.pad('Ada', 'Bram').code}" for _ in range(3))
        for pad in (older, latest):
            page.goto(pad)
            expect(page.locator(".deal")).to_be_visible()
            eventually(
                lambda: page.evaluate("caches.match(location.href, { ignoreVary: true }).then(Boolean)")
            )
        server.kill()
        for link in (
            older,
            f"{unseen}#seat=pen",
            "/g/ABCDEFGH#seat=key",
            f"{table}/games/1",
            "/rules?preset=plump",
        ):
            expect_the_app_for(link)
        with bad_gateway(server.port):
            expect_the_app_for(unseen)
        with silence(server.port):
            expect_the_app_for(table)
        start_game(page)
        server.start()
        page.get_by_role("link", name="Go to the table").tap()
        expect(page.get_by_role("heading", name="The lobby")).to_be_visible()
        page.goto(f"/app/?/unreachable{table}")
        expect(page.get_by_role("heading", name="The server is back")).to_be_visible()
        page.reload(wait_until="commit")
        expect(page.get_by_role("heading", name="The lobby")).to_be_visible()
        page.goto("/")
        expect(page.get_by_role("link", name="In the lobby")).to_be_visible()
        expect(page.get_by_role("link", name="Go on with your game")).to_have_count(0)


SEEDED_GAME = """
import json
import elevator

game = elevator.Game(elevator.choose_rules("rikiki", ladder=[1, 6, 3], joker=True), players=4, seed=7)
bots = [elevator.bot(level, seed=1) for level in ("beginner", "regular", "strong", "random")]
while not game.finished:
    game.play(bots[game.to_move](game.view()))
result = json.dumps(game.record())
"""


def test_a_seeded_game_gives_the_same_record_as_in_cpython(app, site):
    here = {}
    exec(SEEDED_GAME, here)
    assert len(json.loads(here["result"])["rounds"]) == 3
    assert in_pyodide(app(), site, SEEDED_GAME) == here["result"]
