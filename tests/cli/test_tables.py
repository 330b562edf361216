"""`robotable tables`."""

import json
import sys

import pytest
from starlette.websockets import WebSocketDisconnect

from robotable.cli import main
from tests.kit.postgres import sql
from tests.kit.server import Player, until
from tests.tables.play import begin, refusal
from tests.tables.room import Room


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Its exit status, and the lines that it prints."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["robotable", "tables", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, "".join(capsys.readouterr()).splitlines()

    return run


@pytest.fixture
def room(tmp_path, database_url, monkeypatch):
    monkeypatch.setattr("robotable.tables.table_manager.POLL_SECONDS", 0.02)
    room = Room(tmp_path / "tables.sqlite", database_url)
    yield room.start()
    room.stop()


def test_tables_are_listed_and_deleted_while_the_server_runs(command, room):
    assert command("--db", room.url) == (0, ["There are no tables."])
    ada, _ = begin(room, 2, "rally", pace_hours=24)
    room.wait(2)
    cy = Player.create(room, name="[red]Cy 🤖")
    assert command("--db", room.url) == (
        0,
        [
            "Code   Game      Status    Pace  Idle    Replays  Players",
            f"{cy.code}  ricochet  lobby     live  0 min   0        [red]Cy 🤖",
            f"{ada.code}  rally     playing   24 h  0 min   0        Ada, Bo",
        ],
    )
    status, [complaint] = command("delete", ada.code, "NOPE", "--db", room.url)
    assert (status, complaint) == (2, "robotable: there is no table NOPE; nothing was deleted")

    with room.http.websocket_connect(f"/api/tables/{ada.code}/socket") as socket:
        socket.receive_json()
        assert command("--db", room.url, "delete", ada.code.lower()) == (0, [f"Deleted {ada.code}"])
        assert refusal(ada.send("pause")) == (404, "no_such_table")
        until(lambda: ada.code not in room.loaded)
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()
    for name in ("tables", "settings", "log", "games"):
        assert not sql(room.url, f"SELECT 1 FROM robotable_{name} WHERE code = '{ada.code}'")
    _, [line] = command("--json", "--db", room.url, "list")
    assert json.loads(line)["names"] == ["[red]Cy 🤖"]


def test_a_mistyped_database_is_not_created(command, tmp_path):
    for arguments in ((), ("delete", "BCDFG")):
        status, [line] = command(*arguments, "--db", f"sqlite:///{tmp_path}/typo.sqlite")
        assert status == 2 and line.endswith("there is no such file")
    assert not list(tmp_path.iterdir())
