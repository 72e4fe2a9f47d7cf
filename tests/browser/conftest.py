import pytest
from playwright.sync_api import expect, sync_playwright

from tests.chromium import launch, new_page

expect.set_options(timeout=20_000)


# Not session-wide: Playwright keeps an event loop running, which other tests need for themselves.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def phone(browser, server):
    """Makes pages, each in a profile of its own. A script error on any of them fails the test."""
    pages, errors = [], []

    def make(at=server, **options):
        pages.append(new_page(browser, at, **options))
        pages[-1].on("pageerror", lambda error: errors.append(error.stack))
        pages[-1].on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
        return pages[-1]

    yield make
    for page in pages:
        page.context.close()
    assert errors == []
