"""Slow, idle and broken clients, on real sockets. A server in a thread can have its times cut."""

import asyncio
import json
import logging
import socket
import threading
import tracemalloc
from contextlib import ExitStack, closing, suppress

import httpx
import pytest
from websockets.frames import Frame, Opcode

from robotable import registry
from robotable.rally.courses import shipped_courses
from robotable.server import limits
from robotable.server.app import create_app
from robotable.server.running import LogFormat, configured
from robotable.store.database import Database
from robotable.store.store import Store
from robotable.tables.table import new_secret
from robotable.tables.table_manager import TableManager
from tests.kit.server import PATIENCE, Player, until
from tests.server.sockets import socket_of


class Threaded:
    def __init__(self, listener, manager):
        self.port = listener.getsockname()[1]
        self.uvicorn = configured(create_app(manager), 1, [])
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", timeout=PATIENCE, trust_env=False)

    def connect(self, first_words=b""):
        client = socket.socket()
        client.settimeout(PATIENCE)
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        client.connect(("127.0.0.1", self.port))
        client.sendall(first_words)
        return client

    def holds(self, client):
        return client.getsockname() in [each.client for each in list(self.uvicorn.server_state.connections)]


@pytest.fixture
def serve(tmp_path, monkeypatch, caplog):
    def start(**changed_limits):
        for name, value in changed_limits.items():
            monkeypatch.setattr(limits, name, value)
        listener = running.enter_context(socket.create_server(("127.0.0.1", 0)))
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)  # So that a little backs it up.
        database = running.enter_context(closing(Database(f"sqlite:///{tmp_path}/tables.sqlite")))
        server = Threaded(listener, TableManager(registry.games(shipped_courses()), Store(database)))
        thread = threading.Thread(target=server.uvicorn.run, args=[[listener]])
        thread.start()
        running.callback(thread.join)
        running.callback(setattr, server.uvicorn, "should_exit", True)
        running.callback(server.http.close)
        until(lambda: server.uvicorn.started)
        return server

    with ExitStack() as running:
        yield start
    assert "Traceback" not in caplog.text


def handshake(code):
    lines = [f"GET /api/tables/{code}/socket HTTP/1.1", "Host: here", "Connection: Upgrade"]
    lines += [
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    ]
    return "\r\n".join([*lines, "", ""]).encode()


def rest_of(client):
    with client.makefile("rb") as stream:
        return stream.read()


def test_a_socket_that_is_not_read_is_dropped_and_the_table_goes_on(serve):
    server = serve(STALL_SECONDS=0.6, QUIET_SECONDS=10_000)  # Or its silence alone would end it.
    ada = Player.create(server, "rally")
    ada.act("add_bot")
    with server.connect(handshake(ada.code)) as deaf, socket_of(ada) as own:
        until(lambda: server.holds(deaf))
        seqs = [ada.act(action) for _ in range(20) for action in ("start", "end_game")]
        assert set(seqs) <= {update["seq"] for update in own.drain()}
        until(lambda: not server.holds(deaf))
        assert own.drain() == []


def test_an_action_whose_socket_is_cut_during_its_commit_is_still_told(serve, monkeypatch):
    server, entered, gate, commit = serve(), threading.Event(), threading.Event(), Store.commit

    async def slow_commit(*arguments):
        saved = await commit(*arguments)
        entered.set()
        await asyncio.to_thread(gate.wait, PATIENCE)
        return saved

    ada = Player.create(server, "ricochet")
    ada.act("add_bot")
    signed = handshake(ada.code).replace(b"Host:", b"Authorization: Bearer %s\r\nHost:" % ada.token.encode())
    with socket_of(Player(server, ada.code)) as watcher, server.connect(signed) as sender:
        sender.recv(100)
        watcher.next()
        monkeypatch.setattr(Store, "commit", slow_commit)
        sender.sendall(Frame(Opcode.TEXT, b'{"id":"1","type":"remove","seat":1}').serialize(mask=True))
        until(entered.is_set)
        sender.shutdown(socket.SHUT_RDWR)
        until(lambda: not server.holds(sender))
        gate.set()
        assert [event["what"] for event in watcher.next()["events"]] == ["left"]


def test_a_silent_socket_is_dropped_and_one_that_answers_pings_is_kept(serve):
    server = serve(QUIET_SECONDS=0.1, ANSWER_SECONDS=2)
    ada = Player.create(server, "rally")
    with socket_of(ada) as alive, server.connect(handshake(ada.code)) as dead:
        assert rest_of(dead).endswith(Frame(Opcode.PING, b"").serialize(mask=False))
        assert alive.drain()[0]["seat"] == 0


def test_frames_are_understood_however_they_are_cut_up(serve):
    server, ping = serve(), b'{"type":"ping"}'
    frames = [
        Frame(Opcode.TEXT, ping[:5], fin=False),
        Frame(Opcode.PING, b"between"),
        Frame(Opcode.CONT, ping[5:].ljust(200)),
        Frame(Opcode.TEXT, ping.ljust(limits.MAX_MESSAGE)),
        Frame(Opcode.TEXT, ping.ljust(limits.MAX_MESSAGE), fin=False),
        Frame(Opcode.CONT, b" "),
    ]
    with server.connect(handshake(Player.create(server, "rally").code)) as client:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        heard = client.recv(100)
        for frame in (frame.serialize(mask=True) for frame in frames):
            for piece in (frame[:1], frame[1:3], frame[3:5], frame[5:]):
                client.sendall(piece)
                server.http.get("/healthz")  # By when the server has read the piece.
        while b"too_large" not in heard:
            heard += client.recv(10_000) or pytest.fail("dropped")
    assert (heard.count(b'"pong"'), heard.count(b"between")) == (2, 1)


def test_a_client_that_pings_and_never_reads_is_dropped(serve):
    server = serve(MAX_FRAME=50_000, STALL_SECONDS=10_000)
    pings = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 2000
    with server.connect(handshake(Player.create(server, "rally").code)) as deaf:
        deaf.recv(100)
        with pytest.raises(ConnectionError):
            for _ in range(100):
                deaf.sendall(pings)


def test_unfinished_messages_cannot_fill_the_memory(serve):
    server = serve(OVERSIZED=1, STALL_SECONDS=10_000, QUIET_SECONDS=10_000)
    code = Player.create(server, "rally").code
    large = Frame(Opcode.TEXT, b" " * 2 * limits.MAX_MESSAGE).serialize(mask=True)
    first, more = (Frame(kind, b"", fin=False).serialize(mask=True) for kind in (Opcode.TEXT, Opcode.CONT))
    with ExitStack() as stack:
        clients = [stack.enter_context(server.connect(handshake(code))) for _ in range(3)]
        unfinished = [large[:-1], large[:-1], first + more * limits.MAX_FRAGMENTS]
        for client, words in zip(clients, unfinished, strict=True):
            client.recv(100)
            with suppress(ConnectionError):
                client.sendall(words)
        until(lambda: sum(map(server.holds, clients)) == 1)
        (spared,), heard = filter(server.holds, clients), b""
        spared.sendall(large[-1:])
        while b"too_large" not in heard:
            heard += spared.recv(10_000) or pytest.fail("dropped")
        with socket_of(Player(server, code)) as next_one:
            next_one.connection.send(" " * 20 * limits.MAX_MESSAGE)
            assert next_one.drain()[-1]["error"] == "too_large"


@pytest.mark.parametrize("kind", [Opcode.TEXT, Opcode.BINARY])
def test_an_open_socket_does_not_keep_a_large_message_that_it_has_refused(serve, kind):
    server, size = serve(), 40 * limits.MAX_MESSAGE
    code, large = Player.create(server, "rally").code, Frame(kind, b" " * size).serialize(mask=True)
    with ExitStack() as stack:
        clients = [stack.enter_context(server.connect(handshake(code))) for _ in range(4)]
        for client in clients:
            client.recv(100)
        tracemalloc.start()
        stack.callback(tracemalloc.stop)
        for client in clients:
            client.sendall(large)
            heard = b""
            while b"too_large" not in heard:
                heard += client.recv(10_000) or pytest.fail("dropped")
        assert tracemalloc.get_traced_memory()[0] < size


def test_a_reply_that_is_not_read_is_dropped(serve):
    server = serve(STALL_SECONDS=0.3)
    with server.connect(b"GET /api/ricochet/sections HTTP/1.1\r\nHost: here\r\n\r\n") as deaf:
        assert deaf.recv(12) == b"HTTP/1.1 200"
        until(lambda: not server.holds(deaf))


def test_a_request_that_never_ends(serve):
    server = serve(REQUEST_SECONDS=0.5)
    post = b"POST /api/tables HTTP/1.1\r\nHost: here\r\nContent-Length: 100\r\n\r\n{"
    whole = b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n"
    with ExitStack() as clients:
        silent, head, body, second = (
            clients.enter_context(server.connect(words)) for words in (b"", b"GET / HT", post, whole)
        )
        assert second.recv(12) == b"HTTP/1.1 200"
        second.sendall(b"GET / HT")
        assert rest_of(silent) == b""
        for client in (head, body, second):
            assert json.loads(rest_of(client).rpartition(b"\r\n")[2])["error"] == "request_timeout"


def test_requests_sent_together_are_all_answered_and_an_idle_connection_is_closed(serve):
    server = serve(KEEP_ALIVE_SECONDS=0.1, REQUEST_SECONDS=10_000)
    whole = b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n"
    with server.connect(whole * 3) as client:
        assert rest_of(client).count(b"HTTP/1.1 200") == 3
    with server.connect(whole.replace(b"Host", b"Content-Length: 1\r\nHost")) as answered_early:
        assert answered_early.recv(12) == b"HTTP/1.1 200"
        answered_early.sendall(b"x")
        assert b"HTTP/1.1" not in rest_of(answered_early)


def test_an_upload_earns_time_and_a_socket_has_no_deadline(serve):
    server = serve(REQUEST_SECONDS=1, UPLOAD_PACE=10)
    body = b'{"game":"rally","name":"Ada"}'.ljust(1000)
    head = b"POST /api/tables HTTP/1.1\r\nHost: here\r\nContent-Length: 1000\r\n\r\n"
    with server.connect(head + body[:-1]) as slow, socket_of(Player.create(server, "rally")) as opened:
        with server.connect() as silent:
            rest_of(silent)
        slow.sendall(body[-1:])
        assert slow.recv(12) == b"HTTP/1.1 201"
        assert opened.drain()[0]["seat"] == 0


@pytest.mark.parametrize("cap", [{"CONNECTIONS_EACH": 3}, {"CONNECTIONS": 6}])
def test_connections_are_capped_sockets_among_them(serve, cap):
    server = serve(KEEP_ALIVE_SECONDS=10_000, REQUEST_SECONDS=10_000, **cap)
    ada = Player.create(server, "rally")

    def answer():
        with server.connect(b"GET /healthz HTTP/1.0\r\n\r\n") as client, suppress(ConnectionError):
            return client.recv(1000)
        return b""

    with server.connect():
        with socket_of(ada):
            refusal = answer()
            assert refusal.startswith(b"HTTP/1.1 429")
            assert b"retry-after: 5" in refusal
            assert b"too_many_connections" in refusal
            assert ada.look()["seat"] == 0
        until(lambda: answer().startswith(b"HTTP/1.1 200"))


def test_broken_requests_and_frames_leave_nothing_in_the_log(server):
    ada, before = Player.create(server, "rally"), server.output
    good = handshake(ada.code)
    offered = good.replace(b"Host:", b"Sec-WebSocket-Protocol: token.%s, (\r\nHost:" % ada.token.encode())
    requests = [
        b"\x16\x03\x01\x02\x00\r\n\r\n",
        offered,
        good.replace(b"13", b"x"),
        good.replace(b"/api", b""),
    ]
    requests += [good.replace(b"/api/tables", b"/web"), good.replace(b"/socket", b"/socket?since=\xff")]
    requests += [good.replace(b"websocket", b"h2c"), b"GET /web/%00 HTTP/1.0\r\n\r\n"]
    requests += [
        b"GET /api/tables/%s/link HTTP/1.0\r\nHost: %s\r\n\r\n" % (ada.code.encode(), host)
        for host in (b"[", b"x" * 9000, b"a:b")
    ]
    frames = [Frame(Opcode.TEXT, b"\xff").serialize(mask=True), b"\xff" * 20, b"\x81\x01x"]
    for request, frame in [*((each, None) for each in requests), *((good, each) for each in frames)]:
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
            client.sendall(request)
            assert not client.recv(12).startswith(b"HTTP/1.1 5"), request[:200]
            if frame:
                client.sendall(frame)
                rest_of(client)
    assert (ada.look()["seq"], server.output) == (1, before)


def test_the_log_masks_tokens_and_spells_out_escapes():
    tokens = [new_secret() for _ in range(200)]
    error = ValueError(f"\x1b[2J Bearer {' token.'.join(tokens)}")
    line = LogFormat().format(logging.makeLogRecord({"msg": "failed", "exc_info": (ValueError, error, None)}))
    assert line.endswith("ValueError: \\x1b[2J Bearer " + " token.".join(["[secret]"] * 200))
