import mimetypes
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from elevator.api import coach, downloads, history, openapi, rules, scorepads, tables
from elevator.api.limits import Limits
from elevator.api.network import Listening
from elevator.api.replies import json_reply
from elevator.api.services import Services
from elevator.rules.errors import Reason
from elevator.server import pages, sockets
from elevator.server.guards import Guards
from elevator.server.refusals import answer_refusals


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        # Always revalidated, so that a browser never mixes the modules of two releases.
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


def create_app(running: AbstractAsyncContextManager[Services], listening: Listening) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running as services:
            app.state.services = services
            yield

    # FastAPI's own documentation pages load their scripts from other hosts, so they are off.
    app = FastAPI(title="Elevator", version=version("elevator-cards"), lifespan=lifespan, openapi_url=None)
    app.state.listening = listening
    app.state.limits = Limits()

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", responses={503: {"model": Reason}})
    async def health() -> Response:
        await app.state.services.node.check()
        return json_reply({"status": "ok"})

    @app.get("/openapi.json", include_in_schema=False)
    async def described() -> Response:
        return json_reply(openapi.document(app))

    for routes in (tables, rules, coach, scorepads, history, downloads, sockets, pages):
        app.include_router(routes.router)
    # Windows may map .js to text/plain, which browsers refuse for modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", _Static(packages=[("elevator.server", "static")]))
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    answer_refusals(app)
    return Guards(app, listening.public_url)
