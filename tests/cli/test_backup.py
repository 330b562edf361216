"""`robotable backup` and `robotable restore`."""

import asyncio
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from robotable.cli import main
from robotable.store.database import Database
from robotable.store.store import Commit, Store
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
        asyncio.run(Store(database).commit(Commit("BCDFG", 1, "first", "[]", due_at=None, at=0.0)))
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
            assert await store.commit(Commit("BCDFG", seqs[-1] + 1, "x" * 5000, "[]", due_at=None, at=0.0))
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
    Path("cut").write_bytes(Path("tables").read_bytes()[:20000])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    cases = [
        ("already exists", "backup", "notes", "--db", url),
        ("in use", "backup", "tables", "--force", "--db", url),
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
