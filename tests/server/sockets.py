"""A table's socket on a real server, opened as a browser opens it."""

import json
from contextlib import contextmanager

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from tests.kit.server import PATIENCE


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self):
        return json.loads(self.connection.recv(PATIENCE))

    def drain(self):
        """Every message so far."""
        self.send(type="ping")
        return list(iter(self.next, {"type": "pong"}))

    def close_code(self):
        """The code with which the server closes it, with nothing more said."""
        with pytest.raises(ConnectionClosed) as closed:
            self.next()
        return closed.value.rcvd and closed.value.rcvd.code


@contextmanager
def socket_of(player, query="", **arguments):
    url = f"ws://127.0.0.1:{player.server.port}/api/tables/{player.code}/socket{query}"
    protocols = ["robotable", *([f"token.{player.token}"] if player.token else [])]
    defaults = {"subprotocols": protocols, "proxy": None, "open_timeout": PATIENCE, "max_queue": None}
    with connect(url, **defaults | arguments) as connection:
        yield Socket(connection)


def events_of(messages):
    return [event for message in messages for event in message.get("events", [])]
