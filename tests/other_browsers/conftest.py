import pytest

from tests.other_browsers.drivers import ENGINES, driver_for
from tests.other_browsers.hands import Page


@pytest.fixture(params=ENGINES)
def page(request, tmp_path):
    with driver_for(request.param, tmp_path) as driver:
        yield Page(driver)
