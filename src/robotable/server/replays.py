"""The routes of replays."""

import asyncio

from fastapi import APIRouter, Request

from robotable.core.reading import one_json_value
from robotable.server.requests import MAX_REPLAY, documented, read_bytes
from robotable.tables.hall import Hall
from robotable.tables.replays import Replay, checked_replay, stored_replay


def routes(hall: Hall) -> APIRouter:
    router = APIRouter(prefix="/api/replays")

    @router.get("/{game_id}")
    async def download_replay(game_id: str) -> Replay:
        """A finished game."""
        return await stored_replay(hall.services.store, game_id)

    @router.post("/check", openapi_extra=documented(Replay))
    async def check_replay(request: Request) -> Replay:
        """A replay from elsewhere, checked and fit to draw. It is not kept."""
        body = await read_bytes(request, MAX_REPLAY)
        return await asyncio.to_thread(lambda: checked_replay(hall.services.games, one_json_value(body)))

    return router
