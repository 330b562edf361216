"""Old tables are deleted, and nothing else."""

import asyncio
import time

import pytest

from robotable.store.schema import metadata
from robotable.tables.expiry import DAY
from tests.kit.postgres import sql
from tests.kit.server import Player
from tests.tables.play import begin, gather, play_ricochet, spectator, table
from tests.tables.room import Room


@pytest.fixture
def room(tmp_path, database_url, monkeypatch):
    # A beat in real time could fall in the middle of `run_for`, and take those days for an outage.
    monkeypatch.setattr("robotable.tables.table_manager.BEAT_SECONDS", 1e6)
    room = Room(tmp_path / "tables.sqlite", database_url)
    room.keep_days = 30
    yield room.start()
    room.stop()


def run_for(room, days):
    """As if a server had run all that time."""
    room.wall += days * DAY
    sql(room.url, f"UPDATE robotable_heartbeat SET beat_at = {room.wall}")
    room.run(room.manager.beat)


def leave_for(room, days):
    room.wait(70)
    run_for(room, days)
    room.restart()
    room.run(room.manager.sweep)


def stored(room):
    return {code for (code,) in sql(room.url, "SELECT code FROM robotable_tables")}


def days_left(player):
    deletes_at = player.request("GET", "/expiry").json()["deletes_at"]
    return deletes_at and round((deletes_at - time.time()) / DAY)


def test_by_default_only_a_table_at_which_no_game_was_ever_started_goes(room):
    room.keep_days = None
    room.restart()
    (lobby,), (paused,), (ended,) = gather(room, 1), begin(room, 1), begin(room, 1)
    won, _ = players = begin(room, chips_to_win=1)
    paused.act("pause")
    ended.act("end_game")
    play_ricochet(players)
    assert [days_left(player) for player in (lobby, paused, ended, won)] == [30, None, None, None]
    leave_for(room, 29)
    assert len(stored(room)) == 4
    leave_for(room, 2)
    assert lobby.code not in stored(room)
    leave_for(room, 4000)
    assert stored(room) == {paused.code, ended.code, won.code}


def test_a_table_tells_the_date_on_which_it_goes(room, monkeypatch):
    # The sweep at a start could find the table open for the question below, and count that as a use.
    monkeypatch.setattr(
        "robotable.tables.table_manager.TableManager._keep_sweeping", lambda _: asyncio.sleep(0)
    )
    (paused,), players = begin(room, 1), begin(room, chips_to_win=1)
    paused.act("pause")
    play_ricochet(players)
    leave_for(room, 10)
    room.restart(after=100 * DAY)  # These do not count.
    assert [days_left(spectator(player)) for player in (paused, players[0])] == [20, 355]
    paused.act("resume")
    assert days_left(paused) == 30
    room.manager.keep_days = 0
    assert days_left(paused) is None


def test_with_keep_days_any_table_goes_and_one_with_a_replay_after_a_year(room, monkeypatch):
    monkeypatch.setattr("robotable.store.expiry.PAGE", 2)
    (lobby,), (racer, _), players = gather(room, 1), begin(room, 2, "rally"), begin(room, chips_to_win=1)
    lobby.send("pause")
    play_ricochet(players)
    replay = f"/api/replays/{table(players[0])['game_id']}"
    leave_for(room, 29)
    assert len(stored(room)) == 3
    racer.look()
    leave_for(room, 2)
    assert stored(room) == {racer.code, players[0].code}
    assert lobby.request("GET").json()["error"] == "no_such_table"
    leave_for(room, 333)
    assert (stored(room), room.http.get(replay).status_code) == ({players[0].code}, 200)
    leave_for(room, 2)
    assert room.http.get(replay).status_code == 404
    rows = [
        sql(room.url, f"SELECT * FROM {name}") for name, kind in metadata.tables.items() if "code" in kind.c
    ]
    assert not any(rows)


def test_tables_do_not_age_while_no_server_runs(room):
    (ada,) = gather(room, 1)
    room.wait(70)
    room.restart(after=400 * DAY)
    room.run(room.manager.sweep)
    assert stored(room) == {ada.code}


def test_a_table_that_someone_watches_stays(room):
    (ada,) = gather(room, 1)
    room.connect(spectator(ada))
    room.wait(70)
    run_for(room, 40)
    room.run(room.manager.sweep)
    leave_for(room, 1)
    assert Player.join(room, ada.code, "Bo").seat == 1


def test_nothing_ages_while_the_host_keeps_everything(room):
    (ada,) = gather(room, 1)
    room.keep_days = 0
    leave_for(room, 400)
    room.keep_days = 30
    leave_for(room, 29)
    assert stored(room) == {ada.code}
    leave_for(room, 2)
    assert not stored(room)
