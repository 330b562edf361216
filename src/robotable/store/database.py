"""Opening a database, and the one thread that talks to it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from robotable.core.errors import RobotableError
from robotable.store import schema

T = TypeVar("T")
Work = tuple[Callable[[sa.Connection], Any], Future[Any]]

VERSION_TABLE = "robotable_version"
_BATCH = 256


class Unavailable(RobotableError):
    """The database cannot be used, so nothing was changed."""


def _cause(error: Exception) -> str:
    return " ".join(str(getattr(error, "orig", None) or error).split())


def _engine(url: sa.URL) -> sa.Engine:
    if url.get_backend_name() != "sqlite":
        return sa.create_engine(url, pool_pre_ping=True, hide_parameters=True)
    engine = sa.create_engine(
        url, poolclass=sa.StaticPool, connect_args={"check_same_thread": False}, hide_parameters=True
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # The driver's own transactions would leave schema changes out.
        connection.execute("PRAGMA synchronous=FULL")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(
        connection, opts={"version_table": VERSION_TABLE}
    ).get_current_revision()
    if current and current not in known:
        raise ValueError("it was written by a newer Robotable; upgrade to open it")
    command.upgrade(config, "head")
    connection.execute(schema.heartbeat.update().values(id=1))  # A read-only database should fail here.


class Database:
    """Work that arrives during a commit shares the next one, so that many actions cost one flush."""

    def __init__(self, url: str) -> None:
        try:
            parsed = sa.make_url(url)
        except (ArgumentError, ValueError):
            raise Unavailable(
                "bad_url", "the database must be a URL, such as sqlite:///tables.sqlite"
            ) from None
        try:
            self._engine = _engine(parsed)
            with self._engine.begin() as connection:
                _migrate(connection)
            if parsed.get_backend_name() == "sqlite":  # Only now, so that a refused file stays untouched.
                with self._engine.connect() as connection:
                    connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
        except (SQLAlchemyError, ImportError, ValueError) as error:
            shown = parsed.database if parsed.get_backend_name() == "sqlite" else parsed
            raise Unavailable("unavailable", f"cannot use the database {shown}: {_cause(error)}") from None
        self._queue: SimpleQueue[Work | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        """The result of `work`, once its transaction is durable. It may be run twice."""
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()  # So that it goes through even if its caller gives up.
        self._queue.put((work, future))
        return await asyncio.wrap_future(future)

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()
        self._engine.dispose()

    def _serve(self) -> None:
        while True:
            batch = [self._queue.get()]
            while len(batch) < _BATCH and not self._queue.empty():
                batch.append(self._queue.get())
            self._commit([work for work in batch if work])
            if None in batch:
                return

    def _commit(self, batch: list[Work]) -> None:
        try:
            with self._engine.begin() as connection:
                results = [work(connection) for work, _ in batch]
        except Exception as error:
            if len(batch) != 1:  # One table's trouble must not fail its neighbours.
                for work in batch:
                    self._commit([work])
            elif isinstance(error, SQLAlchemyError):
                message = f"The database failed ({_cause(error)}). Nothing has changed; try again."
                batch[0][1].set_exception(Unavailable("unavailable", message))
            else:
                batch[0][1].set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)
