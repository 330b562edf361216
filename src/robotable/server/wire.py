"""A short way out for a socket's messages: framed once, and written without waking a task."""

import asyncio
from functools import lru_cache, partial
from typing import Any, cast

from uvicorn.config import Config
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

SHORTCUT = "robotable.shortcut"  # Its key in the state of a socket's scope.
_BACKLOG = 16 * 1024  # Unsent bytes past which a message waits in the outbox, which is bounded.


@lru_cache(maxsize=4)  # Most of a table hears the same text.
def _framed(message: str) -> bytes:
    return Frame(Opcode.TEXT, message.encode()).serialize(mask=False)


def _write(transport: asyncio.Transport, message: str) -> bool:
    if transport.is_closing() or transport.get_write_buffer_size() > _BACKLOG:
        return False
    transport.write(_framed(message))
    return True


class Wire(WebSocketsSansIOProtocol):
    """Uvicorn's own protocol, which also offers the application the shortcut."""

    def __init__(self, config: Config, server_state: ServerState, app_state: dict[str, Any]) -> None:
        self._own_state = dict(app_state)
        super().__init__(config, server_state, self._own_state)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._own_state[SHORTCUT] = partial(_write, cast(asyncio.Transport, transport))
        super().connection_made(transport)
