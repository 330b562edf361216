"""A socket at the least cost: messages written at once, and pings only after a silence."""

import asyncio
from functools import lru_cache, partial
from typing import Any, cast

from uvicorn.config import Config
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from robotable.server.alarms import Alarm

SHORTCUT = "robotable.shortcut"  # Its key in the state of a socket's scope.
_BACKLOG = 16 * 1024  # Unsent bytes past which a message waits in the outbox, which is bounded.
QUIET_SECONDS = 10.0  # Before a ping.
ANSWER_SECONDS = 6.0
_SHORT = 1024  # Bytes of a message that may wait while reading goes on.
_PING = Frame(Opcode.PING, b"").serialize(mask=False)


@lru_cache(maxsize=4096)
def _header(size: int) -> bytes:
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)[:-size]


def _write(transport: asyncio.Transport, message: bytes) -> bool:
    if transport.is_closing() or transport.get_write_buffer_size() > _BACKLOG:
        return False
    transport.write(_header(len(message)) + message)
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
        self._alarm = Alarm(self._check)
        self._alarm.set(self._heard_at + QUIET_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._alarm.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._heard_at, self._pinged = self.loop.time(), False
        super().data_received(data)

    def handle_text(self, event: Frame) -> None:
        """Uvicorn pauses reading at every message, which costs system calls. One short one needs no brake."""
        data = bytes(event.data)
        if event.fin and len(data) < _SHORT and data.isascii() and self.queue.empty() and not self.close_sent:
            self.queue.put_nowait({"type": "websocket.receive", "text": data.decode()})
        else:
            super().handle_text(event)

    def _check(self) -> None:
        now = self.loop.time()
        if self._pinged:
            self.transport.abort()  # Closing would wait for it to read what is unsent.
        elif now < self._heard_at + QUIET_SECONDS:
            self._alarm.set(self._heard_at + QUIET_SECONDS)
        else:
            if self.conn.state is State.OPEN and not self.transport.is_closing():
                self.transport.write(_PING)
            self._pinged = True
            self._alarm.set(now + ANSWER_SECONDS)
