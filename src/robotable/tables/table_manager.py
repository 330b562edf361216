"""All the tables of one server."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

from robotable.core.errors import Refusal
from robotable.core.game import Game
from robotable.core.threads import in_thread
from robotable.core.worker_pool import WorkerPool
from robotable.store.errors import Unavailable
from robotable.store.expiry import Archive
from robotable.store.store import Store
from robotable.tables import expiry, records
from robotable.tables.clock import BEAT_SECONDS, Clock
from robotable.tables.cluster.membership import Cluster
from robotable.tables.controls import full_options, split_options
from robotable.tables.coordinator import LocalCoordinator
from robotable.tables.errors import no_such_table
from robotable.tables.live import LiveTable
from robotable.tables.pace import LOAD_AHEAD_SECONDS
from robotable.tables.reactions import Reactions
from robotable.tables.services import Services
from robotable.tables.table import Binding, Table, new_link_key
from robotable.tables.waking import Waker

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No vowels: no words, and nothing to mistake for a digit.
CODE_LENGTH = 5
DORMANT_SECONDS = 600
CROWDED_SECONDS = 90  # Used instead of `DORMANT_SECONDS` while the server is full.
MOST_TABLES = 5000
POLL_SECONDS = 2.0  # How often a server that is alone looks for tables that are due, or deleted.

_log = logging.getLogger(__name__)


class TableManager:
    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        store: Store,
        wall: Callable[[], float] | None = None,
        pool: WorkerPool | None = None,
        *,
        most_tables: int = MOST_TABLES,
        keep_days: int | None = None,
    ) -> None:
        """With `most_tables` in memory no new one is opened. A stored table is never turned away.

        Without `keep_days`, only tables at which no game was ever started are deleted.
        """
        self.most_tables = most_tables
        self.keep_days = keep_days
        self._opening: set[str] = set()
        self._tables: dict[str, LiveTable] = {}
        self._waker = Waker(self._pick_up)
        self._outside_changes: int | None = None
        self._cluster = Cluster(store, wall, self._tables, self._waker) if store.database.shared else None
        clock = self._cluster.clock if self._cluster else Clock(store, wall or time.time)
        self.services = Services(games, store, clock, pool or WorkerPool())
        self.reactions = self._cluster.reactions if self._cluster else Reactions()
        self.failing = False
        self._loading = asyncio.Lock()
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.services.clock.beat()
        self._start_once("heartbeat", self._keep_beating())
        self._start_once("expiry", self._keep_sweeping())
        if self._cluster:
            self._start_once("cluster", self._cluster.keep_up())
        else:
            await self._poll()
            self._start_once("poll", self._keep_polling())
        try:
            yield
        finally:
            for task in self._tasks.values():
                task.cancel()
            for table in self._tables.values():
                table.close()
            self.services.pool.close()

    async def _open(self, restored: records.Restored) -> LiveTable:
        services = self.services
        latest = await records.update_of(services, restored)
        if restored.seq:  # Its options may hold a file that is slow to read. This leaves it cached.
            await in_thread(lambda: latest.table)
        coordinator = (
            self._cluster.coordinator(restored)
            if self._cluster
            else LocalCoordinator(services.store, restored, services.clock.now())
        )
        return LiveTable(services, latest, coordinator)

    async def _keep_polling(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                with suppress(Unavailable):  # `beat` logs a lost database.
                    await self._poll()
            except Exception:
                _log.exception("The poll of the stored tables failed")

    async def _poll(self) -> None:
        """Load the tables at which something will soon fall due, and drop any that the host has deleted."""
        store = self.services.store
        if (changes := await store.outside_changes()) != self._outside_changes:
            for code in list(self._tables):
                if await Archive(store.database).table(code) is None and code in self._tables:
                    self._tables.pop(code).close_deleted()
            self._outside_changes = changes
        for code in await store.running_tables(self.services.clock.now() + LOAD_AHEAD_SECONDS):
            if code not in self._tables:
                await self._waker.wake(code)

    async def _pick_up(self, code: str) -> None:
        if code not in self._opening:  # A new table is stored a moment before it is listed here.
            await self.table(code)

    def _start_once(self, name: str, task: Coroutine[Any, Any, None]) -> None:
        if name in self._tasks:
            task.close()
        else:
            self._tasks[name] = asyncio.create_task(task)

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            try:
                await self.beat()
            except Exception:  # Were this loop to end, every table's clock would stop for good.
                _log.exception("The heartbeat failed")

    async def _keep_sweeping(self) -> None:
        while True:
            try:
                with suppress(Unavailable):  # `beat` logs a lost database.
                    await self.sweep()
            except Exception:
                _log.exception("Old tables could not be deleted")
            await asyncio.sleep(expiry.SWEEP_SECONDS)

    async def sweep(self) -> None:
        archive, now = Archive(self.services.store.database), self.services.clock.now()
        await expiry.sweep(archive, self.keep_days, now, self._tables, self._loading)

    async def time_to_deletion(self, code: str) -> float | None:
        archive, now = Archive(self.services.store.database), self.services.clock.now()
        return await expiry.time_to_deletion(archive, self.keep_days, now, code)

    async def beat(self) -> None:
        """Move the clock on, and put dormant tables out of memory."""
        database = self.services.store.database
        failure = database.last_failure
        try:
            if failure:  # A disk that is too full for a move may still have room for a heartbeat.
                await self.services.store.check_room()
            await self.services.clock.beat()
        except Unavailable as error:
            if not self.failing:
                _log.error("The database is unavailable. Games are paused until it returns: %s", error.cause)
            self.failing = True
            return
        if self.failing:
            _log.warning("The database is back.")
        elif failure:
            _log.error("The database refused some work: %s", failure.cause)
        self.failing = False
        if database.last_failure is failure:  # A newer failure is left for the next beat.
            database.last_failure = None
        long_ago = self.services.clock.now() - (CROWDED_SECONDS if self.full else DORMANT_SECONDS)
        for code, table in list(self._tables.items()):
            if table.dormant_since(long_ago):
                self._tables.pop(code).close()

    @property
    def full(self) -> bool:
        return len(self._tables) + len(self._opening) >= self.most_tables

    async def create(
        self, game: str, options: object, name: str, binding: Binding | None = None, club: str | None = None
    ) -> tuple[LiveTable, int, str]:
        """Open a new table. Returns it, with its host's seat and token."""
        chosen = full_options(self.services.games, game, options)
        shown, secret = split_options(self.services.games[game], chosen)
        if self.full:
            raise Unavailable("server_full", "This server has no room for another table. Try again later.")
        # Warm up while people join, so that the first round does not have to wait.
        if job := self.services.games[game].warm_up:
            self._start_once(f"{game}/{job.key}", self.services.pool.run(job.lane, job.work, *job.arguments))
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            empty = Table(code, game, shown, link_key=new_link_key(), club=club, secret_options=secret)
            table = await self._open(records.Restored(0, empty, None, {}))
            self._opening.add(code)
            try:
                seat, token = await table.join(name, binding)
            except BaseException as error:
                table.close()
                if isinstance(error, Refusal) and error.code == "code_taken":
                    continue
                raise
            finally:
                self._opening.discard(code)
            self._tables[code] = table
            return table, seat, token

    async def table(self, code: str, token: str | None = None) -> LiveTable:
        """The table with this code. It knows of `token` even if another server has only just given it out."""
        code = code.upper()
        if code not in self._tables and len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS):
            async with self._loading:
                store, games = self.services.store, self.services.games
                if code not in self._tables and (restored := await records.restore(store, games, code)):
                    self._tables[code] = await self._open(restored)
        if code not in self._tables:
            raise no_such_table()
        table = self._tables[code]
        table.used_at = self.services.clock.now()  # So that it stays in memory while the caller uses it.
        if token and table.table.seat_of(token) is None:
            await table.refresh()
        return table
