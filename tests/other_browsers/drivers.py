"""Real WebKit and Firefox through Selenium, each in an empty profile."""

import os
import re
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import which

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.remote.command import Command

# The drivers are named by path, so Selenium has nothing to fetch. These keep it so.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

ENGINES = ("webkit", "firefox")
# Neither browser's window can be as narrow as a phone.
WINDOW = (500, 850)
_PROVIDED_GECKODRIVER = Path(__file__).parents[2] / ".tools/gecko/bin/geckodriver"
_FIREFOX_PREFERENCES = {
    "intl.accept_languages": "en-GB",
    # With no names looked up and no proxy, whatever the rest of this list misses stays on this computer.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
_NEW_ERRORS = """
  if (!window.scriptErrors) {
    window.scriptErrors = [];
    addEventListener("error", (event) => scriptErrors.push(event.message));
    addEventListener("unhandledrejection", (event) => scriptErrors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => scriptErrors.push(event.violatedDirective));
  }
  return scriptErrors.splice(0);
"""


@contextmanager
def driver_for(engine, folder):
    """Skips the test if the browser is missing, and fails it if a page has had a script error."""
    folder.mkdir(parents=True, exist_ok=True)
    home = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
    errors = []
    try:
        with {"webkit": _webkit, "firefox": _firefox}[engine](folder, os.environ | home, errors) as driver:
            driver.set_window_size(*WINDOW)
            yield driver
    finally:
        # After a wait that timed out, the script error is the likely cause.
        assert errors == []


@contextmanager
def _webkit(folder, env, errors):
    program = which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    if not (program and browser and which("Xvfb")):
        pytest.skip(
            "WebKit is not installed, so it was not tested. "
            "On Debian: sudo apt install webkit2gtk-driver xvfb"
        )
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with _screen() as display:
        env |= {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        # With no graphics card, this halves the time that a test takes.
        env |= {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        service = webdriver.WebKitGTKService(program, log_output=str(folder / "webkit.log"), env=env)
        with _WatchedWebKit(options, service, errors) as driver:
            yield driver


class _WatchedWebKit(webdriver.WebKitGTK):
    """WebKit's driver reports no script errors, so the page is asked. Those of its loading are missed."""

    def __init__(self, options, service, errors):
        self._errors = errors
        super().__init__(options, service)

    def execute(self, command, params=None):
        self._collect_errors()
        reply = super().execute(command, params)
        if command in (Command.GET, Command.REFRESH):
            self._collect_errors()  # The first asking starts the watch.
        return reply

    def _collect_errors(self):
        if self.session_id:
            with suppress(WebDriverException):  # The page may be on its way out.
                reply = super().execute(Command.W3C_EXECUTE_SCRIPT, {"script": _NEW_ERRORS, "args": []})
                self._errors += reply["value"] or []


@contextmanager
def _screen():
    """A virtual screen, since MiniBrowser has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def _firefox(folder, env, errors):
    program = which("geckodriver") or which(_PROVIDED_GECKODRIVER)
    browser = which("firefox-esr") or which("firefox")
    if not (program and browser):
        pytest.skip(
            "Firefox or geckodriver is not installed, so Firefox was not tested. "
            "On Debian: sudo apt install firefox-esr, and put geckodriver on the path"
        )
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("--headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    # Without this, a released Firefox ignores services.settings.server.
    env |= {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    log = folder / "firefox.log"
    service = webdriver.FirefoxService(program, log_output=str(log), env=env)
    try:
        with webdriver.Firefox(options, service) as driver:
            yield driver
    finally:
        # Firefox logs its own scripts' errors too, but those have no web address.
        errors += re.findall(r"JavaScript error: (http.*)", log.read_text(errors="replace"))
