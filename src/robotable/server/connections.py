"""Uvicorn's protocols, made to drop a connection that is one too many, too slow or too large.

These and `Wire` override steps that uvicorn does not document, so pyproject.toml bounds its version.
tests/server/test_connections.py and test_wire.py tell whether a new one will do.
"""

import asyncio
import json
import sys
from contextlib import ExitStack
from functools import partial
from http import HTTPStatus
from typing import Any, cast

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from websockets.frames import Frame

from robotable.server import limits
from robotable.server.alarms import Alarm
from robotable.server.connection_limits import ConnectionLimits
from robotable.server.errors import TooMany
from robotable.server.proxies import IDLE_SECONDS, Proxies
from robotable.server.wire import Wire

_LOOKS = 3  # In the time that a stall may last.
_TOO_LARGE = bytes(limits.MAX_MESSAGE + 1)


def _turn_away(transport: asyncio.Transport, status: HTTPStatus, code: str, message: str) -> None:
    body = json.dumps({"error": code, "message": message})
    head = f"HTTP/1.1 {status.value} {status.phrase}\r\nconnection: close\r\nretry-after: 5\r\n"
    kind = f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
    transport.write(f"{head}{kind}\r\n{body}".encode())


class _Stall:
    """Closing a connection waits until all is sent, so one whose client does not read must be aborted."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._loop = transport, asyncio.get_running_loop()
        self._unsent = self._stuck = 0
        self._alarm = Alarm(self._look)
        self._alarm.set(self._loop.time() + limits.STALL_SECONDS / _LOOKS)

    def _look(self) -> None:
        unsent = self._transport.get_write_buffer_size()
        self._stuck = self._stuck + 1 if 0 < self._unsent <= unsent else 0
        self._unsent = unsent
        if self._stuck == _LOOKS:
            self._transport.abort()
        else:
            self._alarm.set(self._loop.time() + limits.STALL_SECONDS / _LOOKS)

    def cancel(self) -> None:
        self._alarm.cancel()


class Socket(Wire):
    """Takes over the place of the connection that it was upgraded from."""

    def __init__(self, connection_limits: ConnectionLimits, place: ExitStack, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._connection_limits, self._place = connection_limits, place
        self._oversized: ExitStack | None = None

    def connection_lost(self, exc: Exception | None) -> None:
        # This object is in a cycle, and the collector does not count bytes.
        self.frames.clear()
        self.conn.reader.discard()
        self._give_back()
        self._place.close()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        events = self.conn.events
        super().data_received(data)
        if events and isinstance(events[-1], Frame):
            events[-1].data = b""  # The parser keeps its last frame for as long as no other comes.
        if self.frames or self.conn.reader.buffer or self._oversized:
            self._weigh()

    def send_receive_event_to_app(self) -> None:
        """A message may wait long for its turn, and of one that is too large only that fact is needed."""
        if sum(map(len, self.frames)) > limits.MAX_MESSAGE:
            self.frames, self.curr_msg_data_type = [_TOO_LARGE], "bytes"
        super().send_receive_event_to_app()

    def _weigh(self) -> None:
        """A message is held in memory until it is whole, so only a few sockets may be sending a large one."""
        held = len(self.conn.reader.buffer) + sum(map(len, self.frames))
        if len(self.frames) > limits.MAX_FRAGMENTS:
            self.transport.abort()
        elif held <= limits.MAX_MESSAGE:
            self._give_back()
        elif not self._oversized:
            self._oversized = ExitStack()
            try:
                self._oversized.enter_context(self._connection_limits.oversized.hold())
            except TooMany:
                self.transport.abort()

    def _give_back(self) -> None:
        if self._oversized:
            self._oversized.close()
            self._oversized = None

    def handle_ping(self) -> None:
        # Pongs bypass the outbox, and would pile up for a client that pings and never reads.
        if self.transport.get_write_buffer_size() > limits.MAX_FRAME:
            self.transport.abort()
        elif not self.transport.is_closing():
            super().handle_ping()


class Http(H11Protocol):
    """Uvicorn's own protocol, which by itself would wait for a request for ever."""

    def __init__(self, connection_limits: ConnectionLimits, proxies: Proxies, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._connection_limits, self._proxies = connection_limits, proxies
        self._from_proxy = self._idle = False
        self._place = ExitStack()
        self._deadline: asyncio.TimerHandle | None = None
        self._received = self._credited = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        try:
            self._place = self._connection_limits.enter(self.client[0] if self.client else None)
        except TooMany as error:
            self.connections.discard(self)
            transport.set_protocol(asyncio.Protocol())
            if sys.platform == "win32":  # Its loop fails if it has too many sockets to watch.
                transport.pause_reading()
            _turn_away(transport, HTTPStatus.TOO_MANY_REQUESTS, error.code, error.message)
            self.loop.call_later(0.5, transport.abort)  # Closing on an unread request would lose the reply.
            return
        if self.client and self.client[0] in self._proxies:
            self._from_proxy, self.timeout_keep_alive = True, IDLE_SECONDS
        self._place.callback(_Stall(transport).cancel)
        self._await_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        self._place.close()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._idle:
            self._await_request()
        self._received += len(data)
        super().data_received(data)
        self._let_proxy_idle()  # This may have been the end of a request that was answered early.

    def on_response_complete(self) -> None:
        if not self.transport.is_closing():
            self._await_request()
        super().on_response_complete()
        self._let_proxy_idle()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._stop_waiting()
        self.ws_protocol_class = cast(Any, partial(Socket, self._connection_limits, self._place))
        super().handle_websocket_upgrade(event)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()

    def _let_proxy_idle(self) -> None:
        """A proxy keeps its connection between requests. The time for the next runs from its first byte."""
        between_requests = self.conn.their_state is h11.IDLE and not self.conn.trailing_data[0]
        if self._from_proxy and between_requests and not self.transport.is_closing():
            self._stop_waiting()
            self._idle, self._deadline = True, self.loop.call_later(IDLE_SECONDS, self.transport.close)

    def _await_request(self) -> None:
        self._stop_waiting()
        self._idle = False
        self._received = self._credited = 0
        self._deadline = self.loop.call_later(limits.REQUEST_SECONDS, self._overdue)

    def _overdue(self) -> None:
        if self.conn.their_state not in (h11.IDLE, h11.SEND_BODY) or self.transport.is_closing():
            return
        earned = min(self._received, limits.MAX_REPLAY) // limits.UPLOAD_PACE
        if earned > self._credited:
            self._deadline = self.loop.call_later(earned - self._credited, self._overdue)
            self._credited = earned
            return
        if self._received and self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            message = "The request took too long to arrive."
            _turn_away(self.transport, HTTPStatus.REQUEST_TIMEOUT, "request_timeout", message)
        self.transport.close()
