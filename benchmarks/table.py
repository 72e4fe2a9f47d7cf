"""How the table feels on a phone's touch screen, in Chromium, at the server's default pace."""

import argparse
import json
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import CDPSession, Locator, Page, sync_playwright

from elevator.tables.pace import DEFAULT_PACE
from tests.chromium import launch, new_page, sit
from tests.server import Server

SLOWDOWN, LATENCY_MS, FRAME_MS, PRESS_SECONDS = 4, 300, 1000 / 60, 0.06
OPEN_BIDS, OPEN_CARDS = '[data-bid][aria-disabled="false"]', '[data-card][aria-disabled="false"]'
ASKED = f"{OPEN_BIDS}, {OPEN_CARDS} ~ {OPEN_CARDS}, .results"

# Chromium's own slow network leaves out WebSockets.
DELAY_THE_SOCKET = """latency => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) { setTimeout(() => send.call(this, message), latency); };
}"""

# An event's duration runs from the finger lifting until the next frame is on the screen.
TIME_THE_TAPS = """() => {
  window.taps = new Map();
  const look = (timeStamp) => {
    const card = document.querySelector(".played.sent") ?? document.querySelector(".slot.raised > .card");
    taps.set(timeStamp, { moving: card?.getAnimations().length > 0, duration: 16 });
  };
  addEventListener("click", ({ target, timeStamp }) => {
    if (target.closest("[data-card]")) requestAnimationFrame(() => look(timeStamp));
  }, { capture: true });
  new PerformanceObserver((events) => {
    for (const { name, startTime, duration } of events.getEntries())
      if (name === "click" && taps.has(startTime)) taps.get(startTime).duration = duration;
  }).observe({ type: "event", durationThreshold: 16 });
}"""

MARK_THE_DEALS = """() => {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    if (this.matches(".slot:last-child > .card")) animation.ready.then(({ startTime, effect }) => {
      performance.mark("deal begins", { startTime });
      performance.mark("deal ends", { startTime: startTime + effect.getComputedTiming().endTime });
    });
    return animation;
  };
}"""


def touch(screen: CDPSession, button: Locator) -> None:
    """Playwright's own tap lifts the finger in the instant that it lands, which no person does."""
    box = button.bounding_box()
    assert box
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    time.sleep(PRESS_SECONDS)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def answer_at_once(page: Page) -> tuple[int, float]:
    """Plays any legal moves, and leaves forced cards to the page. Returns the taps and the seconds waited."""
    screen, rng, taps, waited = page.context.new_cdp_session(page), Random(0), 0, 0.0
    while True:
        began = time.monotonic()
        page.wait_for_function("asked => document.querySelector(asked)", arg=ASKED, timeout=120_000)
        waited += time.monotonic() - began
        if page.locator(".results").count():
            return taps, waited
        bids, cards = (page.locator(offered).all() for offered in (OPEN_BIDS, OPEN_CARDS))
        for button in (touches := [rng.choice(bids)] if bids else [rng.choice(cards)] * 2):
            touch(screen, button)
        taps += len(touches)


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def game(page: Page, _server: Server) -> None:
    page.goto("/")
    page.locator('[data-action="quick-play"]').tap()
    taps, waited = answer_at_once(page)
    print(f"Play now took {1 + taps} taps, and {waited:.0f} seconds of waiting.")


def taps(page: Page, server: Server) -> None:
    sit(page, server.table("Guest", rules={"ladder": [10] * 3}, bots=3, start=True)[0])
    slow_down(page)
    page.evaluate(DELAY_THE_SOCKET, LATENCY_MS)
    page.evaluate(TIME_THE_TAPS)
    answer_at_once(page)
    timed = page.evaluate("[...taps.values()]")
    delays = [tap["duration"] for tap in timed]
    print(
        f"After {sum(tap['moving'] for tap in timed)} of {len(timed)} taps, the card moved in the next frame."
    )
    print(f"That took {median(delays):.0f} ms (median), {quantiles(delays, n=10)[-1]:.0f} ms (p90).")


def frames(page: Page, server: Server) -> None:
    seat, *_ = server.table("Guest", rules={"ladder": [5] * 5}, bots=9, start=True)
    sit(page, seat).evaluate(MARK_THE_DEALS)
    slow_down(page)
    browser = page.context.browser
    assert browser
    browser.start_tracing(
        page=page, categories=["blink.user_timing", "disabled-by-default-devtools.timeline.frame"]
    )
    answer_at_once(page)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    begins, ends = (
        sorted(event["ts"] for event in events if event["name"] == name)
        for name in ("deal begins", "deal ends")
    )
    due = dropped = 0
    for begin, end in zip(begins, ends, strict=True):
        # Chromium numbers the screen's refreshes, so one that got no frame leaves a gap.
        during = (event for event in events if begin < event["ts"] < end)
        drawn = {event["args"]["frameSeqId"] for event in during if event["name"] == "DrawFrame"}
        refreshes = max(max(drawn) - min(drawn) + 1, int((end - begin) / 1000 / FRAME_MS))
        due, dropped = due + refreshes, dropped + refreshes - len(drawn)
    print(f"{len(begins)} deals dropped {dropped} of {due} frames ({dropped / due:.1%}).")


MEASURES = {"game": game, "taps": taps, "frames": frames}


def main(measure: str) -> None:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), pace=DEFAULT_PACE) as server,
        sync_playwright() as playwright,
    ):
        MEASURES[measure](new_page(launch(playwright), server), server)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    main(**vars(parser.parse_args()))
