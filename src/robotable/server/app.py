"""The web application, put together."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware

from robotable import __version__
from robotable.core.encoding import prepare_encoders
from robotable.players.accounts import Accounts
from robotable.server import (
    belongings,
    clubs,
    expiry,
    history,
    limits,
    players,
    polling,
    reactions,
    recoveries,
    replays,
    shared_items,
    standings,
    tables,
)
from robotable.server.addresses import Link, link
from robotable.server.admission import Admission, AdmissionMiddleware
from robotable.server.errors import handle_errors
from robotable.server.games import MANIFESTS
from robotable.server.head import HeadAsGet
from robotable.server.host_password import HostPassword
from robotable.server.membership import Members
from robotable.server.openapi import serve_openapi
from robotable.server.pages import serve_pages
from robotable.server.player_keys import PlayerKeys
from robotable.server.rate_limits import RateLimiter
from robotable.server.searches import Searches
from robotable.server.socket import TableSockets
from robotable.store.store import Logged, StoredGame
from robotable.tables.table_manager import TableManager

_STORING = "too_many_belongings", "Too much has been saved from your network."


def create_app(
    manager: TableManager, lan_origin: str | None = None, scale: float = 1, password: str | None = None
) -> FastAPI:
    """`scale` multiplies the rates and the caps. With a `password`, creating a table or a club needs it."""
    for game in manager.services.games.values():
        prepare_encoders(game.wire_types)
    searches = Searches(manager.services.pool, scale)
    manifests = [manifest for manifest in MANIFESTS if manifest.game in manager.services.games]
    game_routes = {manifest.game: manifest.routes(manager.services, searches) for manifest in manifests}

    async def on_replay(game: StoredGame, rows: list[Logged]) -> None:
        if (routes := game_routes.get(game.name)) and routes.on_replay:
            await routes.on_replay(game, rows)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with manager.running():
            yield

    app = FastAPI(
        title="Robotable",
        version=__version__,
        lifespan=lifespan,
        # `openapi.py` fills in the schema. Given a model, FastAPI would build it again for every route.
        responses={"4XX": {"content": {"application/json": {}}}},
        # FastAPI's own pages load scripts from other hosts, and its telemetry would send to one.
        docs_url=None,
        redoc_url=None,
        openapi_url=None,
        telemetry={"auto_configure": False},
    )
    app.state.host_password = HostPassword(password, scale) if password else None
    app.add_middleware(GZipMiddleware, compresslevel=6)
    admission = Admission(manager, searches, scale)
    app.add_middleware(TableSockets, admission, manager.reactions)
    app.add_middleware(AdmissionMiddleware, admission)
    app.add_middleware(HeadAsGet)
    handle_errors(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok", "database": "failing" if manager.failing else "ok"}

    @app.get("/api/link")
    async def server_link(request: Request) -> Link:
        """The address at which other devices open this server."""
        return await searches.in_thread(link, request, "", lan_origin)

    accounts, database = Accounts(manager), manager.services.store.database
    keys = PlayerKeys(accounts)
    members = app.state.members = Members(keys, database)
    storing = RateLimiter(limits.STORED_KB, scale, time.monotonic, *_STORING)
    for router in (
        tables.routes(admission, keys, members, searches, lan_origin),
        players.routes(accounts, keys, database, searches, lan_origin, scale),
        history.routes(admission, keys, database, searches),
        belongings.routes(keys, database, searches, storing),
        clubs.routes(keys, database, searches, lan_origin, scale),
        standings.routes(admission, keys, members, database, searches, manager.services.games),
        shared_items.routes(database, searches, storing),
        recoveries.routes(accounts, keys, database),
        expiry.routes(admission, manager),
        reactions.routes(admission, manager.reactions, scale),
        polling.routes(admission),
        replays.routes(manager, searches, scale, on_replay),
        *(router for routes in game_routes.values() for router in routes.routers),
        *(router for routes in game_routes.values() for router in routes.private_routers(admission, keys)),
    ):
        app.include_router(router)
    serve_openapi(app, manager.services.games)
    serve_pages(app, [path for manifest in manifests for path in manifest.pages])
    return app
