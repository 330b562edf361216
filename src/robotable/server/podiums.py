"""The route of a finished game's podium. A whole table asks at once, and the log is read for one of them."""

import asyncio
import time
from functools import partial

from fastapi import APIRouter

from robotable import registry
from robotable.core.awards import Statistics
from robotable.server.rate_limits import CLIENT, Turns
from robotable.server.searches import Searches
from robotable.store.results import find_result
from robotable.store.store import Logged, Store
from robotable.tables.podium import PodiumPlace, podium
from robotable.tables.records import events_for
from robotable.tables.replays import finished, no_such_replay

KEPT = 256
LATE_EVENT_SECONDS = 25  # After the finish. A solver that is still at work gives up before this.
_RETRY_SECONDS = 0.5


def _statistics(game: str, rows: list[Logged]) -> Statistics:
    return registry.STATISTICS[game](events_for(None, None, rows))


def routes(store: Store, searches: Searches, readers: Turns) -> APIRouter:
    """`readers` take turns to read a whole game into memory."""
    router = APIRouter()
    podiums: dict[str, asyncio.Task[list[PodiumPlace]]] = {}

    async def work_out(game_id: str, game: str) -> list[PodiumPlace]:
        if (result := await store.database.run(partial(find_result, game_id))) is None:
            raise no_such_replay()
        patience = min(LATE_EVENT_SECONDS, (result.finished_at or 0) + LATE_EVENT_SECONDS - time.time())
        give_up = time.monotonic() + patience
        while True:
            async with readers.of(CLIENT.get()):
                statistics = await searches.in_thread(_statistics, game, await store.events_of(game_id))
            if statistics.complete or time.monotonic() > give_up:
                return podium(result.places, statistics.counted)
            await asyncio.sleep(_RETRY_SECONDS)

    def forget_failure(game_id: str, task: asyncio.Task[list[PodiumPlace]]) -> None:
        if task.cancelled() or task.exception():
            podiums.pop(game_id, None)

    @router.get("/{game_id}/podium")
    async def game_podium(game_id: str) -> list[PodiumPlace]:
        """The places and awards of a finished game, best first. It waits for the last round's optimum."""
        game = (await finished(store, game_id)).name
        if game_id not in podiums:
            if len(podiums) >= KEPT:
                del podiums[next(iter(podiums))]
            podiums[game_id] = asyncio.create_task(work_out(game_id, game))
            podiums[game_id].add_done_callback(partial(forget_failure, game_id))
        return await asyncio.shield(podiums[game_id])

    return router
