from collections.abc import AsyncIterator, Awaitable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from elevator.api import (
    admissions,
    challenges,
    coach,
    downloads,
    groups,
    openapi,
    people,
    progress,
    shared,
    sharing,
    tables,
    tournaments,
)
from elevator.api.limits import Limits
from elevator.api.replies import json_reply
from elevator.api.services import Services
from elevator.rules.errors import Reason
from elevator.server import pages, site_routes, sockets
from elevator.server.assets import Assets
from elevator.server.guards import Guards
from elevator.server.hosting.control import Hosting
from elevator.server.hosting.problems import Problems
from elevator.server.hosting.routes import router as hosting_router
from elevator.server.refusals import answer_refusals


def create_app(running: AbstractAsyncContextManager[Services], hosting: Hosting) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with app.state.problems.noted():
            async with running as services:
                app.state.services = services
                hosting.open(services.node)
                yield
                await hosting.close()

    # FastAPI's own documentation pages load their scripts from other hosts, so they are off.
    app = FastAPI(title="Elevator", version=version("elevator-cards"), lifespan=lifespan, openapi_url=None)
    app.state.listening = hosting.listening
    app.state.hosting = hosting
    app.state.problems = Problems()
    app.state.limits = Limits()
    app.state.door = hosting.door

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", responses={503: {"model": Reason}})
    async def health() -> Response:
        await app.state.services.node.check()
        return json_reply({"status": "ok"})

    @app.get("/openapi.json", include_in_schema=False)
    async def described() -> Response:
        return json_reply(openapi.document(app))

    # A sheet as a PDF must be found before the shared route for every other kind of sheet.
    of_games = (downloads, shared, tables, coach, challenges, progress, groups, tournaments)
    for routes in (*of_games, people, sharing, admissions, pages, site_routes):
        app.include_router(routes.router)
    app.include_router(hosting_router)
    app.mount("/static", Assets())
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    answer_refusals(app)

    def dispatch(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        # WebSockets need none of FastAPI's layers, which each of their messages would pass through.
        scope["app"] = app
        return (sockets.serve if scope["type"] == "websocket" else app)(scope, receive, send)

    return Guards(dispatch, hosting.listening)
