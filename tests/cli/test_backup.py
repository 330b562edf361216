"""`robotable backup` and `robotable restore`."""

import asyncio
import os
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from robotable.cli import main
from robotable.store import backup
from robotable.store.database import Database
from robotable.store.sqlite_file import locked
from robotable.store.store import Commit, Store
from robotable.store.unfinished_backups import draft_in
from tests.kit.postgres import sql
from tests.kit.server import Player, until
from tests.tables.play import begin
from tests.tables.room import Room


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Its exit status, and the one line that it prints."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["robotable", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        (line,) = "".join(capsys.readouterr()).splitlines()
        return ended.value.code, line

    return run


def fill(url):
    with closing(Database(url)) as database:
        asyncio.run(Store(database).commit(Commit("BCDFG", 1, "first", "[]", None, 0.0, "seats")))
    return url


def test_a_race_goes_from_sqlite_to_postgresql_and_back(command, postgres, tmp_path):
    home = Room(tmp_path / "home.sqlite").start()
    ada, bo = begin(home, 2, "rally")
    cy = Player.create(home, name="Cy 🤖 ロボ")
    seq, view = ada.act("program", registers=ada.view()["hand"][:5], id="once"), bo.view()
    assert command("backup", "one", "--db", home.url) == (0, "Saved 2 tables to one")
    home.stop()

    url = postgres.create()
    assert command("restore", "one", "--db", url) == (0, "Restored 2 tables")
    assert command("backup", "two", "--db", url) == (0, "Saved 2 tables to two")

    ada.server = bo.server = cy.server = back = Room(tmp_path / "two").start()
    try:
        assert (bo.view(), ada.act("pause", id="once")) == (view, seq)
        assert cy.look()["table"]["seats"][0]["name"] == "Cy 🤖 ロボ"
        bo.act("program", registers=view["hand"][:5])
    finally:
        back.stop()


def test_a_backup_taken_among_commits_is_of_one_moment(command, database_url):
    stop, seqs = Event(), [0]

    async def write(store):
        while not stop.is_set():
            assert await store.commit(Commit("BCDFG", seqs[-1] + 1, "x" * 5000, "[]", None, 0.0, "seats"))
            seqs.append(seqs[-1] + 1)

    with closing(Database(database_url)) as database, ThreadPoolExecutor(1) as thread:
        writer = thread.submit(asyncio.run, write(Store(database)))
        try:
            before = until(lambda: seqs[-1])
            assert command("backup", "copy", "--db", database_url)[0] == 0
        finally:
            stop.set()
        writer.result()
    query = "SELECT seq, (SELECT count(*) FROM robotable_log) FROM robotable_tables"
    [(seq, logged)] = sql("sqlite:///copy", query)
    assert before <= seq == logged


def test_by_default_it_copies_the_default_database_to_a_private_dated_file(command, tmp_path):
    assert "there is no such file" in command("backup")[1]
    fill(f"sqlite:///{tmp_path}/data/tables.sqlite")
    status, line = command("backup")
    (made,) = {*tmp_path.iterdir()} - {tmp_path / "data"}
    assert (status, line) == (0, f"Saved 1 table to {made.name}")
    assert made.match("robotable-2*-*.sqlite") and made.stat().st_mode & 0o077 == 0


def test_an_old_database_is_copied_without_being_upgraded(command, postgres):
    with closing(sqlite3.connect("old")) as old:
        old.executescript((Path(__file__).parents[1] / "released/0.1/tables.sql").read_text("utf-8"))
    before = Path("old").read_bytes()
    assert command("backup", "copy", "--db", "sqlite:///old") == (0, "Saved 5 tables to copy")
    assert command("restore", "old", "--db", postgres.create()) == (0, "Restored 5 tables")
    assert Path("old").read_bytes() == before


def test_what_cannot_be_done_gets_one_line_and_harms_nothing(command, tmp_path):
    url = fill("sqlite:///tables")
    Path("notes").write_text("These are not tables. " * 20)
    Path("empty").touch()
    Path("link").symlink_to("tables")
    Path("cut").write_bytes(Path("tables").read_bytes()[:20000])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    cases = [
        ("already exists", "backup", "notes", "--db", url),
        ("in use", "backup", "tables", "--force", "--db", url),
        ("in use", "backup", "link", "--force", "--db", url),
        ("in use", "backup", "tables", "--force", "--db", "sqlite:///link"),
        ("in use", "backup", "tables-wal", "--db", url),
        ("already has tables", "restore", "link", "--db", url),
        ("in memory", "restore", "tables", "--db", "sqlite:///:memory:"),
        ("names no file", "restore", "tables", "--db", "sqlite:///"),
        ("must be a URL", "backup", "copy", "--db", ""),
        ("No such file", "backup", "missing/copy", "--db", url),
        ("too long", "backup", "x" * 300, "--db", url),
        ("not a database", "backup", "tables", "--force", "--db", "sqlite:///notes"),
        ("never used it", "backup", "copy", "--db", "sqlite:///empty"),
        ("no such file", "restore", "missing", "--db", "sqlite:///new"),
        ("not a database", "restore", "notes", "--db", "sqlite:///new"),
        ("malformed", "restore", "cut", "--db", "sqlite:///new"),
        ("already has tables", "restore", "tables", "--db", url),
    ]
    for cause, *arguments in cases:
        status, line = command(*arguments)
        assert (status, cause in line) == (2, True), (arguments, line)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert command("backup", "notes", "--force", "--db", url) == (0, "Saved 1 table to notes")


def test_beside_a_running_server_a_backup_works_and_a_restore_is_refused(command, tmp_path, monkeypatch):
    monkeypatch.setattr("robotable.store.sqlite_file.LOCK_SECONDS", 0)
    url = fill("sqlite:///tables")
    with locked(tmp_path / "tables", "http://127.0.0.1:9"), closing(Database(url)):
        assert command("backup", "copy", "--db", url) == (0, "Saved 1 table to copy")
        assert "already running at http://127.0.0.1:9" in command("restore", "copy", "--db", url)[1]
        assert "in use" in command("backup", "tables-wal", "--force", "--db", "sqlite:///copy")[1]


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP])
def test_a_backup_that_is_stopped_leaves_nothing(tmp_path, monkeypatch, how):
    url = fill(f"sqlite:///{tmp_path}/tables")
    monkeypatch.setattr(backup, "_count", lambda _: os.kill(os.getpid(), how))
    monkeypatch.setattr(sys, "argv", ["robotable", "backup", str(tmp_path), "--db", url])
    before = signal.signal(how, lambda *_: pytest.fail("the command did not catch it"))
    try:
        with pytest.raises(SystemExit, match=str(128 + how)):
            main()
    finally:
        signal.signal(how, before)
    assert [path.name for path in tmp_path.iterdir()] == ["tables"]


def test_what_a_killed_backup_leaves_is_not_hidden_and_the_next_deletes_it(command, tmp_path):
    url = fill("sqlite:///tables")
    program = "import os; from robotable.store import backup; backup._count = lambda _: os._exit(9); "
    program += f"backup.back_up({url!r}, backup.Path('copy'))"
    with draft_in(tmp_path) as running:
        assert subprocess.run([sys.executable, "-c", program]).returncode == 9
        (left,) = {*tmp_path.iterdir()} - {tmp_path / "tables", running.parent}
        assert left.name.startswith("robotable-unfinished-backup")
        (older := tmp_path / ".robotable-abcd1234").mkdir()
        (older / "backup.sqlite").touch()
        assert command("backup", "copy", "--db", url)[0] == 0
        assert running.exists()
    assert {path.name for path in tmp_path.iterdir()} == {"tables", "copy"}
