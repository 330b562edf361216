"""One server among several on one PostgreSQL. They meet only in the database."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from robotable.store.errors import Unavailable
from robotable.store.notices import listening
from robotable.store.shared import SharedStore
from robotable.store.store import Store
from robotable.tables.clock import OUTAGE_SECONDS, Clock
from robotable.tables.cluster.coordinator import SharedCoordinator
from robotable.tables.live import LiveTable
from robotable.tables.pace import LOAD_AHEAD_SECONDS
from robotable.tables.reactions import Reactions
from robotable.tables.records import Restored
from robotable.tables.waking import Waker

POLL_SECONDS = 0.5

_log = logging.getLogger(__name__)


class SharedClock(Clock):
    """Set by the database at each beat, so that this machine's own clock may be wrong."""

    def __init__(self, store: Store, shared: SharedStore, wall: Callable[[], float] | None) -> None:
        """If a `wall` clock is given, it is used instead of the database's clock."""
        super().__init__(store, wall or time.monotonic)
        self._given = wall
        self._shared = shared

    async def beat(self) -> None:
        now = await self._shared.beat(OUTAGE_SECONDS, self._given() if self._given else None)
        self._beat_at = self._wall()
        self._lost = self._beat_at - now
        self._now = now


class Cluster:
    """Tells this server's tables of the other servers' commits, and takes over from servers that die."""

    def __init__(
        self,
        store: Store,
        wall: Callable[[], float] | None,
        loaded: dict[str, LiveTable],
        waker: Waker,
    ) -> None:
        self._engine = store.database.engine
        self._shared = SharedStore(store.database)
        self.clock = SharedClock(store, self._shared, wall)
        self._loaded = loaded
        self._waker = waker
        self.reactions = Reactions(self._shared.relay)

    def coordinator(self, restored: Restored) -> SharedCoordinator:
        return SharedCoordinator(self._shared, self.clock, restored)

    async def keep_up(self) -> None:
        loop = asyncio.get_running_loop()
        with listening(
            self._engine,
            self._shared.server,
            on_commit=lambda code, seq: loop.call_soon_threadsafe(self._hear, code, seq),
            on_relay=lambda code, message: loop.call_soon_threadsafe(self.reactions.deliver, code, message),
        ):
            while True:
                try:
                    with suppress(Unavailable):  # The heartbeat logs a lost database.
                        await self._poll()
                except Exception:
                    _log.exception("The poll of the other servers' tables failed")
                await asyncio.sleep(POLL_SECONDS)

    def _hear(self, code: str, seq: int) -> None:
        if table := self._loaded.get(code):
            table.hint(seq)

    async def _poll(self) -> None:
        """Make up for lost notices, take over the tables of dead servers, and wake slow ones."""
        asked = list(self._loaded)
        found = await self._shared.survey(asked, self.clock.now() + LOAD_AHEAD_SECONDS)
        for code in asked:
            if code not in found and code in self._loaded:  # It has expired, or the host has deleted it.
                self._loaded.pop(code).close_deleted()
        for code, (seq, keeper) in found.items():
            if table := self._loaded.get(code):
                table.hint(seq)
                table.hint_keeper(None if keeper is None else keeper == self._shared.server)
            elif code not in asked:
                await self._waker.wake(code)
