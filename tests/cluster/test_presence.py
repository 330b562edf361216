"""Presence and bots across two servers on a real PostgreSQL, with a clock that the test moves."""

import asyncio

import pytest

from robotable.store.shared import SharedStore
from tests.kit.postgres import sql
from tests.kit.server import Player, until
from tests.tables.play import begin, gather, seats, spectator, table
from tests.tables.room import Room


class Rooms(list):
    def wait(self, seconds):
        for _ in range(0, seconds, 2):
            for room in self:
                room.wall += 2
            for room in self:
                room.run(room.manager.beat)
            for room in self:
                room.wait()

    def kill(self, room):
        """It says no goodbye: its sockets stay open as far as the database knows."""
        self.remove(room)
        room.stop()


@pytest.fixture
def rooms(postgres, tmp_path, monkeypatch):
    # A beat in real time could be overtaken by one of the test's, and the next gap would look like an outage.
    monkeypatch.setattr("robotable.tables.table_manager.BEAT_SECONDS", 1e6)
    url = postgres.create()
    rooms = Rooms(Room(tmp_path, url).start() for _ in range(2))
    yield rooms
    for room in rooms:
        room.stop()


def via(room, player):
    return Player(room, player.code, player.seat, player.token)


def test_a_socket_on_either_keeps_its_seat_present_on_both_without_a_commit(rooms):
    a, b = rooms
    ada, bo = gather(a)
    a.connect(ada)
    hang_up = b.connect(via(b, bo))
    seq = spectator(ada).look()["seq"]
    rooms.wait(70)
    assert (spectator(ada).look()["seq"], seats(via(b, ada), "present")) == (seq, [True, True])
    hang_up()
    rooms.wait(4)
    assert seats(ada, "present") == [True, True]
    rooms.wait(2)
    assert (spectator(ada).look()["seq"], seats(ada, "present")) == (seq + 1, [True, False])


def test_a_socket_on_one_ends_the_minute_that_sitting_down_at_the_other_gave(rooms):
    a, b = rooms
    ada, bo = gather(a)
    b.connect(via(b, bo))()
    rooms.wait(6)
    assert seats(ada, "present") == [True, False]


def test_a_request_to_one_counts_for_a_minute_on_the_other_even_if_the_first_dies(rooms):
    a, b = rooms
    (ada,) = begin(a, 1)
    rooms.wait(20)
    via(b, ada).look()
    b.wait()
    rooms.kill(b)
    rooms.wait(58)
    assert not table(ada)["stopped"]
    rooms.wait(2)
    assert table(ada)["stopped"]


def test_the_sockets_of_a_dead_server_get_ten_seconds_and_then_its_table_stops(rooms):
    a, b = rooms
    (ada,) = begin(a, 1)
    a.connect(ada)
    rooms.wait(62)
    assert not b.loaded
    rooms.kill(a)
    rooms.wait(4)
    until(lambda: b.loaded)  # Though nobody has asked for it.
    rooms.wait(4)
    assert not table(via(b, ada))["stopped"]
    rooms.wait(2)
    assert table(via(b, ada))["stopped"]


def test_only_the_keeper_thinks_for_a_bot_and_a_lost_race_does_not_lose_its_move(rooms, monkeypatch):
    a, b = rooms
    ada, bo = gather(a, 2, "rally")
    ada.act("add_bot")
    via(b, bo).look()
    commit, lost = SharedStore.commit, []

    async def lose_once(store, made, report):
        if '"loaded"' in made.events and not lost:
            lost.append(made)
            return False
        return await commit(store, made, report)

    monkeypatch.setattr(SharedStore, "commit", lose_once)
    via(b, ada).act("start")
    ada.act("program", registers=ada.view()["hand"][:5])
    rooms.wait(10)
    assert (len(a.pools.bots.answers), len(b.pools.bots.answers), len(lost)) == (1, 0, 1)
    assert via(b, bo).view()["awaited"] == [1]


def test_a_busy_table_leaves_the_memory_of_a_server_that_nobody_uses_for_it(rooms, monkeypatch):
    monkeypatch.setattr("robotable.tables.table_manager.DORMANT_SECONDS", 5)
    a, b = rooms
    (ada,) = begin(a, 1)
    via(b, spectator(ada)).look()
    for _ in range(4):
        ada.act("add_time")
        rooms.wait(2)
    assert (list(a.loaded), list(b.loaded)) == ([ada.code], [])


def test_a_poll_in_the_middle_of_opening_a_table_does_not_load_a_twin(rooms, monkeypatch):
    a, _ = rooms
    commit, loaded = SharedStore.commit, []

    async def commit_and_poll(*arguments):
        saved = await commit(*arguments)
        await a.manager._cluster._poll()
        loaded.append(a.loaded)
        return saved

    rooms.kill(rooms[1])
    monkeypatch.setattr(SharedStore, "commit", commit_and_poll)
    gather(a, 1)
    assert loaded == [{}]


def test_a_poll_just_after_a_table_is_opened_leaves_it_to_the_server_that_opened_it(rooms, monkeypatch):
    a, b = rooms
    commit = SharedStore.commit

    async def commit_and_poll(*arguments):
        saved = await commit(*arguments)
        await asyncio.to_thread(b.run, b.manager._cluster._poll)
        return saved

    monkeypatch.setattr(SharedStore, "commit", commit_and_poll)
    gather(a, 1)
    assert not b.loaded


def test_a_damaged_table_is_logged_once_and_its_neighbour_is_picked_up(rooms, caplog):
    a, b = rooms
    (ada,), (bo,) = begin(a, 1), begin(a, 1)
    rooms.kill(a)
    sql(b.url, f"UPDATE robotable_tables SET snapshot = 'torn' WHERE code = '{ada.code}'")
    rooms.wait(4)
    until(lambda: bo.code in b.loaded and caplog.records)
    b.run(b.manager._cluster._poll)
    assert [record.getMessage() for record in caplog.records] == [f"Table {ada.code} could not be resumed"]
    via(b, bo).act("bid", moves=9)
