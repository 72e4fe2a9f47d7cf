"""Turns every refusal into a reply: JSON for programs, a page for people."""

from math import ceil

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from elevator import metrics
from elevator.api.replies import json_reply
from elevator.api.requests import translator
from elevator.eventlog.errors import Forbidden, NotFound, TooMany, Unauthorized, Unavailable
from elevator.handlers.messages import TooLarge, TooSlow, cause_of
from elevator.rules.errors import Malformed, Reason, Refusal
from elevator.rules.text import Text
from elevator.server.pages import page
from elevator.sheets.errors import SheetTooLarge

_STATUSES = {
    TooSlow: 408,
    TooLarge: 413,
    SheetTooLarge: 413,
    Malformed: 400,
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    TooMany: 429,
    Unavailable: 503,
    Refusal: 409,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "2"}}


def answer_refusals(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        status = next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
        return _reply(request, refusal, status)

    @app.exception_handler(RequestValidationError)
    async def bad_query(request: Request, error: RequestValidationError) -> Response:
        return _reply(request, Malformed("malformed", cause_of(error.errors()[0])), 400)

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        if error.status_code == 405:
            text = Text("This address does not take {method} requests.", method=request.method)
            reply = _reply(request, Refusal("wrong_method", text), 405)
            reply.headers.update(error.headers or {})
            return reply
        return _reply(request, Refusal("not_found", Text("There is nothing at this address.")), 404)


def _reply(request: Request, refusal: Refusal, status: int) -> Response:
    metrics.REFUSALS.labels(refusal.code).inc()
    reason = Reason.of(refusal, translator(request))
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        reply: Response = page(request, "refused.html", status, reason=reason)
    else:
        reply = json_reply(reason, status)
    reply.headers.update(_HEADERS.get(status, {}))
    if isinstance(refusal, TooMany):
        reply.headers["Retry-After"] = str(ceil(refusal.retry_after))
    return reply
