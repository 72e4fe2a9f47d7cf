"""Draws the README's screenshots from a real game, and the home-screen icons from `icon.svg`."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from elevator.bots.regular import regular
from elevator.rules.facts import Fact
from elevator.rules.game import Game
from elevator.rules.house_rules import read_rules
from tests.chromium import launch, new_page, sit
from tests.server import Server

ROOT = Path(__file__).parents[1]
STATIC = ROOT / "src/elevator/web/static"
NAMES = ("Guest", "Porter", "Chef", "Barman")


def draw_icons(browser: Browser) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((STATIC / "icon.svg").as_uri())
        page.screenshot(path=STATIC / f"icon-{size}.png")


def draw_table(browser: Browser, server: Server, name: str, plays: int, seed: int) -> None:
    """Round 7 of a game among bots, stopped at the first seat's move after so many plays."""
    rng = Random(seed)
    game = Game.start(read_rules("classic"), len(NAMES), 2)
    facts: list[Fact] = []
    while len(game.rounds) < 7 or len(game.round.view(0).plays) < plays or game.round.to_move != (0,):
        if game.needs_deal:
            facts.append(game.deal(rng.sample(game.pack, len(game.pack))))
        else:
            seat = game.round.to_move[0]
            facts.append(game.judge(seat, regular(game.round.view(seat), rng)))
        game = game.after(facts[-1])
    seats = server.stored(game, facts, names=NAMES, bots=(1, 2, 3))
    page = new_page(browser, server, (360, 680), color_scheme="dark", device_scale_factor=2)
    sit(page, seats[0]).screenshot(path=ROOT / f"docs/{name}.jpg", quality=85, animations="disabled")


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        draw_icons(browser)
        draw_table(browser, server, "bidding", plays=0, seed=3)
        draw_table(browser, server, "playing", plays=3, seed=8)


if __name__ == "__main__":
    main()
