"""A server behind a reverse proxy: whose address it believes, and how long it keeps a connection."""

import asyncio
import http.client
import socket
import sys
import threading
from contextlib import ExitStack, closing
from ipaddress import ip_network

import pytest
from starlette.responses import PlainTextResponse

from robotable.server import limits
from robotable.server.proxies import Proxies
from robotable.server.running import configured
from tests.kit.server import PATIENCE, until

NAMED = [ip_network("127.0.0.1"), ip_network("10.0.0.0/8")]


@pytest.mark.parametrize(
    ("named", "peer", "forwarded", "client"),
    [
        (None, "127.0.0.1", ["192.0.2.7"], "192.0.2.7"),
        (None, "::1", ["2001:db8::7"], "2001:db8::7"),
        (None, "::ffff:127.0.0.1", ["192.0.2.7"], "192.0.2.7"),
        (None, "127.0.0.1", [], "127.0.0.1"),
        # Whatever the client wrote comes before what the proxy added.
        (None, "127.0.0.1", ["198.51.100.1, 192.0.2.7"], "192.0.2.7"),
        (None, "127.0.0.1", ["198.51.100.1", "192.0.2.7"], "192.0.2.7"),
        (None, "127.0.0.1", ["198.51.100.1, 127.0.0.1"], "127.0.0.1"),
        (None, "192.168.1.9", ["192.0.2.7"], None),
        (NAMED, "127.0.0.1", ["198.51.100.1, 192.0.2.7, 10.1.1.1"], "192.0.2.7"),
        (NAMED[1:], "127.0.0.1", ["192.0.2.7"], None),
        ([], "127.0.0.1", ["192.0.2.7"], None),
    ],
)
def test_whose_address_is_believed(named, peer, forwarded, client):
    seen = []

    async def app(scope, *_):
        seen.append((scope["client"][0], scope["scheme"]))

    headers = [(b"x-forwarded-proto", b"https"), *((b"x-forwarded-for", each.encode()) for each in forwarded)]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    asyncio.run(Proxies(named).believed_by(app)(scope, None, None))
    assert seen == [(client, "https") if client else (peer, "http")]


async def echo_client(scope, receive, send):
    if scope["type"] == "http":
        await PlainTextResponse(scope["client"][0])(scope, receive, send)


@pytest.fixture
def connect(monkeypatch):
    """A connection to a server with the default proxies, whose own timeouts are short."""
    monkeypatch.setattr(limits, "KEEP_ALIVE_SECONDS", 0.1)
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 1)
    server = configured(echo_client, 1, None)
    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        (thread := threading.Thread(target=server.run, args=[[listener]])).start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        until(lambda: server.started)
        address = listener.getsockname()
        yield lambda: stack.enter_context(closing(http.client.HTTPConnection(*address, timeout=PATIENCE)))


def ask(connection):
    connection.request("GET", "/", headers={"X-Forwarded-For": "192.0.2.7"})
    return connection.getresponse().read()


def test_a_proxys_idle_connection_stays_open_but_its_unfinished_request_does_not(connect):
    idle, answered_early, unfinished = connect(), connect(), connect()
    ask(idle)
    answered_early.request("POST", "/", headers={"Content-Length": "1"})
    answered_early.getresponse().read()
    answered_early.send(b"x")
    ask(unfinished)
    unfinished.send(b"GET / HT")
    assert unfinished.sock.recv(12) == b"HTTP/1.1 408"  # By now both short timeouts have passed.
    assert ask(idle) == ask(answered_early) == b"192.0.2.7"


def test_on_windows_the_loop_is_one_that_outlives_an_aborted_accept(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        factory = configured(echo_client, 1, None).config.get_loop_factory()
    assert factory is asyncio.SelectorEventLoop
