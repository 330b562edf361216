"""The whole application in this process, on a wall clock that moves only when a test says so."""

import asyncio
import sqlite3
from contextlib import ExitStack, closing
from functools import cache, cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from fastapi.testclient import TestClient
from pydantic import TypeAdapter

from robotable import registry
from robotable.core.lanes import BOTS, TABLE_SEARCHES, TABLE_STEPS
from robotable.core.worker_pool import WorkerPool
from robotable.rally.courses import shipped_courses
from robotable.server.app import create_app
from robotable.store.database import Database
from robotable.store.store import Store
from robotable.tables.clock import OUTAGE_SECONDS
from robotable.tables.table_manager import TableManager
from tests.kit.forking import forked_process


class InlinePool:
    """Does its work on the spot, so that tests need not wait for it. Switched off, it answers None."""

    def __init__(self, *, on):
        self.on = on
        self.answers = []

    async def run(self, work, *arguments):
        self.answers.append(work(*arguments, lambda: False) if self.on else None)
        return self.answers[-1]


class InlinePools(WorkerPool):
    """Does the tables' work on the spot. Other work goes to real workers."""

    new_process = staticmethod(forked_process)

    def __init__(self):
        super().__init__()
        self.searches, self.bots, self.steps = InlinePool(on=False), InlinePool(on=True), InlinePool(on=True)

    async def run(self, lane, work, *arguments, **keywords):
        if inline := {TABLE_SEARCHES: self.searches, BOTS: self.bots, TABLE_STEPS: self.steps}.get(lane):
            return await inline.run(work, *arguments)
        return await super().run(lane, work, *arguments, **keywords)


@cache
def _empty_database():
    """The bytes of a migrated SQLite file, which are quicker to copy than to make."""
    with TemporaryDirectory() as folder:
        Database(f"sqlite:///{folder}/empty.sqlite").close()
        return Path(folder, "empty.sqlite").read_bytes()


class _AdapterOnFirstUse:
    """FastAPI builds one for each parameter and reply of every route, and a test calls few of them."""

    def __init__(self, *arguments, **keywords):
        self._build = partial(TypeAdapter, *arguments, **keywords)

    @cached_property
    def _adapter(self):
        return self._build()

    def __getattr__(self, name):
        return getattr(self._adapter, name)


class Room:
    """Serves `Player`s as the kit's `Server` does."""

    def __init__(self, database, url=None):
        self.database = database
        self.url = url or f"sqlite:///{database}"
        if not url and not Path(database).exists():
            Path(database).write_bytes(_empty_database())
        self.wall = 1_000_000.0
        self.courses = dict(shipped_courses())
        self.pools = InlinePools()
        self.lan_origin = None
        self.keep_days = 0
        self._running = ExitStack()

    def start(self):
        self.store = Store(self._running.enter_context(closing(Database(self.url))))
        self.games = registry.games(self.courses)
        self.manager = TableManager(
            self.games, self.store, lambda: self.wall, self.pools, keep_days=self.keep_days
        )
        with patch("fastapi._compat.v2.TypeAdapter", _AdapterOnFirstUse):
            app = create_app(self.manager, self.lan_origin)
        self.http = self._running.enter_context(TestClient(app, raise_server_exceptions=False))
        return self

    def stop(self):
        self._running.close()

    def restart(self, after=0):
        self.stop()
        self.wall += after
        self.start()

    def run(self, function, *arguments):
        """The result of a coroutine function, run on the application's own loop."""
        return self.http.portal.call(function, *arguments)

    def wait(self, seconds=0):
        """Let this much time go by, and all that is due in it happen."""
        self.run(self._wait, seconds)

    async def _wait(self, seconds):
        await self._settle()
        while seconds > 0:
            step = min(seconds, OUTAGE_SECONDS)  # A longer one would count as an outage.
            self.wall, seconds = self.wall + step, seconds - step
            await self.manager.beat()
            await self._settle()

    async def _settle(self):
        for table in self.loaded.values():
            seq = None
            while seq != table.seq:
                seq = table.seq
                await asyncio.sleep(0)
                await table.catch_up()

    @property
    def loaded(self):
        return dict(self.manager._tables)

    def connect(self, player):
        """Give a player a socket, which keeps them present. Returns what hangs it up."""
        table = self.run(self.manager.table, player.code)
        listener = self.run(table.listen, player.token, None)
        self.wait()
        return lambda: self.run(table.hang_up, listener)

    def sql(self, script):
        with closing(sqlite3.connect(self.database, timeout=60)) as connection, connection:
            return connection.execute(script).fetchall()

    def break_log(self):
        """Every commit of a table now fails at its last statement."""
        self.sql("CREATE TRIGGER full BEFORE INSERT ON robotable_log BEGIN SELECT RAISE(ABORT, 'full'); END")

    def mend_log(self):
        self.sql("DROP TRIGGER full")
