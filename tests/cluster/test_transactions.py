"""On PostgreSQL an action is one transaction, however it arrives."""

import asyncio

import pytest
import sqlalchemy as sa

from tests.kit.postgres import sql
from tests.kit.server import Player
from tests.tables.play import begin
from tests.tables.room import Room


@pytest.fixture
def room(postgres, tmp_path, monkeypatch):
    """A server without its periodic work, so that only the actions use the database."""
    monkeypatch.setattr("robotable.tables.table_manager.BEAT_SECONDS", 1e6)
    monkeypatch.setattr("robotable.tables.table_manager.TableManager.sweep", lambda _: asyncio.sleep(0))
    monkeypatch.setattr("robotable.tables.cluster.membership.Cluster._poll", lambda _: asyncio.sleep(0))
    room = Room(tmp_path, postgres.create()).start()
    yield room
    room.stop()


def transactions_of(room):
    """A list that gains an item, the list of its statements, for each transaction from now on."""
    room.wait()
    found, engine = [], room.store.database.engine
    sa.event.listen(engine, "begin", lambda _: found.append([]))
    sa.event.listen(engine, "before_cursor_execute", lambda _, __, text, *rest: found[-1].append(text))
    return found


ACTIONS = [
    {"type": "bid", "moves": 9},  # It starts the hourglass, so the timer has to be set again.
    {"type": "bid", "moves": 8},
    {"type": "pause"},
    {"type": "resume"},
    {"type": "add_time"},
]


def test_an_action_over_http_is_one_transaction(room):
    ada, _ = begin(room)
    found = transactions_of(room)
    for count, action in enumerate(ACTIONS, start=1):
        room.wall += (
            0.3  # So that some of the requests extend the seat's stay, which other servers must learn.
        )
        ada.act(**action)
        room.wait()
        assert len(found) == count
        assert "".join(found[-1]).count("UPDATE robotable_tables") == 1


def test_an_action_through_a_socket_is_one_transaction(room):
    ada, _ = begin(room)
    with room.http.websocket_connect(f"/api/tables/{ada.code}/socket", [f"token.{ada.token}"]) as socket:
        socket.receive_json()
        found = transactions_of(room)
        for count, action in enumerate(ACTIONS, start=1):
            socket.send_json({"id": str(count), **action})
            assert [socket.receive_json()["type"] for _ in range(2)] == ["update", "ack"]
            room.wait()
            assert len(found) == count


def test_a_server_that_has_heard_nothing_still_judges_by_the_stored_table(room, tmp_path, monkeypatch):
    monkeypatch.setattr("robotable.tables.cluster.membership.Cluster._hear", lambda *_: None)
    ada, bo = begin(room)
    ada.act("pause")
    other = Room(tmp_path, room.url).start()
    try:
        Player(other, ada.code, ada.seat, ada.token).act("resume")
        bo.act("bid", moves=9)  # The table in memory would refuse it.
        cy = Player.join(other, ada.code, "Cy")
        Player(room, cy.code, cy.seat, cy.token).act("bid", moves=8)  # It does not know this token.
        Player(other, ada.code, ada.seat, ada.token).act("pause")
        assert bo.send("bid", moves=7).json()["error"] == "paused"  # And it would accept this.
    finally:
        other.stop()


def test_connections_that_died_while_idle_cost_no_action(room):
    ada, _ = begin(room)
    others = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
    room.wait()
    assert sql(room.url, f"SELECT pg_terminate_backend(pid, 60000) FROM ({others}) AS others")
    for moves in range(9, 3, -1):
        ada.act("bid", moves=moves)
    assert ada.view()["bids"] == [{"seat": 0, "moves": 4}]
