"""The pool of worker processes, for a command that has no event loop of its own."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future
from threading import Thread
from typing import Any, TypeVar

from robotable.core.worker_pool import WorkerPool

T = TypeVar("T")


class BlockingPool:
    """Keeps an event loop in a thread, on which coroutines may use `workers`."""

    def __init__(self) -> None:
        self.workers = WorkerPool()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def submit(self, coroutine: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def close(self, grace: float = 0) -> None:
        """Cancel all that was submitted, and end the workers. For `grace`, see `WorkerPool.close`."""
        self.submit(self._close(grace)).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _close(self, grace: float) -> None:
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.workers.close(grace)
