"""The server's router for the handlers that the offline app has too."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Request, Response

from elevator.api.call import Caller
from elevator.api.openapi import REFUSALS, described
from elevator.api.replies import file_reply, json_reply
from elevator.handlers.call import File
from elevator.handlers.routes import ROUTES
from elevator.handlers.routing import Route

router = APIRouter(prefix="/api", responses=REFUSALS)


def _endpoint(route: Route) -> Callable[..., Awaitable[Response]]:
    async def endpoint(call: Caller, request: Request) -> Response:
        reply = await route.answer(call, request.path_params, request.url.query)
        return file_reply(reply) if isinstance(reply, File) else json_reply(reply)

    return endpoint


for _route in ROUTES:
    router.add_api_route(_route.path, _endpoint(_route), methods=[_route.method], **described(_route))
