"""The threads that talk to a database."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from robotable.store.errors import Unavailable, failure
from robotable.store.opening import CONNECTIONS, open_engine

__all__ = ["Database", "Unavailable"]

T = TypeVar("T")
Work = tuple[Callable[[sa.Connection], Any], asyncio.Future[Any]]

_BATCH = 256


def _answer(future: asyncio.Future[Any], result: object, error: Exception | None = None) -> None:
    def settle() -> None:
        if future.cancelled():
            return
        if error:
            future.set_exception(error)
        else:
            future.set_result(result)

    with suppress(RuntimeError):  # Its loop has closed.
        future.get_loop().call_soon_threadsafe(settle)


class Database:
    """On SQLite, work that arrives during a commit shares the next one, so that many actions cost one flush.

    PostgreSQL groups flushes itself, and the batches of two servers could deadlock, so there work runs apart.
    """

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        self.shared = self.engine.name == "postgresql"
        self._batch = 1 if self.shared else _BATCH
        self._kept: sa.Connection | None = None  # SQLite's one thread saves checking it out each time.
        self._queue: SimpleQueue[Work | None] = SimpleQueue()
        lanes = range(CONNECTIONS if self.shared else 1)
        self._threads = [Thread(target=self._serve, name="database", daemon=True) for _ in lanes]
        for thread in self._threads:
            thread.start()

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        """The result of `work`, once its transaction is durable. It may be run twice."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.put((work, future))  # It goes through even if its caller gives up.
        return await future

    def close(self) -> None:
        for _ in self._threads:
            self._queue.put(None)
        for thread in self._threads:
            thread.join()
        if self._kept:
            self._kept.close()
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

    def _transact(self, batch: list[Work]) -> list[object]:
        connection, self._kept = self._kept or self.engine.connect(), None
        try:
            with connection.begin():
                results = [work(connection) for work, _ in batch]
        except BaseException:
            connection.close()
            raise
        if self.engine.name == "sqlite":
            self._kept = connection
        else:
            connection.close()
        return results

    def _commit(self, batch: list[Work]) -> None:
        try:
            results = self._transact(batch)
        except Exception as error:
            if len(batch) != 1:  # One table's trouble must not fail its neighbours.
                for work in batch:
                    self._commit([work])
            elif isinstance(error, SQLAlchemyError | sqlite3.Error):
                _answer(batch[0][1], None, failure(error))
            else:
                _answer(batch[0][1], None, error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                _answer(future, result)
