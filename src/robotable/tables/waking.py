"""Loading a table that nobody has asked for, because something is about to fall due at it."""

import logging
import time
from collections.abc import Awaitable, Callable

from robotable.store.errors import Unavailable
from robotable.tables.errors import NotFound

_RETRY_SECONDS = 60  # Before a table that could not be loaded is tried again.

_log = logging.getLogger(__name__)


class Waker:
    def __init__(self, load: Callable[[str], Awaitable[object]]) -> None:
        self._load = load
        self._retry_at: dict[str, float] = {}

    async def wake(self, code: str) -> None:
        """A fault at one table is logged, and keeps no other from waking."""
        if self._retry_at.get(code, 0.0) > time.monotonic():
            return
        try:
            await self._load(code)
        except NotFound:  # It has just been deleted.
            return
        except Exception as error:
            if isinstance(error, Unavailable) and error.code == "unavailable":
                raise
            self._retry_at[code] = time.monotonic() + _RETRY_SECONDS
            _log.exception("Table %s could not be resumed", code)
