"""A first game's download, gzipped, from the home page through the lobby to the results."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from elevator.wording.languages import LANGUAGES
from tests.browser.download import SHORT_GAME, first_game_download
from tests.chromium import launch, new_page
from tests.server import Server


def main() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for locale in LANGUAGES:
            page = new_page(browser, server, settings=SHORT_GAME, locale=locale)
            sizes = first_game_download(page, server, locale)
            print(f"{locale}: {sum(sizes.values()) / 1000:.1f} KB in {len(sizes)} files")
            for path, size in sizes.items():
                print(f"{size:8} {path}")


if __name__ == "__main__":
    main()
