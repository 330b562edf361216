"""A socket at the least cost: messages framed once and written at once, and pings only after a silence."""

import asyncio
import math
from functools import lru_cache, partial
from typing import Any, cast

from uvicorn.config import Config
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode
from websockets.protocol import State

SHORTCUT = "robotable.shortcut"  # Its key in the state of a socket's scope.
_BACKLOG = 16 * 1024  # Unsent bytes past which a message waits in the outbox, which is bounded.
QUIET_SECONDS = 10.0  # Before a ping.
ANSWER_SECONDS = 6.0
_TICK = 0.25  # Pings go out together, which costs a fraction of waking for each.
_PING = Frame(Opcode.PING, b"").serialize(mask=False)


@lru_cache(maxsize=4)  # Most of a table hears the same text.
def _framed(message: str) -> bytes:
    return Frame(Opcode.TEXT, message.encode()).serialize(mask=False)


def _write(transport: asyncio.Transport, message: str) -> bool:
    if transport.is_closing() or transport.get_write_buffer_size() > _BACKLOG:
        return False
    transport.write(_framed(message))
    return True


class Wire(WebSocketsSansIOProtocol):
    """Uvicorn's own protocol, which also offers the application the shortcut, and drops a dead socket."""

    def __init__(self, config: Config, server_state: ServerState, app_state: dict[str, Any]) -> None:
        self._own_state = dict(app_state)
        self._pinged = False
        super().__init__(config, server_state, self._own_state)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._own_state[SHORTCUT] = partial(_write, cast(asyncio.Transport, transport))
        super().connection_made(transport)
        self._heard_at = self.loop.time()
        self._check_at(self._heard_at + QUIET_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_check.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._heard_at, self._pinged = self.loop.time(), False
        super().data_received(data)

    def _check_at(self, time: float) -> None:
        self._next_check = self.loop.call_at(math.ceil(time / _TICK) * _TICK, self._check)

    def _check(self) -> None:
        now = self.loop.time()
        if self._pinged:
            self.transport.abort()  # Closing would wait for it to read what is unsent.
        elif now < self._heard_at + QUIET_SECONDS:
            self._check_at(self._heard_at + QUIET_SECONDS)
        else:
            if self.conn.state is State.OPEN and not self.transport.is_closing():
                self.transport.write(_PING)
            self._pinged = True
            self._check_at(now + ANSWER_SECONDS)
