"""The offline app's router for the shared handlers. A server's is too slow to import in a browser."""

import re

from elevator.handlers.call import Call
from elevator.handlers.routes import ROUTES
from elevator.offline.bots import needs_a_server

_PATTERNS = [
    (re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path.replace(".", r"\."))), route)
    for route in ROUTES
]


async def answer(call: Call, method: str, address: str) -> object:
    """`address` is what follows `/api/` on a server."""
    path, _, query = address.partition("?")
    for pattern, route in _PATTERNS:
        if route.method == method and (found := pattern.fullmatch(f"/{path}")):
            return await route.answer(call, found.groupdict(), query)
    raise needs_a_server()
