"""What a person's fingers and eyes do on the page."""

OPEN = ':is([data-bid], [data-card])[aria-disabled="false"]'


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


def status(page):
    return page.locator(".status")


def tap(page, label):
    page.get_by_role("button", name=label).first.tap()


def menu(page, label):
    tap(page, "Menu")
    page.get_by_role("dialog").get_by_text(label).tap()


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
    while not all(page.locator(".results").count() for page in pages):
        if not any(move(page) for page in pages):
            pages[0].wait_for_timeout(20)


def boxes(page, selector):
    return page.eval_on_selector_all(
        selector, "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
