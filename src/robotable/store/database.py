"""The threads that talk to a database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from robotable.store.errors import Unavailable, failure
from robotable.store.opening import CONNECTIONS, open_engine

__all__ = ["Database", "Unavailable"]

T = TypeVar("T")
Work = tuple[Callable[[sa.Connection], Any], Future[Any]]

_BATCH = 256


class Database:
    """On SQLite, work that arrives during a commit shares the next one, so that many actions cost one flush.

    PostgreSQL groups flushes itself, and the batches of two servers could deadlock, so there work runs apart.
    """

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        self.shared = self.engine.name == "postgresql"
        self._batch = 1 if self.shared else _BATCH
        self._queue: SimpleQueue[Work | None] = SimpleQueue()
        lanes = range(CONNECTIONS if self.shared else 1)
        self._threads = [Thread(target=self._serve, name="database", daemon=True) for _ in lanes]
        for thread in self._threads:
            thread.start()

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        """The result of `work`, once its transaction is durable. It may be run twice."""
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()  # So that it goes through even if its caller gives up.
        self._queue.put((work, future))
        return await asyncio.wrap_future(future)

    def close(self) -> None:
        for _ in self._threads:
            self._queue.put(None)
        for thread in self._threads:
            thread.join()
        self.engine.dispose()

    def _serve(self) -> None:
        while True:
            batch = [self._queue.get()]
            while len(batch) < self._batch and not self._queue.empty():
                batch.append(self._queue.get())
            if works := [work for work in batch if work]:
                self._commit(works)
            if None in batch:
                return

    def _commit(self, batch: list[Work]) -> None:
        try:
            with self.engine.begin() as connection:
                results = [work(connection) for work, _ in batch]
        except Exception as error:
            if len(batch) != 1:  # One table's trouble must not fail its neighbours.
                for work in batch:
                    self._commit([work])
            elif isinstance(error, SQLAlchemyError):
                batch[0][1].set_exception(failure(error))
            else:
                batch[0][1].set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)
