"""Tables paced in hours or days, at which people come one at a time."""

import pytest

from robotable.tables.actions import ENVELOPES
from robotable.tables.expiry import DAY
from robotable.tables.table import hashed
from robotable.tables.table_manager import DORMANT_SECONDS
from tests.kit.postgres import sql
from tests.kit.server import Player, until
from tests.tables.play import begin, gather, refusal, spectator, table, time_left
from tests.tables.room import Room

HOUR = 60 * 60


@pytest.fixture
def room(tmp_path, database_url, monkeypatch):
    # A beat in real time could fall in the middle of `run_for`, and take those hours for an outage.
    monkeypatch.setattr("robotable.tables.table_manager.BEAT_SECONDS", 1e6)
    monkeypatch.setattr("robotable.tables.table_manager.POLL_SECONDS", 0.02)
    monkeypatch.setattr("robotable.tables.cluster.membership.POLL_SECONDS", 0.02)
    room = Room(tmp_path / "tables.sqlite", database_url)
    yield room.start()
    room.stop()


def run_for(room, seconds):
    """As if a server had run all that time."""
    room.wall += seconds
    sql(room.url, f"UPDATE robotable_heartbeat SET beat_at = {room.wall}")
    room.run(room.manager.beat)
    room.wait()


def program(player):
    player.act("program", registers=player.view()["hand"][:5])


def turn(player):
    return spectator(player).view()["turn"]


def test_a_table_leaves_memory_and_is_woken_for_its_deadline(room):
    ada, _ = begin(room, 2, "rally", pace_hours=24)
    program(ada)
    run_for(room, 100)
    run_for(room, 100)
    run_for(room, DORMANT_SECONDS + 1)
    assert not room.loaded
    room.restart(after=5 * DAY)
    run_for(room, 20 * HOUR)
    assert not room.loaded, "neither a restart nor an outage brings its deadline nearer"
    run_for(room, 4 * HOUR)
    until(lambda: sql(room.url, "SELECT 1 FROM robotable_log WHERE events LIKE '%timed_out%'"))
    assert turn(ada) == 2 and not table(ada)["stopped"]
    assert time_left(ada) == pytest.approx(DAY, abs=60)


def test_a_bot_that_a_restart_has_interrupted_moves_with_nobody_there(room):
    ada = Player.create(room, "rally", pace_hours=24)
    ada.act("add_bot")
    room.connect(ada)
    run_for(room, 100)
    room.pools.bots.on = False
    ada.act("start")
    envelope = {"id": "by-socket", "type": "program", "registers": ada.view()["hand"][:5]}
    run_for(room, 100)
    room.run(room.loaded[ada.code].act, hashed(ada.token), ENVELOPES.validate_python(envelope))
    room.stop()
    room.pools.bots.on = True
    room.start()
    run_for(room, 30)
    until(lambda: room.loaded)
    until(lambda: room.wait(1) or turn(ada) == 2)
    assert not table(ada)["seats"][0]["present"]


def test_a_game_that_everyone_has_left_stops_with_a_whole_turn_on_the_clock(room):
    ada, bo = begin(room, 2, "rally", pace_hours=1, unlimited_lives=True)
    run_for(room, 100)
    for _ in range(6):
        turn(ada)  # It is loaded, as the test above shows that it would be.
        run_for(room, HOUR + 60)
    assert (turn(ada), table(ada)["stopped"]) == (4, True)
    bo.look()
    run_for(room, 100)
    assert time_left(ada) == pytest.approx(HOUR, abs=150)
    assert (turn(ada), table(ada)["stopped"]) == (4, False)


def test_nobody_stands_in_for_an_owner_who_is_away_for_a_day(room):
    ada, bo = gather(room, 2, "rally", pace_hours=24)
    run_for(room, 100)
    run_for(room, DAY)
    bo.look()
    assert refusal(bo.send("start")) == (403, "not_host")
    run_for(room, 2 * DAY)
    bo.look()
    bo.act("start")
    assert table(ada)["host"] == bo.seat


def test_the_owner_can_pause_add_a_day_and_hand_over_to_someone_who_is_away(room):
    ada, bo = begin(room, 2, "rally", pace_hours=24)
    run_for(room, 100)
    ada.act("add_time", hours=24)
    ada.act("pause")
    ada.act("make_host", seat=bo.seat)
    run_for(room, 100)
    run_for(room, 5 * DAY)
    bo.look()
    bo.act("resume")
    assert (turn(ada), time_left(ada)) == (1, pytest.approx(2 * DAY, abs=150))


def test_a_table_is_not_deleted_while_its_clock_runs(room):
    room.keep_days = 1
    ada, _ = begin(room, 2, "rally", pace_hours=168)
    run_for(room, 100)
    room.restart()
    run_for(room, 3 * DAY)
    room.run(room.manager.sweep)
    assert time_left(ada) == pytest.approx(4 * DAY, abs=150)


@pytest.mark.parametrize("mode", ["race", "ladder"])
def test_a_days_hourglass_waits_for_everyone_and_the_review_for_nobody(room, mode):
    ada, bo = begin(room, 2, mode=mode, pace_hours=24)
    ada.act("add_bot", level="easy")
    until(lambda: ada.view()["phase"] == "bidding")
    assert time_left(ada) == DAY
    ada.act("done")
    run_for(room, 6 * HOUR)
    until(lambda: spectator(ada).view()["awaited"] == [bo.seat])
    assert time_left(ada) == 18 * HOUR
    bo.act("done")
    assert bo.view()["phase"] == "review"
    run_for(room, 70)
    until(lambda: spectator(ada).view()["phase"] == "bidding")
    view = spectator(ada).view()
    assert (view["round"], view["awaited"][:2]) == (2, [ada.seat, bo.seat])
    run_for(room, DAY)
    until(lambda: spectator(ada).view()["result"]["round"] == 2)


def test_only_some_tables_can_be_slow(room):
    reply = room.http.post(
        "/api/tables", json={"game": "ricochet", "name": "A", "options": {"pace_hours": 24}}
    )
    assert refusal(reply) == (422, "malformed") and "race or ladder" in reply.json()["message"]
    [ada] = begin(room, 1)
    assert refusal(ada.send("add_time", hours=1)) == (422, "malformed")
