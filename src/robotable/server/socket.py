"""The WebSocket of a table: actions in; views, events and replies out."""

import asyncio
import json
import logging
from contextlib import ExitStack, suppress

from starlette.routing import compile_path
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from robotable.core.encoding import to_json
from robotable.core.errors import BadInput, RobotableError
from robotable.core.reading import checked, one_json_value
from robotable.server.admission import Admission
from robotable.server.errors import FAULT, TooLarge, TooMany, error_fields, status_of
from robotable.server.limits import MAX_MESSAGE
from robotable.server.origins import require_own_origin
from robotable.server.rate_limits import CLIENT, RateLimiter
from robotable.server.requests import bearer, required
from robotable.tables.actions import ENVELOPES
from robotable.tables.listeners import Listener
from robotable.tables.live import LiveTable
from robotable.tables.reactions import Reactions

PROTOCOL = "robotable"
_PATH = compile_path("/api/tables/{code}/socket")[0]
_TOKEN_PROTOCOL = "token."  # Browsers cannot set a header on a socket, and a URL would be logged.
_CLOSE_CODES = {"unseated": 4401, "deleted": 4404, "too_slow": 1013, "fault": 1011}
_LONGEST_ECHO = 1000  # Of an id that is refused as too long, so that queued replies stay small.
_PONG = b'{"type":"pong"}'

_log = logging.getLogger(__name__)


def _error(error: RobotableError, action_id: object = None) -> bytes:
    reply = {"type": "error", "id": action_id, "status": status_of(error)}
    if isinstance(error, TooMany):
        reply["retry_after"] = error.retry_after
    return json.dumps({**reply, **error_fields(error)}).encode()


async def _answer(admission: Admission, live: LiveTable, listener: Listener, data: bytes) -> bytes:
    action_id = None
    try:
        if len(data) > MAX_MESSAGE:
            raise TooLarge(MAX_MESSAGE)
        message = one_json_value(data)
        if message == {"type": "ping"}:  # Browsers cannot see the protocol's own pings.
            return _PONG
        if message == {"type": "ping", "heartbeat": True}:
            if listener.seat is not None and not listener.farewell:
                live.heartbeat(listener.seat)
            return _PONG
        if isinstance(message, dict) and isinstance(message.get("id"), str):
            action_id = message["id"][:_LONGEST_ECHO]
        seq = await admission.act(live, required(listener.token_hash), checked(ENVELOPES, message))
    except RobotableError as error:
        return _error(error, action_id)
    except Exception:
        _log.exception("An action at table %s failed", live.table.code)
        return _error(FAULT, action_id)
    return b'{"type":"ack","id":%b,"seq":%d}' % (to_json(action_id), seq)


async def _send(send: Send, listener: Listener) -> None:
    with suppress(OSError, RuntimeError):  # Both mean that the client has gone.
        while (message := await listener.next()) is not None:
            await send({"type": "websocket.send", "text": message.decode()})
        await send({"type": "websocket.close", "code": _CLOSE_CODES[listener.farewell or "too_slow"]})


async def _receive(
    receive: Receive,
    send: Send,
    admission: Admission,
    live: LiveTable,
    listener: Listener,
    rate_limiter: RateLimiter,
) -> None:
    client, sending = CLIENT.get(), asyncio.create_task(_send(send, listener))
    try:
        while (frame := await receive())["type"] == "websocket.receive" and not sending.done():
            data = frame.get("bytes") or (frame.get("text") or "").encode()
            seq = live.seq
            listener.send(await _answer(admission, live, listener, data))
            # Yield unless a commit already has, or a burst would fill the outbox and hold the loop.
            if (wait := rate_limiter.charge(client)) > 0 or live.seq == seq:
                await asyncio.sleep(wait)
    finally:
        sending.cancel()


async def _admit(
    socket: WebSocket, admission: Admission, code: str, held: ExitStack
) -> tuple[LiveTable, Listener, RateLimiter]:
    require_own_origin(socket)
    since = socket.query_params.get("since")
    if since is not None and not (since.isascii() and since.isdigit() and len(since) < 10):
        raise BadInput("since: expected a seq")
    offered = (
        p[len(_TOKEN_PROTOCOL) :] for p in socket.scope["subprotocols"] if p.startswith(_TOKEN_PROTOCOL)
    )
    token = bearer(socket) or next(offered, None) or None
    live = await admission.table(code, token)
    rate_limiter = held.enter_context(
        admission.socket(live.table.code, live.seat_of(token) if token else None)
    )
    listener = await live.listen(token, int(since) if since else None)
    held.callback(live.hang_up, listener)
    listener.lean = "lean" in socket.query_params
    return live, listener, rate_limiter


async def _turn_away(socket: WebSocket, error: RobotableError) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(_error(error).decode())
        await socket.close(4000 + status_of(error))


class TableSockets:
    """Middleware. A route would wrap `send` twice more, and each action is sent to the whole table."""

    def __init__(self, app: ASGIApp, admission: Admission, reactions: Reactions) -> None:
        self._app, self._admission, self._reactions = app, admission, reactions

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket" or not (path := _PATH.match(scope["path"])):
            return await self._app(scope, receive, send)
        socket, admission = WebSocket(scope, receive, send), self._admission
        # Accepted first, since a browser cannot read why a handshake was refused.
        await socket.accept(PROTOCOL if PROTOCOL in scope["subprotocols"] else None)
        with ExitStack() as held:
            try:
                live, listener, rate_limiter = await _admit(socket, admission, path["code"], held)
            except RobotableError as error:
                return await _turn_away(socket, error)
            if "reactions" in socket.query_params:
                held.enter_context(self._reactions.subscribed(live.table.code, listener))
            # In a task of its own, or each message would wake it through every layer of middleware.
            return await asyncio.create_task(_receive(receive, send, admission, live, listener, rate_limiter))
