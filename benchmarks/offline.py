"""The offline app: its first download, reopening it, a `strong` move on a slow CPU, and its memory."""

import gzip
import json
import re
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from tests.browser.hands import OPEN
from tests.chromium import launch, new_page
from tests.site import FOLDER, Site, built, in_pyodide, install

RUNS, REST_SECONDS = 7, 30
PLAY_NOW = '[data-action="quick-play"]'
PYODIDE = Path(__file__).parents[1] / "node_modules/pyodide"
BARE_WORKER = (
    'import { loadPyodide } from "./pyodide.mjs"; (await loadPyodide()).runPython("1"); postMessage(1);'
)
BARE_START = (
    'new Promise((done) => { new Worker("worker.js", { type: "module" }).onmessage = () => done(); })'
)
# The page taps for itself, because Playwright would keep every element that it had touched in memory.
KEEP_PLAYING = """(open) => void setInterval(() => {
  const find = (selector) => document.querySelector(selector);
  (find(`${open}[aria-pressed=true]`) ?? find(open) ?? find(".felt"))?.click();
}, 150)"""
STRONG_MOVES = """
import json, time
import elevator

game, bot, times = elevator.Game("classic", players=4, seed=1), elevator.bot("strong"), []
bot(game.view())
while not game.finished:
    view, began = game.view(), time.perf_counter()
    move = bot(view)
    times.append(1000 * (time.perf_counter() - began))
    game.play(move)
result = json.dumps(times)
"""


def phone(browser: Browser, site: Site) -> Page:
    page: Page = new_page(browser, site, host="127.0.0.1", settings={"forcedCards": False})
    return page


def first_download(browser: Browser, site: Site) -> None:
    """The later archives are left off the host, to show that a game starts without them."""
    site.publish(
        {path: each for path, each in built().items() if not re.search("strong|weights|sheets", path)}
    )
    page = phone(browser, site)
    page.goto(site.url)
    page.click(PLAY_NOW)
    page.wait_for_selector(OPEN)
    paths = {
        unquote(path).removeprefix(FOLDER) or "index.html" for path, status in site.served if status == 200
    }
    sizes = {path: len(gzip.compress(content)) / 1e6 for path, content in built().items()}
    print(f"first download: {sum(sizes[path] for path in paths):.2f} MB, of {sum(sizes.values()):.2f} in all")
    page.context.close()
    site.publish(built())


def timed(context: BrowserContext, work: Callable[[Page], object]) -> float:
    page, began = context.new_page(), time.perf_counter()
    work(page)
    took = time.perf_counter() - began
    page.close()
    return took


def reopening(browser: Browser, site: Site) -> None:
    bare = shutil.copytree(PYODIDE, site.folder / "bare")
    (bare / "worker.js").write_text(BARE_WORKER)
    first = install(phone(browser, site), site)
    context = first.context
    first.close()

    def start_bare(page: Page) -> None:
        page.goto("/bare/")
        page.evaluate(BARE_START)

    def until_a_bid(button: str) -> Callable[[Page], None]:
        def reopen(page: Page) -> None:
            page.goto(site.url)
            page.click(button)
            page.wait_for_selector(OPEN)

        return reopen

    times: dict[str, list[float]] = {"bare Pyodide": [], "Play now": [], "Go on with your game": []}
    for _ in range(RUNS):
        times["bare Pyodide"].append(timed(context, start_bare))
        site.stop()
        times["Play now"].append(timed(context, until_a_bid(PLAY_NOW)))
        times["Go on with your game"].append(timed(context, until_a_bid("#unfinished > a")))
        site.start()
    for name, each in times.items():
        print(f"{name}: {median(each):.2f} s, {median(each) / median(times['bare Pyodide']):.2f} times")
    context.close()


def strong_move(browser: Browser, site: Site) -> None:
    """Chromium slows only a page's own thread, so this runs there and not in a worker."""
    page = phone(browser, site)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    times = json.loads(in_pyodide(page, site, STRONG_MOVES))
    p99 = quantiles(times, n=100)[-1]
    print(
        f"a strong move, 4 times slower: median {median(times):.0f} ms, p99 {p99:.0f}, most {max(times):.0f}"
    )
    page.context.close()


def memory(browser: Browser, site: Site) -> None:
    """The first visit needs the most, since the tab also installs the app."""
    page, most = install(phone(browser, site), site), 0.0
    page.click(PLAY_NOW)
    page.evaluate(KEEP_PLAYING, OPEN)
    while not page.locator(".results").count():
        most = max(most, tab_megabytes(browser, "Pss_Anon"))
        page.wait_for_timeout(1000)
    page.wait_for_timeout(1000 * REST_SECONDS)
    own, code = tab_megabytes(browser, "Pss_Anon"), tab_megabytes(browser, "Pss_File")
    print(f"the tab after a game: {own:.0f} MB, and {code:.0f} of Chromium's code. In play, up to {most:.0f}")


def tab_megabytes(browser: Browser, kind: str) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    maps = [
        Path(f"/proc/{each['id']}/smaps_rollup").read_text()
        for each in processes
        if each["type"] == "renderer"
    ]
    return max(int(re.findall(rf"{kind}: +(\d+)", each)[0]) for each in maps) * 1024 / 1e6


def main() -> None:
    with TemporaryDirectory() as folder, Site(Path(folder)) as site, sync_playwright() as playwright:
        browser = launch(playwright)
        for measure in (first_download, reopening, strong_move, memory):
            measure(browser, site)


if __name__ == "__main__":
    main()
