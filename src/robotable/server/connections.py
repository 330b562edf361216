"""What is done for every TCP connection, whether it carries requests or a WebSocket.

Uvicorn has no setting for most of our limits on connections. So each of its two protocols is wrapped in one
of ours, which sees only what asyncio shows any protocol: the transport, and the bytes that arrive.
"""

import asyncio
import math
from collections.abc import Callable
from contextlib import ExitStack
from typing import cast

from robotable.server import limits

_STALL_CHECKS = 3  # In the time that a stall may last.
_TICK_SECONDS = 0.1


def call_after(seconds: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
    """Like `call_later`, but on the next tick, so that thousands of connections wake the loop together."""
    loop = asyncio.get_running_loop()
    return loop.call_at(math.ceil((loop.time() + seconds) / _TICK_SECONDS) * _TICK_SECONDS, callback)


class Connection(asyncio.Protocol):
    """Passes everything on to one of Uvicorn's protocols, and keeps one timer."""

    transport: asyncio.Transport

    def __init__(self, inner: asyncio.Protocol) -> None:
        self.inner = inner
        self.loop = asyncio.get_running_loop()
        self.held = ExitStack()  # What is given back when the connection ends.
        self.timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.inner.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.cancel_timer()
        self.held.close()
        self.inner.connection_lost(exc)

    def eof_received(self) -> bool | None:
        return self.inner.eof_received()

    def pause_writing(self) -> None:
        self.inner.pause_writing()

    def resume_writing(self) -> None:
        self.inner.resume_writing()

    def cancel_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None


class StallWatch:
    """Aborts a connection whose client has stopped reading. Closing it would wait until all is sent."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._unsent = self._stalled_checks = 0
        self._check_later()

    def _check_later(self) -> None:
        self._timer = call_after(limits.STALL_SECONDS / _STALL_CHECKS, self._check)

    def _check(self) -> None:
        unsent = self._transport.get_write_buffer_size()
        self._stalled_checks = self._stalled_checks + 1 if 0 < self._unsent <= unsent else 0
        self._unsent = unsent
        if self._stalled_checks == _STALL_CHECKS:
            self._transport.abort()
        else:
            self._check_later()

    def cancel(self) -> None:
        self._timer.cancel()
