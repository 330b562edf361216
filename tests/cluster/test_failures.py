"""A real server whose disk fills, or whose database goes, refuses actions and then recovers."""

import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from tests.kit.postgres import sql
from tests.kit.server import Server, until
from tests.server.sockets import events_of, socket_of
from tests.tables.play import begin, refusal, time_left
from tests.tables.room import Room

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits and namespaces")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("failing") / "tables.sqlite") as server:
        yield server
    assert "Traceback" not in server.output, server.output


def survives(server, fail, mend, words):
    """Every second that was acknowledged is added to a deadline once, and none that was refused."""
    ada, bo = begin(server, 2, "rally")
    deadline, earlier = ada.view()["deadline"], len(server.output)
    with socket_of(bo) as socket:
        socket.next()
        fail()
        try:
            for added in count():
                if (reply := ada.send("add_time", seconds=1, id=str(added))).status_code != 200:
                    break
            assert refusal(reply) == (503, "unavailable")
            assert words in reply.json()["message"] and "127.0.0.1" not in reply.text
            until(lambda: server.http.get("/healthz").json()["database"] == "failing")
        finally:
            mend()
        until(lambda: server.http.get("/healthz").json()["database"] == "ok")
        ada.act("add_time", seconds=1, id=str(added))
        assert ada.view()["deadline"] - deadline == pytest.approx(added + 1)
        assert [event.get("what") for event in events_of(socket.drain())].count("more_time") == added + 1
    assert "The database is back." in server.output[earlier:]


def test_a_file_that_may_not_grow(server):
    def limit(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def fail():
        limit(Path(f"{server.database}-wal").stat().st_size + 50_000)

    survives(server, fail, lambda: limit(resource.RLIM_INFINITY), "database is not working")


def test_clocks_stand_on_a_disk_that_has_room_for_a_heartbeat_and_not_for_a_move(tmp_path, monkeypatch):
    monkeypatch.setattr("robotable.tables.table_manager.BEAT_SECONDS", 1e6)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # The limit below holds for every file.
    room, limits = Room(tmp_path / "tables.sqlite").start(), resource.getrlimit(resource.RLIMIT_FSIZE)
    try:
        ada, _ = begin(room, hourglass=10)
        ada.act("bid", moves=9)
        size = Path(f"{room.database}-wal").stat().st_size + 3 * 4200  # A heartbeat writes one page.
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            assert refusal(ada.send("bid", moves=8)) == (503, "unavailable")
            for _ in range(12):
                room.wait(1)
                assert time_left(ada) == 10
            assert room.http.get("/healthz").json()["database"] == "failing"
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        room.run(room.manager.beat)
        ada.act("bid", moves=8)
        room.wait(3)
        assert time_left(ada) == 7
        assert room.sql("SELECT DISTINCT code FROM robotable_log") == [(ada.code,)]
    finally:
        room.stop()


def test_a_file_that_is_moved_away(server):
    away = server.database.with_name("away")
    survives(
        server, lambda: server.database.rename(away), lambda: away.rename(server.database), "not working"
    )
    assert "was moved, deleted or replaced" in server.output


def test_a_full_disk(tmp_path):
    """The disk is a small file system that only the server, and its /proc, can see."""
    (disk := tmp_path / "disk").mkdir()
    mount = ["unshare", "-Urm", "sh", "-c", 'mount -t tmpfs -o size=2m small "$0" && exec "$@"', disk]
    if subprocess.run([*mount, "true"], capture_output=True).returncode:
        pytest.skip("this system lets no user mount a file system of their own")
    server = Server(tmp_path / "server", database_url=f"sqlite:///{disk}/tables.sqlite")
    server.wrapper = mount
    with server:
        ballast = Path(f"/proc/{server.process.pid}/root{disk}/ballast")

        def fill():
            with suppress(OSError):
                ballast.write_bytes(bytes(3_000_000))

        survives(server, fill, ballast.unlink, "disk is full")
    assert "Traceback" not in server.output


def test_a_postgresql_that_crashes(postgres, tmp_path):
    with Server(tmp_path / "server", database_url=postgres.create()) as server:
        survives(server, postgres.crash, postgres.start, "database is not working")
    assert "Traceback" not in server.output, server.output


def test_a_postgresql_that_hangs(postgres, tmp_path, monkeypatch):
    room = Room(tmp_path, postgres.create()).start()
    try:
        ada, _ = begin(room, hourglass=10)
        ada.act("bid", moves=9)
        backends = f"SELECT pid FROM pg_stat_activity WHERE datname = '{room.url.rpartition('/')[2]}'"
        pids = [pid for (pid,) in sql(room.url, f"{backends} AND pid != pg_backend_pid()")]
        pids.append(int((postgres.folder / "data" / "postmaster.pid").read_text().split()[0]))
        try:
            with monkeypatch.context() as patch:
                patch.setattr("robotable.store.database.PATIENCE_SECONDS", 0.3)
                for pid in pids:
                    os.kill(pid, signal.SIGSTOP)
                assert refusal(ada.send("bid", moves=8, id="once")) == (503, "unavailable")
                room.wall += 30
        finally:
            for pid in pids:
                os.kill(pid, signal.SIGCONT)
        room.run(room.manager.beat)
        ada.act("bid", moves=8, id="once")
        assert (ada.view()["bids"], time_left(ada)) == ([{"seat": 0, "moves": 8}], 10)
    finally:
        room.stop()
