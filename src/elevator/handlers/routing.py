"""A handler with its method and path. Its parameters after the first come from the path and the query."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from inspect import Parameter, signature
from typing import Any, Literal, TypeVar, get_origin
from urllib.parse import parse_qs

from pydantic import TypeAdapter, ValidationError

from elevator.handlers.call import Call
from elevator.handlers.messages import Reader, cause_of
from elevator.rules.errors import Malformed

Handler = Callable[..., Awaitable[object]]
"""It returns a `File`, JSON as bytes, or a value to be written as JSON."""
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST"]
    path: str
    """Under `/api`, with each of its parameters in braces."""
    handler: Handler
    gives: Any
    """The type of its reply, for the OpenAPI document."""
    takes: Reader[Any] | Literal["file"] | None

    @cached_property
    def parameters(self) -> list[tuple[Parameter, TypeAdapter[Any]]]:
        _call, *rest = signature(self.handler).parameters.values()
        return [(each, TypeAdapter(each.annotation)) for each in rest]

    async def answer(self, call: Call, in_path: Mapping[str, str], query: str) -> object:
        given = parse_qs(query, keep_blank_values=True) | {name: [text] for name, text in in_path.items()}
        arguments = {
            parameter.name: _read(parameter, adapter, given[parameter.name])
            for parameter, adapter in self.parameters
            if parameter.name in given
        }
        return await self.handler(call, **arguments)


def _read(parameter: Parameter, adapter: TypeAdapter[Any], texts: list[str]) -> object:
    try:
        return adapter.validate_python(texts if get_origin(parameter.annotation) is tuple else texts[-1])
    except ValidationError as error:
        cause = error.errors()[0]
        cause["loc"] = (parameter.name,)
        raise Malformed("malformed", cause_of(cause)) from error


class Routes(list[Route]):
    def get(self, path: str, gives: object) -> Callable[[H], H]:
        return self._adding("GET", path, gives, None)

    def post(
        self, path: str, gives: object, takes: Reader[Any] | Literal["file"] | None = None
    ) -> Callable[[H], H]:
        return self._adding("POST", path, gives, takes)

    def _adding(
        self,
        method: Literal["GET", "POST"],
        path: str,
        gives: object,
        takes: Reader[Any] | Literal["file"] | None,
    ) -> Callable[[H], H]:
        def add(handler: H) -> H:
            self.append(Route(method, path, handler, gives, takes))
            return handler

        return add
