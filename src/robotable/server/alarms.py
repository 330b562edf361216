"""Coarse timers for thousands of connections. Those that fall due together share one of the loop's."""

import asyncio
import math
from collections.abc import Callable

TICK = 0.25

_Key = tuple[asyncio.AbstractEventLoop, int]
_batches: dict[_Key, set["Alarm"]] = {}


def _ring(key: _Key) -> None:
    batch = _batches.pop(key)
    while batch:  # One may cancel another.
        batch.pop().callback()


class Alarm:
    """It rings up to a tick late."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self.callback = callback
        self._loop = asyncio.get_running_loop()
        self._batch: set[Alarm] = set()

    def set(self, time: float) -> None:
        """By the loop's clock, in place of any earlier setting."""
        key = self._loop, math.ceil(time / TICK)
        if key not in _batches:
            _batches[key] = set()
            self._loop.call_at(key[1] * TICK, _ring, key)
        self._batch.discard(self)
        self._batch = _batches[key]
        self._batch.add(self)

    def cancel(self) -> None:
        self._batch.discard(self)
