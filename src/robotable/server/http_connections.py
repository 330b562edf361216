"""Drops an HTTP connection that is one too many, or too slow. Uvicorn would wait for a request for ever."""

import asyncio
import json
import sys
from contextlib import ExitStack, suppress
from functools import partial
from http import HTTPStatus
from typing import Any, cast

import h11
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from robotable.server import limits
from robotable.server.connection_limits import ConnectionLimits
from robotable.server.connections import Connection, StallWatch
from robotable.server.errors import TooMany
from robotable.server.proxies import Proxies

_CONNECTION = "robotable.connection"  # Its key in the state of a request's scope.


def _turn_away(transport: asyncio.Transport, status: HTTPStatus, code: str, message: str) -> None:
    body = json.dumps({"error": code, "message": message})
    head = f"HTTP/1.1 {status.value} {status.phrase}\r\nconnection: close\r\nretry-after: 5\r\n"
    kind = f"content-type: application/json\r\ncontent-length: {len(body)}\r\n"
    transport.write(f"{head}{kind}\r\n{body}".encode())


class _Exchange:
    """How far one request and its reply have come.

    ASGI does not tell when a request begins, nor when one that was answered early ends. So the request is
    parsed here as well, by the parser that Uvicorn uses.
    """

    def __init__(self) -> None:
        self.received = 0
        self.arrived = self.reply_started = self.replied = False
        self._parser = h11.Connection(h11.SERVER, limits.MAX_HEADERS)

    def receive(self, data: bytes) -> None:
        self.received += len(data)
        self._parser.receive_data(data)
        with suppress(h11.RemoteProtocolError):  # Uvicorn answers that, and closes the connection.
            while not self.arrived and (event := self._parser.next_event()) is not h11.NEED_DATA:
                self.arrived = isinstance(event, h11.EndOfMessage)

    @property
    def surplus(self) -> bytes:
        """What has arrived of the next request."""
        return self._parser.trailing_data[0]


def reporting_replies(app: ASGIApp) -> ASGIApp:
    """The application, made to send its replies through each request's `HttpConnection`."""

    async def reporting_app(scope: Scope, receive: Receive, send: Send) -> None:
        connection = scope["state"].get(_CONNECTION)
        await app(scope, receive, partial(connection.send, send) if connection else send)

    return reporting_app


class HttpConnection(Connection):
    """For Uvicorn's setting `http`, with an application that is `reporting_replies`.

    Its timer runs while it is the client's turn: to finish a request, or to begin the next.
    """

    def __init__(
        self, connection_limits: ConnectionLimits, proxies: Proxies, app_state: dict[str, Any], **others: Any
    ) -> None:
        self._state = {**app_state, _CONNECTION: self}
        super().__init__(H11Protocol(app_state=self._state, **others))
        self._connection_limits, self._proxies = connection_limits, proxies
        self._exchange = _Exchange()
        self._idle = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        client = transport.get_extra_info("peername")
        try:
            self.held = self._connection_limits.enter(client[0] if client else None)
        except TooMany as error:
            self._refuse(cast(asyncio.Transport, transport), error)
            return
        super().connection_made(transport)
        from_proxy = client and client[0] in self._proxies
        self._idle_seconds = limits.PROXY_KEEP_ALIVE_SECONDS if from_proxy else limits.KEEP_ALIVE_SECONDS
        self.held.callback(StallWatch(self.transport).cancel)
        self._await_request()

    def _refuse(self, transport: asyncio.Transport, error: TooMany) -> None:
        transport.set_protocol(asyncio.Protocol())
        if sys.platform == "win32":  # Its loop fails if it has too many sockets to watch.
            transport.pause_reading()
        _turn_away(transport, HTTPStatus.TOO_MANY_REQUESTS, error.code, error.message)
        self.loop.call_later(0.5, transport.abort)  # Closing on an unread request would lose the reply.

    def connection_lost(self, exc: Exception | None) -> None:
        del self._state[_CONNECTION]  # Or the cycle through it would keep the buffers in memory.
        super().connection_lost(exc)

    def hand_over(self) -> ExitStack:
        """Stop watching, since the connection has become a WebSocket. Returns what it holds."""
        del self._state[_CONNECTION]
        self.cancel_timer()
        return self.held

    def data_received(self, data: bytes) -> None:
        self._receive(data)
        self.inner.data_received(data)

    async def send(self, send: Send, message: Message) -> None:
        """Send a part of the reply, and note it."""
        await send(message)
        if self.transport.is_closing() or self.transport.get_protocol() is not self:
            return
        self._exchange.reply_started = True
        if message["type"] == "http.response.body" and not message.get("more_body"):
            self._exchange.replied = True
            self._move_on()

    def _receive(self, data: bytes) -> None:
        if self._idle:
            self._await_request()
        self._exchange.receive(data)
        self._move_on()

    def _move_on(self) -> None:
        if not self._exchange.arrived:
            return
        self.cancel_timer()
        if self._exchange.replied:
            surplus, self._exchange = self._exchange.surplus, _Exchange()
            self._idle, self.timer = True, self.loop.call_later(self._idle_seconds, self.transport.close)
            if surplus:
                self._receive(surplus)

    def _await_request(self) -> None:
        self.cancel_timer()
        self._idle, self.timer = False, self.loop.call_later(limits.REQUEST_SECONDS, self._overdue, 0)

    def _overdue(self, extra_seconds: int) -> None:
        """An upload earns more time as it arrives. It has had `extra_seconds` so far."""
        earned = min(self._exchange.received, limits.MAX_REPLAY) // limits.UPLOAD_PACE
        if earned > extra_seconds:
            self.timer = self.loop.call_later(earned - extra_seconds, self._overdue, earned)
        elif not self.transport.is_closing():
            if self._exchange.received and not self._exchange.reply_started:
                message = "The request took too long to arrive."
                _turn_away(self.transport, HTTPStatus.REQUEST_TIMEOUT, "request_timeout", message)
            self.transport.close()
