"""Who can read an SQLite database, and what its file holds once its server has stopped."""

import shutil
import signal
import sqlite3
from contextlib import closing

import pytest

from robotable.cli.stopping import on_stop
from robotable.store.database import Database
from tests.kit.postgres import sql
from tests.kit.server import Player, Server, until


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tables.sqlite"


def modes(file):
    return [path.stat().st_mode & 0o777 for path in file.parent.glob(f"{file.name}*")]


def test_only_its_owner_can_read_a_new_database_and_its_log(file):
    with closing(Database(f"sqlite:///{file}")) as database:
        database.engine.connect().exec_driver_sql("SELECT * FROM robotable_tables").close()
        assert modes(file) == [0o600] * 3


@pytest.mark.parametrize(("before", "after"), [(0o644, 0o600), (0o660, 0o660)])
def test_an_older_one_is_closed_to_everyone_but_may_stay_shared_with_a_group(file, before, after):
    Database(f"sqlite:///{file}").close()
    file.chmod(before)
    with closing(sqlite3.connect(file)) as reader:
        reader.execute(
            "SELECT * FROM robotable_tables"
        ).fetchall()  # This makes a log, as a killed server leaves.
        with closing(Database(f"sqlite:///{file}")):
            assert modes(file) == [after] * 3


@pytest.mark.parametrize("how", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_after_a_stop_the_file_alone_holds_every_table(file, tmp_path, how):
    with Server(file) as server, closing(sqlite3.connect(file)) as reader:
        ada = Player.create(server, "rally")
        reader.execute("SELECT * FROM robotable_tables").fetchall()  # So SQLite will not tidy up by itself.
        seq = ada.act("add_bot")
        server.process.send_signal(signal.Signals[how])
        until(lambda: server.process.poll() is not None)
        copy = shutil.copy(file, tmp_path / "copy")
    assert sql(f"sqlite:///{copy}", "SELECT code, seq FROM robotable_tables") == [(ada.code, seq)]
    assert (server.process.returncode, "Traceback" in server.output) == (0, False)
    assert list(tmp_path.glob("tables.sqlite*")) == [file]


def test_under_nohup_a_closed_terminal_stops_nothing():
    caught, before = [], signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with on_stop(caught.append):
            signal.raise_signal(signal.SIGHUP)
            signal.raise_signal(signal.SIGTERM)
    finally:
        signal.signal(signal.SIGHUP, before)
    assert caught == [signal.SIGTERM]
