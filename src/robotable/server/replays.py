"""The routes of replays."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic_core import to_json

from robotable import registry
from robotable.core.errors import BadInput
from robotable.core.game import Cancelled
from robotable.core.reading import one_json_value
from robotable.core.worker_pool import Pool
from robotable.server.limits import MAX_REPLAY, MAX_REPLAY_BRACKETS, SMALL_REPLAY, UPLOADS, UPLOADS_EACH
from robotable.server.rate_limits import CLIENT, Places, Turns
from robotable.server.requests import declared_size, documented, read_bytes
from robotable.server.searches import Searches
from robotable.store.store import Logged, StoredGame
from robotable.tables.replays import Replay, checked_replay, encoded_replay, finished_game
from robotable.tables.table_manager import TableManager


def _check(upload: bytes, cancelled: Cancelled | None = None) -> bytes | BadInput:
    """A refusal is returned, since what a worker raises counts as a fault."""
    if upload.count(b"{") + upload.count(b"[") > MAX_REPLAY_BRACKETS:
        return BadInput(f"the replay has more than {MAX_REPLAY_BRACKETS:,} objects and lists")
    try:
        return to_json(checked_replay(registry.games({}), one_json_value(upload)))
    except BadInput as error:
        return error


def routes(
    manager: TableManager,
    searches: Searches,
    scale: float,
    on_download: Callable[[StoredGame, list[Logged]], Awaitable[None]],
) -> APIRouter:
    # Parsing holds the interpreter's lock, so in a thread a large replay would still stall every table.
    checker = Pool(1, background=True)
    busy = "too_many_uploads", "The server is busy with other replays. Try again shortly."
    uploads, uploads_each = Places(UPLOADS * scale, *busy), Places(UPLOADS_EACH * scale, *busy)
    downloads = Turns(1)  # A whole game is read into memory, by the thread that commits every action.

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with closing(checker):
            yield

    router = APIRouter(prefix="/api/replays", lifespan=lifespan)

    @router.get("/{game_id}", response_model=Replay)
    async def download_replay(game_id: str) -> Response:
        """A finished game."""
        async with downloads.of(CLIENT.get()):
            game, rows = await finished_game(manager.services.store, game_id)
            replay = await searches.aside(encoded_replay, game, rows)
            await on_download(game, rows)
        return Response(replay, media_type="application/json")

    @router.post("/check", response_model=Replay, openapi_extra=documented(Replay))
    async def check_replay(request: Request) -> Response:
        """A replay from elsewhere, checked and fit to draw. It is not kept."""
        if (size := declared_size(request)) is not None and size <= SMALL_REPLAY:
            replay = await searches.aside(_check, await read_bytes(request, MAX_REPLAY))
        else:
            with uploads_each.hold(CLIENT.get()), uploads.hold():
                replay = await checker.run(_check, await read_bytes(request, MAX_REPLAY))
        if isinstance(replay, BadInput):
            raise replay
        return Response(replay, media_type="application/json")

    return router
