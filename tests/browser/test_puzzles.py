import re

from playwright.sync_api import expect

from elevator.puzzles.pack import numbered
from tests.browser.hands import play, status, tap
from tests.browser.test_coach import COMPILING
from tests.chromium import sit
from tests.puzzles.test_puzzles import blundered


def test_right_answers_lead_to_harder_puzzles_and_a_wrong_one_is_explained_and_played_on(anywhere):
    page = anywhere("/puzzles", reduced_motion="reduce")
    tap(page, "Ducking")
    for number in range(3):
        expect(page.locator(".chance")).to_have_count(0)
        play(page, numbered("ducking", "easy", number).right[-1])
        expect(status(page)).to_contain_text("✓ Right")
        tap(page, "Next")
    harder = numbered("ducking", "medium", 0)
    expect(page.locator(".chance")).to_have_count(0)
    play(page, next(move for move, _ in harder.chances if move not in harder.right))
    expect(status(page)).to_contain_text(re.compile("✗ Not quite. Better: .* of the time"))
    expect(page.locator(".slot.advised")).to_have_attribute("data-card", harder.right[0])
    page.go_back()
    expect(page.get_by_role("button", name="Ducking")).to_contain_text("Medium · 4 puzzles")

    tap(page, "The bid")
    page.locator(f'[data-bid="{numbered("bid", "easy", 0).right[0]}"]').tap()
    tap(page, "Play on")
    expect(page.get_by_role("heading", name="Round 1 of 1")).to_be_visible()
    page.wait_for_selector('[data-card][aria-disabled="false"]')


def test_a_mistake_shows_in_your_progress_and_comes_back_the_next_day(phone, server):
    page = sit(phone(settings={"name": "Zoë"}), blundered(server))
    page.goto("/games")
    page.get_by_text("Your progress").tap()
    expect(page.locator(".losses").last.locator("li").last).to_contain_text("You1 round", timeout=COMPILING)
    page.get_by_role("link", name="Puzzles").tap()
    due = page.get_by_role("button", name="Your own mistakes")
    due.tap()
    play(page, "KC")
    expect(status(page)).to_contain_text("The same mistake as in the game.", timeout=COMPILING)
    (tried,) = page.evaluate("Object.values(JSON.parse(localStorage['elevator.mistakes']))")
    assert [is_right for _, is_right in tried] == [False]
    page.get_by_role("button", name="Puzzles").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Puzzles")
    page.clock.set_fixed_time(page.evaluate("Date.now() / 1000 + 86400"))
    page.reload()
    due.tap()
    play(page, "3C")
    expect(status(page)).to_contain_text("✓ Right.")
