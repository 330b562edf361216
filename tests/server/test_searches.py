import asyncio
import time

import pytest

from robotable.core.lanes import PUBLIC_SEARCHES
from robotable.core.worker_pool import WorkerPool
from robotable.server.games.ricochet.puzzles import Finding
from robotable.server.searches import Running, Searches


def until_cancelled(cancelled, progress):
    progress(1)
    while not cancelled():
        time.sleep(0.01)


@pytest.mark.timeout(120)
def test_a_client_that_leaves_frees_its_worker():
    """More searches than workers, none of which ends by itself."""
    pool = WorkerPool()
    searches, told = Searches(pool), []

    async def search(tell):
        await searches.in_worker(
            until_cancelled, progress=lambda bound: tell(Finding(status="searching", lower_bound=bound))
        )

    async def visit():
        heard = asyncio.Event()

        async def send(message):
            if message.get("body"):
                told.append(message["body"])
                heard.set()

        async def receive():
            await heard.wait()
            return {"type": "http.disconnect"}

        await Running(searches, search)({}, receive, send)

    async def visits():
        for _ in range(PUBLIC_SEARCHES.workers + 1):
            await visit()

    try:
        asyncio.run(visits())
    finally:
        pool.close()
    assert told == [b'{"status":"searching","lower_bound":1,"slides":[]}\n'] * (PUBLIC_SEARCHES.workers + 1)
