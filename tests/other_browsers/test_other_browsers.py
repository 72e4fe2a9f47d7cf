from selenium.webdriver.support.select import Select

from tests.server import Seat
from tests.site import Site, short_game

PLAYABLE = '[data-card][aria-disabled="false"]'
RAISED = f'{PLAYABLE}[aria-pressed="true"]'


def spectator(page, server, kind):
    code = page.driver.current_url.rpartition("/")[2]
    return Seat(server, code, kind=kind)


def play(page, ladder):
    for cards in ladder:
        page.click('[data-bid][aria-disabled="false"]')
        for _ in range(cards):
            page.click(PLAYABLE)
            page.click(RAISED)
            page.expect(RAISED)
    page.find("[data-result]")


def test_a_whole_game_against_bots(page, server):
    ladder = [1, 2, 1]
    page.open(server.url, rules={"ladder": ladder}, forcedCards=False)
    page.click("details:has(#name) summary")
    page.type("#name", "Zoë")
    page.click("details:has(#name) button")
    for seats in (2, 3):
        page.click('[data-action="add-bot"]')
        page.find(f".seat-list li:nth-child({seats})")
    page.click('[data-action="start"]')
    play(page, ladder)

    record = spectator(page, server, "tables").get("/record").json()
    assert (record["players"][0], len(record["rounds"])) == ("Zoë", 3)
    page.expect("[data-result] .score", *sorted(record["totals"], reverse=True))


def test_the_offline_app_opens_and_plays_with_its_host_switched_off(page, tmp_path):
    with Site(tmp_path / "host") as site:
        page.open(site.url, forcedCards=False, **short_game(2))
        page.find("[data-offline-ready]")
    page.open(site.url)
    page.click('[data-action="quick-play"]')
    play(page, [2])
    assert len(page.texts("[data-result] .score")) == 3


def test_a_whole_scorepad(page, server):
    page.open(server.url, padGame={"rules": {"ladder": [1, 2]}, "notesTrump": False})
    page.click('[data-action="scorepad"]')
    for number, name in enumerate(("Ada", "Bram", "Zoë"), 1):
        page.type(f'[aria-label="Player {number}"]', name)
    Select(page.find(".names + * select")).select_by_visible_text("Zoë")
    page.click('[data-action="start"]')

    def score_round(**bids):
        for name, bid in bids.items():
            page.find(f'.bidding[data-player="{name}"]')
            page.click(f'[data-bid="{bid}"]')
        page.click('[aria-label="Zoë took one fewer"]')
        page.click('[data-action="score"]')

    score_round(Ada=1, Bram=0, Zoë=1)
    page.expect(".sheet tfoot td", 11, 10, 0)
    score_round(Bram=2, Zoë=1, Ada=0)
    page.expect("[data-result] bdi", "Bram", "Ada", "Zoë")
    page.expect("[data-result] .score", 22, 21, 0)
    spectator(page, server, "pads").wait(lambda view: view["totals"] == [21, 22, 0])
