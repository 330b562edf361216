"""Searches that anyone may ask for. They have their own lane in the pool, so no table ever waits for them."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from fastapi import Request, Response
from pydantic import BaseModel
from starlette.types import Receive, Scope, Send

from robotable.core.errors import Refusal
from robotable.core.lanes import PUBLIC_SEARCHES
from robotable.core.threads import in_thread
from robotable.core.worker_pool import Progress, WorkerPool
from robotable.server.limits import READING, SEARCHES, SEARCHES_EACH
from robotable.server.rate_limits import CLIENT, Places, RateLimiter, Turns

T = TypeVar("T")


class _ClientLeft(Refusal):
    pass


class Searches:
    def __init__(self, pool: WorkerPool, scale: float = 1) -> None:
        self._pool = pool
        # A client queues no more searches than there are workers, so its backlog holds up only itself.
        self._searchers = Turns(PUBLIC_SEARCHES.workers)
        busy = "too_many_searches", "The solver is busy with other searches. Try again shortly."
        self._all, self._each = Places(SEARCHES * scale, *busy), Places(SEARCHES_EACH * scale, *busy)
        self._reading, self._readers = RateLimiter(READING, scale, time.monotonic), Turns(1)

    async def in_thread(self, work: Callable[..., T], *arguments: object) -> T:
        """Run short work in a thread. It competes with the tables, so each client's CPU time is limited."""
        client, spent = CLIENT.get(), 0.0

        def timed() -> T:
            nonlocal spent
            start = time.thread_time()
            try:
                return work(*arguments)
            finally:
                spent = time.thread_time() - start

        async with self._readers.of(client):
            try:
                return await in_thread(timed)
            finally:
                await asyncio.sleep(self._reading.charge(client, spent))

    async def run(self, request: Request, work: Callable[..., object], *arguments: object) -> Any:
        """`work` in a worker, until it is done or the client has left. Read the request's body first."""
        with self.place():
            return await _while_connected(request.receive, self.in_worker(work, *arguments))

    async def in_worker(
        self, work: Callable[..., object], *arguments: object, progress: Progress | None = None
    ) -> Any:
        """`work` in a worker, when it is this client's turn. The caller holds a `place`."""
        async with self._searchers.of(CLIENT.get()):
            return await self._pool.run(PUBLIC_SEARCHES, work, *arguments, progress=progress)

    @contextmanager
    def place(self) -> Iterator[None]:
        """A place in the queue. Raises `TooMany` if there is none."""
        with self._each.hold(CLIENT.get()), self._all.hold():
            yield


async def _while_connected(receive: Receive, work: Awaitable[T]) -> T:
    """The result of `work`, which is cancelled if the client goes away."""

    async def disconnected() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    working, watching = asyncio.ensure_future(work), asyncio.create_task(disconnected())
    try:
        await asyncio.wait([working, watching], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise _ClientLeft("client_left", "The search was cancelled.")
        return working.result()
    finally:
        working.cancel()
        watching.cancel()


class Running(Response):
    """A reply of JSON Lines. `search` is given a function that sends one line at once."""

    media_type = "application/x-ndjson"

    def __init__(
        self, searches: Searches, search: Callable[[Callable[[BaseModel], None]], Awaitable[None]]
    ) -> None:
        super().__init__(headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
        del self.headers["Content-Length"]
        self._searches, self._search = searches, search

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._searches.place(), suppress(_ClientLeft):
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            await _while_connected(receive, self._relay(send))

    async def _relay(self, send: Send) -> None:
        lines: asyncio.Queue[BaseModel | None] = asyncio.Queue()
        search = asyncio.ensure_future(self._search(lines.put_nowait))
        search.add_done_callback(lambda _: lines.put_nowait(None))
        try:
            while line := await lines.get():
                body = f"{line.model_dump_json()}\n".encode()
                await send({"type": "http.response.body", "body": body, "more_body": True})
            await search
            await send({"type": "http.response.body"})
        finally:
            search.cancel()
