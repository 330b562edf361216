"""Server time: the wall clock less every outage, so that no deadline passes while no server runs."""

import time
from collections.abc import Callable

from robotable.store.store import Store

BEAT_SECONDS = 1.0
OUTAGE_SECONDS = 2.0


class Clock:
    def __init__(self, store: Store, wall: Callable[[], float] = time.time) -> None:
        self._store = store
        self._wall = wall
        self._beat_at = 0.0
        self._lost = 0.0
        self._now = 0.0

    async def beat(self) -> None:
        """Record in the database that a server is running, and learn how much time outages have taken."""
        wall = self._wall()
        self._lost = await self._store.beat(wall, OUTAGE_SECONDS)
        self._beat_at = wall
        self._now = wall - self._lost

    def now(self) -> float:
        # Time stops at once when the database refuses work: nobody may run out of it while they cannot move.
        if self._store.database.last_failure is None:
            # It also stops soon after the last beat: the laptop may have slept, or the database be silent.
            # It never goes back past that beat, even if the wall clock is set back.
            self._now = max(self._beat_at, min(self._wall(), self._beat_at + OUTAGE_SECONDS)) - self._lost
        return self._now
