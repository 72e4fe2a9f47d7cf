"""Describes request bodies in `/openapi.json`.

FastAPI cannot do that by itself here: bodies go through `messages`, which the WebSocket shares.
"""

from typing import Any

from fastapi import FastAPI

from elevator.api.messages import Reader
from elevator.rules.errors import Reason

REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Reason}, 503: {"model": Reason}}
A_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": {"schema": {}}}}}

_components: dict[str, Any] = {}


def takes(reader: Reader[Any]) -> dict[str, Any]:
    """A route's `openapi_extra`."""
    schema = reader.adapter.json_schema(ref_template="#/components/schemas/{model}")
    _components.update(schema.pop("$defs", {}))
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def document(app: FastAPI) -> dict[str, Any]:
    described = app.openapi()
    described["components"]["schemas"].update(_components)
    return described
