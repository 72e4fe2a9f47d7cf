"""Describes request bodies in `/openapi.json`.

FastAPI cannot do that by itself here: bodies go through `messages`, which the WebSocket shares.
"""

from inspect import getdoc
from typing import Any

from fastapi import FastAPI, Response

from elevator.handlers.call import File
from elevator.handlers.messages import Reader
from elevator.handlers.routing import Route
from elevator.rules.errors import Reason

REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Reason}, 503: {"model": Reason}}
_A_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": {"schema": {}}}}}

_components: dict[str, Any] = {}


def takes(reader: Reader[Any]) -> dict[str, Any]:
    """A route's `openapi_extra`."""
    schema = reader.adapter.json_schema(ref_template="#/components/schemas/{model}")
    _components.update(schema.pop("$defs", {}))
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def described(route: Route) -> dict[str, Any]:
    """FastAPI's options for a shared route, whose parameters it cannot see either."""
    parameters = [
        {
            "name": each.name,
            "in": "path" if f"{{{each.name}}}" in route.path else "query",
            "required": each.default is each.empty,
            "schema": adapter.json_schema(),
        }
        for each, adapter in route.parameters
    ]
    body = _A_FILE if route.takes == "file" else takes(route.takes) if route.takes else {}
    reply = {"response_class": Response} if route.gives is File else {"response_model": route.gives}
    return {
        "name": route.handler.__name__,
        "description": getdoc(route.handler),
        "openapi_extra": {"parameters": parameters, **body},
        **reply,
    }


def document(app: FastAPI) -> dict[str, Any]:
    found = app.openapi()
    found["components"]["schemas"].update(_components)
    return found
