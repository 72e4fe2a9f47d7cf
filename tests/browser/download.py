"""What a first game makes a browser download. The test and the benchmark share this measure."""

from tests.browser.hands import play_to_the_end
from tests.chromium import HOST

SHORT_GAME = {"rules": {"ladder": [1, 2]}, "forcedCards": False}


def first_game_download(page, server, locale):
    """Gzipped bytes by path, from the home page to the results. The page should have `SHORT_GAME` stored."""
    urls = set()
    page.on("request", lambda request: request.url.startswith("data:") or urls.add(request.url))
    page.goto("/")
    page.locator("details:has(#name) summary").tap()
    page.locator("#name").fill("Ada")
    page.keyboard.press("Enter")
    for _ in range(2):
        page.locator('[data-action="add-bot"]').tap()
    page.locator(".seat-list li").nth(2).wait_for()
    page.locator('[data-action="start"]').tap()
    play_to_the_end(page)

    origin = f"http://{HOST}:{server.port}"
    assert all(url.startswith(origin) for url in urls)
    # A headless browser does not ask for the icon or the manifest.
    paths = {url.removeprefix(origin) for url in urls} | {"/static/icon.svg", "/static/manifest.json"}
    headers = {"Accept-Language": locale}
    return {path: server.http.get(path, headers=headers).num_bytes_downloaded for path in sorted(paths)}
