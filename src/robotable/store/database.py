"""The threads that talk to a database."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from queue import SimpleQueue
from threading import Thread, local
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from robotable.core.threads import call_for_future
from robotable.store.errors import Unavailable, cause_of, failure
from robotable.store.opening import CONNECTIONS, begin_on_sqlite, open_engine
from robotable.store.sqlite_file_guard import SqliteFileGuard

T = TypeVar("T")
Work = tuple[Callable[[sa.Connection], Any], asyncio.Future[Any]]

_BATCH = 256
_SLOW_SECONDS = 1.0  # A batch that fails this slowly was blocked, so its parts are not tried one by one.
PATIENCE_SECONDS = 8.0  # How long to wait for a PostgreSQL that has stopped answering.

_log = logging.getLogger(__name__)


def _settle(future: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if future.done():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)


def _answer(future: asyncio.Future[Any], result: object, error: Exception | None = None) -> None:
    try:
        future.get_loop().call_soon_threadsafe(_settle, future, result, error)
    except RuntimeError:  # Its loop has closed.
        return


class Database:
    """On SQLite, work that arrives during a commit shares the next one, so that many actions cost one flush.

    PostgreSQL groups flushes itself, and the batches of two servers could deadlock, so there work runs apart.
    """

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        self.shared = self.engine.name == "postgresql"
        self._sqlite = self.engine.name == "sqlite"
        self.last_failure: Unavailable | None = None
        self._file_guard = SqliteFileGuard(self.engine)
        self._batch = 1 if self.shared else _BATCH
        self._own = local()  # Each thread keeps a connection of its own.
        self._queue: SimpleQueue[Work | None] = SimpleQueue()
        threads = range(CONNECTIONS if self.shared else 1)
        self._threads = [Thread(target=self._serve, name="database", daemon=True) for _ in threads]
        for thread in self._threads:
            thread.start()

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        """The result of `work`, once its transaction is durable. It may be run twice."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.put((work, future))  # It goes through even if its caller gives up.
        if self.shared:
            silence = failure(TimeoutError("it does not answer"))
            alarm = future.get_loop().call_later(PATIENCE_SECONDS, _answer, future, None, silence)
            future.add_done_callback(lambda _: alarm.cancel())
        return await future

    def close(self) -> None:
        for _ in self._threads:
            self._queue.put(None)
        for thread in self._threads:
            thread.join(PATIENCE_SECONDS if self.shared else None)
        if self._sqlite:
            self._checkpoint()
        self.engine.dispose()

    def _checkpoint(self) -> None:
        """Move the log into the main file. SQLite does so itself only if no other program has it open."""
        try:
            with closing(self.engine.raw_connection()) as connection:
                cursor: Any = connection.cursor()
                _, logged, moved = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if moved < logged:
                raise sqlite3.OperationalError("another program is reading it")
        except (SQLAlchemyError, sqlite3.Error) as error:
            _log.error("Keep the database's -wal file, which has the latest moves: %s", cause_of(error))

    def _serve(self) -> None:
        self._own.connection = None
        while True:
            batch = [self._queue.get()]
            while len(batch) < self._batch and not self._queue.empty():
                batch.append(self._queue.get())
            # Skip work whose caller has already been told that the database does not answer.
            if works := [work for work in batch if work and (not work[1].done() or work[1].cancelled())]:
                self._commit(works)
            if None in batch:
                break
        if self._own.connection:
            self._own.connection.close()

    def _transact(self, batch: list[Work], *, retry: bool = True) -> list[object]:
        self._file_guard.check()
        connection = self._own.connection = self._own.connection or self.engine.connect()
        if self._sqlite:  # SQLAlchemy's transaction would cost as much as an action's statements.
            with begin_on_sqlite(connection):
                return [call_for_future(work, connection) for work, _ in batch]
        with connection.begin() as transaction:
            try:
                return [call_for_future(work, connection) for work, _ in batch]
            except DBAPIError as error:
                if not (retry and error.connection_invalidated):
                    raise
                transaction.rollback()
        # The connection had died while it was idle. No commit was sent, so the work can be done on a new one.
        return self._transact(batch, retry=False)

    def _commit(self, batch: list[Work]) -> None:
        began = time.monotonic()
        try:
            results = self._transact(batch)
        except Exception as error:
            from_database = isinstance(error, SQLAlchemyError | sqlite3.Error)
            if len(batch) > 1 and not (from_database and time.monotonic() - began > _SLOW_SECONDS):
                for work in batch:  # One table's trouble must not fail its neighbours.
                    self._commit([work])
            elif from_database:
                self.last_failure = failure(error)
                for _, future in batch:
                    _answer(future, None, failure(error))
            else:
                _answer(batch[0][1], None, error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                _answer(future, result)
