"""The web application, put together."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware

from robotable import __version__
from robotable.rally.board.course import Course
from robotable.server import expiry, polling, replays, socket, tables
from robotable.server.addresses import Link, link
from robotable.server.admission import Admission, AdmissionMiddleware
from robotable.server.errors import ErrorReply, handle_errors
from robotable.server.games.rally import courses as course_routes
from robotable.server.games.rally import editor, lessons
from robotable.server.games.ricochet import puzzles
from robotable.server.games.ricochet.live_puzzles import LivePuzzles
from robotable.server.head import HeadAsGet
from robotable.server.openapi import serve_openapi
from robotable.server.pages import serve_pages
from robotable.server.searches import Searches
from robotable.tables.table_manager import TableManager


def create_app(
    manager: TableManager, courses: Mapping[str, Course], lan_origin: str | None = None, scale: float = 1
) -> FastAPI:
    """`scale` multiplies the rates and the caps."""
    searches = Searches(manager.services.pool, scale)
    live_puzzles = LivePuzzles(manager.services, searches)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with manager.running():
            yield

    app = FastAPI(
        title="Robotable",
        version=__version__,
        lifespan=lifespan,
        responses={"4XX": {"model": ErrorReply}},
        # FastAPI's own pages load scripts from other hosts, and its telemetry would send to one.
        docs_url=None,
        redoc_url=None,
        openapi_url=None,
        telemetry={"auto_configure": False},
    )
    app.add_middleware(GZipMiddleware, compresslevel=6)
    admission = Admission(manager, searches, scale)
    app.add_middleware(AdmissionMiddleware, admission)
    app.add_middleware(HeadAsGet)
    handle_errors(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok", "database": "failing" if manager.failing else "ok"}

    @app.get("/api/link")
    async def server_link(request: Request) -> Link:
        """The address at which other devices open this server."""
        return await searches.aside(link, request, "", lan_origin)

    for router in (
        tables.routes(admission, searches, lan_origin),
        expiry.routes(admission, manager),
        socket.routes(admission),
        polling.routes(admission),
        replays.routes(manager, searches, scale, live_puzzles.allow_rounds),
        course_routes.routes(courses),
        editor.routes(searches),
        lessons.routes(searches),
        puzzles.routes(searches, live_puzzles),
    ):
        app.include_router(router)
    serve_openapi(app, manager.services.games)
    serve_pages(app)
    return app
