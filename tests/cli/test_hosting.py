"""The host's password and scheduled backups, from the flags of `robotable serve`."""

import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from robotable.cli import main
from robotable.cli.backup_schedule import BackupSchedule
from robotable.store.database import Database
from robotable.store.listing import stored_tables
from tests.kit.server import Server, until

NEW_TABLE = {"game": "ricochet", "name": "Ada"}
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


def test_a_server_asks_for_the_password_in_a_file_and_backs_up(tmp_path):
    (file := tmp_path / "password").write_text("open sesame\r\n", "utf-16")
    folder = tmp_path / "new" / "backups"
    with Server(tmp_path / "tables.sqlite", "--password-file", file, "--backup-dir", folder) as server:
        assert server.http.post("/api/tables", json=NEW_TABLE).status_code == 401
        [backup] = until(lambda: list(folder.glob("*.sqlite")))
        reply = server.http.post("/api/tables", json=NEW_TABLE, headers={"X-Host-Password": "open sesame"})
        assert reply.status_code == 201
    assert "sesame" not in server.output and "ERROR" not in server.output
    assert list(folder.iterdir()) == [backup]
    assert list(stored_tables(f"sqlite:///{backup}")) == []


@pytest.mark.parametrize(
    ("flags", "password", "cause"),
    [
        ([], " ", "ROBOTABLE_PASSWORD: expected a password on one line"),
        (["--password-file", "missing"], None, "missing: cannot be read"),
        (["--backup-keep", "3"], None, "need --backup-dir"),
        (["--backup-dir", "b", "--backup-hours", "0"], None, "--backup-hours: expected a number above 0"),
        (["--backup-dir", "tables.sqlite/b"], None, "cannot hold backups"),
    ],
)
def test_a_bad_setting_stops_the_server_from_starting(flags, password, cause, monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("robotable.server.running.start_logging", lambda: None)
    monkeypatch.setenv("ROBOTABLE_DB", "sqlite:///tables.sqlite")
    if password is not None:
        monkeypatch.setenv("ROBOTABLE_PASSWORD", password)
    monkeypatch.setattr(sys, "argv", ["robotable", "serve", "--port", "0", *flags])
    with pytest.raises(SystemExit) as ended:
        main()
    assert ended.value.code == 2 and cause in capsys.readouterr().err


def days_kept(folder):
    return sorted(int(file.name[-16:-14]) for file in folder.glob("robotable-scheduled-*"))


def test_the_schedule_keeps_the_last_few_and_touches_nothing_else(monkeypatch, tmp_path):
    monkeypatch.setattr(BackupSchedule, "_write", lambda _, file: file.touch())
    others = [tmp_path / "robotable-20200101-120000.sqlite", tmp_path / "notes.txt"]
    for file in others:
        file.touch()
    BackupSchedule("sqlite:///other.sqlite", tmp_path, 24, 2).back_up_if_due(NOON)
    for hours in range(24, 5 * 24, 6):  # Each as a server that has just started.
        BackupSchedule("sqlite:///a.sqlite", tmp_path, 24, 2).back_up_if_due(NOON + timedelta(hours=hours))
    assert days_kept(tmp_path) == [1, 4, 5] and all(map(Path.exists, others))
    BackupSchedule("sqlite:///a.sqlite", tmp_path, 24, 2).back_up_if_due(NOON + timedelta(days=1))
    assert days_kept(tmp_path) == [1, 2, 5], "a clock that is set back does not stop the backups"


def test_a_failed_backup_deletes_no_older_one(tmp_path):
    file, folder = tmp_path / "tables.sqlite", tmp_path / "backups"
    with closing(Database(f"sqlite:///{file}")):
        schedule = BackupSchedule(f"sqlite:///{file}", folder, 24, 1)
        schedule.back_up_if_due(NOON)
    file.write_text("damaged " * 100)
    with pytest.raises(OSError, match="not a database"):
        schedule.back_up_if_due(NOON + timedelta(days=1))
    assert days_kept(folder) == [1]
