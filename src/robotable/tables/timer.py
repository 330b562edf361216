"""A table's timer, which moves it on when a deadline passes, a bot is ready or a player goes away."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

from robotable.store.errors import Unavailable
from robotable.tables.clock import Clock
from robotable.tables.errors import NotFound

_RETRY_SECONDS = 2.0
_SHORTEST_SLEEP = 0.005

_log = logging.getLogger(__name__)


class Timer:
    def __init__(self, clock: Clock, code: str, catch_up: Callable[[], Awaitable[float]]) -> None:
        """`catch_up` commits what is due, and returns the server time at which to call it again."""
        self._clock, self._code, self._catch_up = clock, code, catch_up
        self._due = -math.inf
        self._woken = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    @property
    def overdue(self) -> bool:
        """Whether something may be due that has not been committed yet."""
        return self._clock.now() >= self._due

    def wake(self) -> None:
        """Look at the table again at once."""
        self._due = -math.inf
        self._woken.set()

    def wake_by(self, due: float) -> None:
        """Make sure that the timer does not sleep past this server time."""
        if due < self._due:
            self.wake()

    def close(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        while True:
            self._woken.clear()
            try:
                due = await self._catch_up()
            except Exception as error:
                # The table manager logs a lost database once for all its tables, and closes a deleted table.
                if not isinstance(error, Unavailable | NotFound):
                    _log.exception("Table %s could not move on, and will try again", self._code)
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            if not self._woken.is_set():
                self._due = due
            sleep = None if due == math.inf else max(_SHORTEST_SLEEP, due - self._clock.now())
            with suppress(TimeoutError):
                async with asyncio.timeout(sleep):
                    await self._woken.wait()
