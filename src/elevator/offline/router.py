"""The offline app's router for the shared handlers. A server's is too slow to import in a browser."""

import re

from elevator.handlers.call import Call
from elevator.handlers.routes import ROUTES
from elevator.handlers.routing import Route
from elevator.offline.bots import needs_a_server

_PATTERNS = [
    (re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path.replace(".", r"\."))), route)
    for route in ROUTES
]


def route_for(method: str, path: str) -> tuple[Route, dict[str, str]]:
    """The route, with the parameters that are in its path."""
    for pattern, route in _PATTERNS:
        if route.method == method and (found := pattern.fullmatch(f"/{path}")):
            return route, found.groupdict()
    raise needs_a_server()


async def answer(call: Call, method: str, address: str) -> object:
    """`address` is what follows `/api/` on a server."""
    path, _, query = address.partition("?")
    route, in_path = route_for(method, path)
    return await route.answer(call, in_path, query)
