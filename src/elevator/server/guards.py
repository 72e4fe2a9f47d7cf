"""Keeps other sites' pages from acting here, and anything but our own files from running in ours."""

import asyncio
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from elevator.api.replies import json_reply
from elevator.api.requests import translator
from elevator.rules.errors import Refusal
from elevator.rules.text import Text
from elevator.tables.view import Reason

# QR codes are data: images.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Guards:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answered = False

        async def refuse(status: int, code: str, text: Text) -> None:
            reason = Reason.of(Refusal(code, text), translator(HTTPConnection(scope)))
            await json_reply(reason, status, {"Retry-After": "2"} if status == 503 else {})(
                scope, receive, send
            )

        async def with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                headers = MutableHeaders(scope=message)
                headers["X-Content-Type-Options"] = "nosniff"
                headers["Referrer-Policy"] = "same-origin"
                # On a PDF, the policy would stop the browser's own viewer.
                if headers.get("content-type", "").startswith("text/html"):
                    headers["Content-Security-Policy"] = _POLICY
            await send(message)

        if (
            scope["type"] == "lifespan"
            or scope.get("method") in ("GET", "HEAD")
            or _is_ours(scope, self._public_url)
        ):
            try:
                await self._app(scope, receive, with_headers if scope["type"] == "http" else send)
            except asyncio.CancelledError:  # By a server that is stopping, and can wait no longer.
                if scope["type"] == "http" and not answered:
                    await refuse(503, "unavailable", Text("The server is stopping. Try again in a moment."))
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await refuse(403, "wrong_origin", Text("This request came from another site’s page."))


def _is_ours(scope: Scope, public_url: str | None) -> bool:
    """Programs send no Origin. A page cannot forge any of these headers, so a proxy's are safe to heed."""
    headers = Headers(scope=scope)
    if headers.get("origin") in (None, public_url) or headers.get("sec-fetch-site") == "same-origin":
        return True
    try:
        origin = urlsplit(headers["origin"]).netloc.lower()
    except ValueError:
        return False
    return origin in (headers[name].lower() for name in ("host", "x-forwarded-host") if headers.get(name))
