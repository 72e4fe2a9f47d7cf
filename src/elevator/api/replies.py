"""What the server sends back, apart from views and records."""

from collections.abc import Mapping
from dataclasses import dataclass

import orjson
from starlette.responses import Response


@dataclass(frozen=True)
class SeatToken:
    code: str
    seat: int | None
    """Null while a request for a seat waits for the host."""
    token: str


def json_reply(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(
        orjson.dumps(content), status, {"Cache-Control": "no-store", **(headers or {})}, "application/json"
    )
