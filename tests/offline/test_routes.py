import re

from elevator.api import coach, history, rules, scorepads, tables
from elevator.offline import routes


def test_each_route_of_the_offline_app_is_one_of_the_servers():
    served = [
        re.sub(r"{\w+}", "x", route.path.removeprefix("/api/"))
        for module in (coach, history, rules, scorepads, tables)
        for route in module.router.routes
    ]
    assert len(routes.ROUTES) > 15
    assert [
        pattern for pattern in routes.ROUTES if not any(re.fullmatch(pattern, path) for path in served)
    ] == []
