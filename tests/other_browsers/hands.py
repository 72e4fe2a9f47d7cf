"""What a person does on a page, with the waiting that Playwright does by itself and Selenium does not."""

import json
import time
from math import dist, inf

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)
# The page drops a second click that is this soon and this near, as half of a double tap.
_DOUBLE_TAP_SECONDS, _DOUBLE_TAP_PIXELS = 0.55, 30
_CENTRE_ONCE_STILL = """
  const [element, done] = arguments;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const centre = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const before = centre();
  requestAnimationFrame(() => requestAnimationFrame(() => done(`${centre()}` === `${before}` && before)));
"""


class Page:
    def __init__(self, driver):
        self.driver = driver
        self._last_spot, self._last_time = (inf, inf), 0

    def open(self, url, **settings):
        self.driver.get(url)
        for key, value in settings.items():
            self.driver.execute_script(
                "localStorage.setItem(...arguments)", f"elevator.{key}", json.dumps(value)
            )
        if settings:
            self.driver.refresh()

    def wait(self, condition, what):
        return WebDriverWait(self.driver, 90, 0.05, _NOT_YET).until(lambda _: condition(), what)

    def find(self, selector):
        return self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
        return self.driver.execute_script(script, selector)

    def expect(self, selector, *texts):
        wanted = [str(text) for text in texts]
        try:
            self.wait(lambda: self.texts(selector) == wanted, selector)
        except TimeoutException:
            assert self.texts(selector) == wanted

    def click(self, selector):
        self.wait(lambda: self._click_if_still(selector), selector)

    def type(self, selector, text):
        self.wait(lambda: self.find(selector).is_displayed(), selector)
        self.find(selector).send_keys(text)

    def _click_if_still(self, selector):
        element = self.driver.find_element(By.CSS_SELECTOR, selector)
        spot = self.driver.execute_async_script(_CENTRE_ONCE_STILL, element)
        too_soon = time.monotonic() - self._last_time < _DOUBLE_TAP_SECONDS
        if not spot or (too_soon and dist(spot, self._last_spot) < _DOUBLE_TAP_PIXELS):
            return False
        element.click()
        self._last_spot, self._last_time = spot, time.monotonic()
        return True
