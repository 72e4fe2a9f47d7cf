"""Real Chromium, at a host name that is not localhost, so that pages get no https-only features."""

import json
import os
from shutil import which

HOST = "elevator.test"
PHONE = (360, 640)
# In milliseconds. On a busy machine, the offline app alone takes half of this to start.
PATIENCE = 60_000
# The shell is Chromium without its own windows, which cost more to open than our pages.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def launch(playwright, *flags):
    installed = next(filter(None, map(which, PROGRAMS)), None)
    return playwright.chromium.launch(
        executable_path=installed,
        # Playwright passes --no-sandbox unless told otherwise, and only root needs it.
        chromium_sandbox=not (hasattr(os, "geteuid") and os.geteuid() == 0),
        args=[
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
            "--no-proxy-server",
            *flags,
        ],
    )


def new_page(browser, server, size=PHONE, settings=None, host=HOST, **options):
    """A page in an empty profile of its own, like a separate phone."""
    origin = f"http://{host}:{server.port}"
    stored = [
        {"name": f"elevator.{key}", "value": json.dumps(value)} for key, value in (settings or {}).items()
    ]
    context = browser.new_context(
        **{
            "base_url": origin,
            "viewport": {"width": size[0], "height": size[1]},
            "locale": "en-GB",
            "has_touch": True,
            "storage_state": {"origins": [{"origin": origin, "localStorage": stored}]},
            **options,
        }
    )
    context.set_default_timeout(PATIENCE)
    return context.new_page()


def sit(page, seat):
    page.goto(f"/t/{seat.code}#seat={seat.token}")
    page.wait_for_selector("main")
    return page


def shared_phone(phone, *seats):
    page = phone(settings={"tables": {seats[0].code: [seat.token for seat in seats]}})
    page.goto(f"/t/{seats[0].code}")
    return page
