"""A seat at a table on some server, held through the protocol that any client uses."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit
from urllib.request import Request, urlopen
from uuid import uuid4

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from robotable.core.errors import BadInput, Refusal
from robotable.core.plain import Data

RECONNECT_SECONDS = 120  # Long enough for a server to restart.
_REQUEST_SECONDS = 10
_PAUSE_SECONDS = 1
_SEND_AGAIN = (429, 503)
_NETWORK_ERRORS = (OSError, HTTPException, WebSocketException)


def _table_url(server: str, code: str) -> str:
    try:
        parts = urlsplit(server if "://" in server else f"http://{server}")
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise BadInput(f"{server!r} is no server's address; give one such as http://localhost:7268")
    return f"{parts.scheme}://{parts.netloc}/api/tables/{quote(code.strip(), safe='')}"


class RemoteSeat:
    """Joins when it is made. A lost connection is made again, and an action is sent until it is answered."""

    def __init__(self, server: str, code: str, name: str) -> None:
        self._server, self._url = server, _table_url(server, code)
        self._headers: dict[str, str] = {}
        self._socket: ClientConnection | None = None
        self._unanswered: Data | None = None
        self.update: Data = {}
        """The table as it was last heard of."""
        self._headers["Authorization"] = f"Bearer {self._post('seats', {'name': name}, 'token')}"

    def _post(self, route: str, body: Data, wanted: str) -> object:
        headers = {"Content-Type": "application/json", **self._headers}
        request = Request(f"{self._url}/{route}", json.dumps(body).encode(), headers)
        try:
            try:
                with urlopen(request, timeout=_REQUEST_SECONDS) as reply:
                    return json.load(reply)[wanted]
            except HTTPError as error:
                said = json.load(error)
                raise Refusal(str(said["error"]), str(said["message"])) from None
        except _NETWORK_ERRORS as error:
            raise BadInput(f"it cannot be reached: {getattr(error, 'reason', error)}", self._server) from None
        except (ValueError, LookupError, TypeError):
            raise BadInput("it does not answer as a Robotable server does", self._server) from None

    def _connected(self) -> ClientConnection:
        if self._socket is None:
            # With no limit on its queue, the socket answers the server's pings while a bot thinks.
            url = f"ws{self._url.removeprefix('http')}/socket"
            self._socket = connect(url, additional_headers=self._headers, max_queue=None, max_size=None)
            if self._unanswered:
                self._socket.send(json.dumps(self._unanswered))
        return self._socket

    def _receive(self, timeout: float | None = None) -> Data | None:
        """The next message, or None if there is none within `timeout` seconds."""
        lost_at = None
        while True:
            try:
                socket = self._connected()
                try:
                    message: Data = json.loads(socket.recv(timeout))
                except TimeoutError:
                    return None
            except _NETWORK_ERRORS as error:
                self._raise_if_unseated()
                self.close()
                lost_at = lost_at or time.monotonic()
                if time.monotonic() - lost_at > RECONNECT_SECONDS:
                    raise Refusal("unavailable", f"The connection to {self._server} is lost.") from error
                time.sleep(_PAUSE_SECONDS)
                continue
            if message["type"] == "update":
                self.update = message
            return message

    def _raise_if_unseated(self) -> None:
        if self._socket and (code := self._socket.close_code or 0) > 4000 and code - 4000 not in _SEND_AGAIN:
            raise Refusal("bad_token", "The bot has lost its seat, or the table is gone.")

    def updates(self) -> Iterator[Data]:
        """The table after each change. Changes that came meanwhile are passed over, unless a game ended."""
        seen = self.update
        while True:
            while self.update is seen:
                self._receive()
            while self.update["status"] != "finished" and self._receive(timeout=0):
                pass
            yield (seen := self.update)

    def send(self, action: Data) -> None:
        """Returns once the table has taken the action. Raises `Refusal` if it will not."""
        self._unanswered = sent = {**action, "id": uuid4().hex}
        while True:
            with suppress(*_NETWORK_ERRORS):  # It is sent again with the next connection.
                if self._socket:
                    self._socket.send(json.dumps(sent))
            while not (reply := self._receive()) or reply.get("id") != sent["id"]:
                pass
            if reply.get("status") not in _SEND_AGAIN:
                break
            time.sleep(_PAUSE_SECONDS)
        self._unanswered = None
        if reply["type"] == "error":
            raise Refusal(reply["error"], reply["message"])

    def leave(self) -> None:
        """Give the seat up, if the server can still be told."""
        with suppress(BadInput, Refusal):
            self._post("actions", {"id": uuid4().hex, "type": "leave"}, "seq")

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = None
