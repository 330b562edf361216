"""Drops a WebSocket that is dead, or whose messages would fill the memory."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from robotable.server import limits
from robotable.server.connections import Connection, call_after
from robotable.server.errors import TooMany
from robotable.server.http_connections import HttpConnection
from robotable.server.rate_limits import Places

# The layout of a frame's header is in RFC 6455, section 5.2.
_FINAL, _CONTROL, _MASKED = 0x80, 0x08, 0x80
_LENGTH_BYTES = {126: 2, 127: 8}
_MAX_CONTROL = 125

_PING = Frame(Opcode.PING, b"").serialize(mask=False)
_TOO_LARGE = Frame(Opcode.BINARY, bytes(limits.MAX_MESSAGE + 1)).serialize(mask=True)


class _BadFrames(Exception):
    """No client that means well sends these."""


def _sizes(data: bytearray) -> tuple[int, int] | None:
    """The sizes of the first frame's header and payload, once enough has arrived to tell."""
    if len(data) < 2:
        return None
    length = data[1] & ~_MASKED
    end = 2 + _LENGTH_BYTES.get(length, 0)
    if len(data) < end:
        return None
    return end + (4 if data[1] & _MASKED else 0), int.from_bytes(data[2:end]) if end > 2 else length


def _header_only(size: int) -> bytes:
    """The header of a message of `size` bytes. Past `ws_max_size`, Uvicorn closes with 1009 on seeing it."""
    return bytes([_FINAL | Opcode.BINARY, _MASKED | 127]) + min(size, 2**63 - 1).to_bytes(8) + bytes(4)


class _Messages:
    """Holds a message's frames back until it is whole. Uvicorn checks and decodes them afterwards.

    Uvicorn would keep any number of fragments, and the last message for as long as no other comes. So a
    message that is too large is replaced by the smallest one that is refused in the same way.
    """

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._fragments: list[bytes] = []
        self._size = 0  # Of the fragments' payloads.
        self.oversized = False  # Whether the unfinished message is known to be too large.

    def receive(self, data: bytes) -> Iterator[bytes]:
        """Each control frame and whole message that `data` completes. Raises `_BadFrames`."""
        buffer = self._buffer
        buffer += data
        while sizes := _sizes(buffer):
            header, payload = sizes
            control, size = buffer[0] & _CONTROL, self._size + payload
            if control and payload > _MAX_CONTROL:
                raise _BadFrames
            if not control and size > limits.MAX_FRAME:
                yield _header_only(size)
                return
            if not control:
                self.oversized = size > limits.MAX_MESSAGE
            if len(buffer) < header + payload:
                return
            frame = bytes(buffer[: header + payload])
            del buffer[: header + payload]
            if control:
                yield frame
            elif message := self._add(frame, size):
                yield message

    def _add(self, fragment: bytes, size: int) -> bytes | None:
        self._fragments.append(fragment)
        if not fragment[0] & _FINAL:
            if len(self._fragments) > limits.MAX_FRAGMENTS:
                raise _BadFrames
            self._size = size
            return None
        message = _TOO_LARGE if self.oversized else b"".join(self._fragments)
        self._fragments, self._size, self.oversized = [], 0, False
        return message


class SocketConnection(Connection):
    """For Uvicorn's setting `ws`. Its timer looks for silence.

    Uvicorn's own pings are not used. They drop a busy client whose answer waits behind its other messages,
    and they close a dead socket only once it has read what is unsent.
    """

    def __init__(self, oversized: Places, **arguments: Any) -> None:
        super().__init__(WebSocketsSansIOProtocol(**arguments))
        self._oversized = oversized
        self._oversized_place: ExitStack | None = None
        self._messages: _Messages | None = None  # None until the handshake has passed.
        self._heard_at, self._pinged = self.loop.time(), False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.held = cast(HttpConnection, transport.get_protocol()).hand_over()
        super().connection_made(transport)
        self._check_silence()

    def connection_lost(self, exc: Exception | None) -> None:
        self._messages = None  # At once: the garbage collector does not count bytes.
        self._hold_oversized_place(False)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._heard_at, self._pinged = self.loop.time(), False
        if self._messages is None:
            self._messages = _Messages() if data.endswith(b"\r\n\r\n") else None
            self.inner.data_received(data)
            return
        try:
            for frames in self._messages.receive(data):
                self._pass_on(frames)
            self._hold_oversized_place(self._messages.oversized)
        except (_BadFrames, TooMany):
            self.transport.abort()

    def _pass_on(self, frames: bytes) -> None:
        # Pongs bypass the outbox, and would pile up for a client that pings and never reads.
        if frames[0] == _PING[0] and self.transport.get_write_buffer_size() > limits.MAX_FRAME:
            raise _BadFrames
        if not self.transport.is_closing():
            self.inner.data_received(frames)

    def _hold_oversized_place(self, wanted: bool) -> None:
        """A message is in memory until it is whole, so only a few sockets may be sending a large one."""
        if wanted and not self._oversized_place:
            self._oversized_place = ExitStack()
            self._oversized_place.enter_context(self._oversized.hold())
        elif self._oversized_place and not wanted:
            self._oversized_place.close()
            self._oversized_place = None

    def _check_silence(self) -> None:
        wait = self._heard_at + limits.QUIET_SECONDS - self.loop.time()
        if self._pinged:
            self.transport.abort()
            return
        if wait <= 0:
            if not self.transport.is_closing():
                self.transport.write(_PING)
            self._pinged, wait = True, limits.ANSWER_SECONDS
        self.timer = call_after(wait, self._check_silence)
