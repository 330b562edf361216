"""The routes of replays."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from robotable import registry
from robotable.core.errors import diagnosis
from robotable.core.game import Cancelled
from robotable.core.lanes import REPLAY_CHECKS
from robotable.core.reading import one_json_value
from robotable.server import podiums
from robotable.server.limits import MAX_REPLAY, MAX_REPLAY_BRACKETS, SMALL_REPLAY, UPLOADS, UPLOADS_EACH
from robotable.server.rate_limits import CLIENT, Places, Turns
from robotable.server.requests import declared_size, documented, read_bytes
from robotable.server.searches import Searches
from robotable.store.results import find_result
from robotable.store.store import Logged, StoredGame
from robotable.tables.replays import Replay, checked_replay, encoded_replay, finished_game
from robotable.tables.table_manager import TableManager


def _check(upload: bytes, cancelled: Cancelled | None = None) -> bytes:
    if upload.count(b"{") + upload.count(b"[") > MAX_REPLAY_BRACKETS:
        raise diagnosis(
            "replay_too_large",
            "the replay has more than {most} objects and lists",
            most=f"{MAX_REPLAY_BRACKETS:,}",
        )
    return to_json(checked_replay(registry.games({}), one_json_value(upload)))


def routes(
    manager: TableManager,
    searches: Searches,
    scale: float,
    on_download: Callable[[StoredGame, list[Logged]], Awaitable[None]],
) -> APIRouter:
    busy = "too_many_uploads", "The server is busy with other replays. Try again shortly."
    uploads, uploads_each = Places(UPLOADS * scale, *busy), Places(UPLOADS_EACH * scale, *busy)
    downloads = Turns(1)  # A whole game is read into memory, by the thread that commits every action.

    router = APIRouter(prefix="/api/replays")
    router.include_router(podiums.routes(manager.services.store, searches, downloads))

    @router.get("/{game_id}", response_model=Replay)
    async def download_replay(game_id: str) -> Response:
        """A finished game."""
        async with downloads.of(CLIENT.get()):
            game, rows = await finished_game(manager.services.store, game_id)
            result = await manager.services.store.database.run(partial(find_result, game_id))
            replay = await searches.in_thread(encoded_replay, game, rows, result)
            await on_download(game, rows)
        return Response(replay, media_type="application/json")

    @router.post("/check", response_model=Replay, openapi_extra=documented(Replay))
    async def check_replay(request: Request) -> Response:
        """A replay from elsewhere, checked and fit to draw. It is not kept."""
        if (size := declared_size(request)) is not None and size <= SMALL_REPLAY:
            replay = await searches.in_thread(_check, await read_bytes(request, MAX_REPLAY))
        else:  # Parsing holds the interpreter's lock, so in a thread it would still stall every table.
            with uploads_each.hold(CLIENT.get()), uploads.hold():
                upload = await read_bytes(request, MAX_REPLAY)
                replay = await manager.services.pool.run(REPLAY_CHECKS, _check, upload)
        return Response(replay, media_type="application/json")

    return router
