import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from elevator.web import api, coach_api, downloads, history_api, live, openapi, pad_api, pages
from elevator.web.guards import Guards
from elevator.web.network import Listening
from elevator.web.refusals import answer_refusals
from elevator.web.replies import json_reply
from elevator.web.services import Services


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        # Always revalidated, so that a browser never mixes the modules of two releases.
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


def create_app(services: Services, listening: Listening) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        services.hall.open()
        yield
        services.reviewer.close()
        await services.hall.close()

    # FastAPI's own documentation pages load their scripts from other hosts, so they are off.
    app = FastAPI(title="Elevator", version=version("elevator-cards"), lifespan=lifespan, openapi_url=None)
    app.state.services = services
    app.state.listening = listening

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz")
    async def health() -> Response:
        return json_reply({"status": "ok"})

    @app.get("/openapi.json", include_in_schema=False)
    async def described() -> Response:
        return json_reply(openapi.document(app))

    for routes in (api, coach_api, pad_api, history_api, live, downloads, pages):
        app.include_router(routes.router)
    # Windows may map .js to text/plain, which browsers refuse for modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", _Static(packages=[("elevator.web", "static")]))
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    app.add_middleware(Guards)
    answer_refusals(app)
    return app
