"""What a person's fingers and eyes do on the page."""

from time import time

OPEN = ':is([data-bid], [data-card])[aria-disabled="false"]'


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


def status(page):
    return page.locator(".status")


def tap(page, label):
    page.get_by_role("button", name=label).first.tap()


def double_tap(page, button, between):
    """Taps the same spot again once a condition holds, stamped early so that a slow machine is no excuse."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    finger = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.touchscreen.tap(*finger)
    page.evaluate(
        f"""async ([clientX, clientY]) => {{
          while (!({between})) await new Promise(requestAnimationFrame);
          const again = new MouseEvent("click", {{ bubbles: true, detail: 2, clientX, clientY }});
          Object.defineProperty(again, "timeStamp", {{ value: 0 }});
          document.elementFromPoint(clientX, clientY).dispatchEvent(again);
        }}""",
        finger,
    )


def menu(page, label):
    tap(page, "Menu")
    page.get_by_role("dialog").get_by_text(label).tap()


def change_rules(page):
    """Opens the choice of rules, in a lobby or on a new scorepad."""
    page.locator(".chooser > summary").tap()
    return page


def more(page):
    """Opens the rest of the home page."""
    page.locator(".more > summary").tap()
    return page


def follow_from_home(page, label):
    more(page).get_by_role("link", name=label).tap()


def play(page, name):
    page.wait_for_selector(f'[data-card="{name}"][aria-disabled="false"]')
    card(page, name).tap()
    card(page, name).tap()


def move(page):
    """Makes the first move on offer, and says whether there was one."""
    offer = page.query_selector(OPEN)
    if offer is None:
        return False
    if name := offer.get_attribute("data-card"):
        play(page, name)
    else:
        offer.tap()
    return True


def play_to_the_end(*pages):
    """The pages are those of the first seats, in order, and bots have the rest."""
    another_pages_move = ", ".join(f'.felt .moving[data-seat="{seat}"]' for seat in range(len(pages)))
    page = pages[0]
    while not page.locator(".results").count():
        found = page.wait_for_selector(f"{OPEN}, .results, {another_pages_move}")
        if seat := found.get_attribute("data-seat"):
            page = pages[int(seat)]
        else:
            move(page)
    for page in pages:
        page.wait_for_selector(".results")


def stop_clock(page):
    """From now on, the page's time passes only with `page.clock.run_for`."""
    now = time()
    # Playwright refuses to pause at a time that has passed, so the date stands still meanwhile.
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now + 1)
    page.clock.set_system_time(now + 1)


def settle(page):
    """Waits for the typeface, and for the felt to follow a change of size.

    The felt takes two frames to follow. That may change its least height, which it then follows in turn.
    """
    page.evaluate("""async () => {
      await document.fonts.ready;
      const drawn = () => document.querySelector(".felt, .chart")?.outerHTML;
      for (let before, same = 0; same < (drawn() ? 4 : 0); same = drawn() === before ? same + 1 : 0) {
        before = drawn();
        await new Promise(requestAnimationFrame);
      }
    }""")


def boxes(page, selector):
    """Where things come to rest. A card in flight is smaller, and somewhere else."""
    return page.eval_on_selector_all(
        selector,
        """(all) => {
          for (const animation of document.getAnimations()) animation.finish();
          return all.map((each) => each.getBoundingClientRect().toJSON());
        }""",
    )


def erase_script_storage(page):
    """As Safari does after a week. The page has long since told the server all that it holds."""
    page.wait_for_function("() => JSON.parse(localStorage['elevator.synced'] ?? 'null')")
    page.evaluate("localStorage.clear()")
