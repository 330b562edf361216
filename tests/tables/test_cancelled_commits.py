"""An action whose caller is cancelled is either told to everyone or not stored at all."""

import asyncio
from threading import Event

import pytest

from robotable.store.store import write_commit
from robotable.tables import records
from robotable.tables.actions import Envelope
from robotable.tables.table import hashed
from tests.kit.server import until
from tests.tables.play import begin, heard, listen
from tests.tables.room import Room

BID = Envelope(id="once", type="bid", moves=9)


@pytest.fixture
def room(tmp_path, database_url):
    room = Room(tmp_path / "tables.sqlite", database_url).start()
    yield room
    room.stop()


def bid_and_cancel(room, monkeypatch, player):
    """The caller is cancelled while the database is writing its commit."""
    entered, gate = Event(), Event()

    def held_write(*arguments):
        entered.set()
        gate.wait()
        return write_commit(*arguments)

    live = room.run(room.manager.table, player.code)
    with monkeypatch.context() as patch:
        patch.setattr("robotable.store.store.write_commit", held_write)
        patch.setattr("robotable.store.shared.write_commit", held_write)
        sending = room.http.portal.start_task_soon(live.act, hashed(player.token), BID)
        until(entered.is_set)
        assert sending.cancel()
        room.run(asyncio.sleep, 0.01)
        gate.set()
    return live


def bids_heard(room, listener):
    return [event["moves"] for update in heard(room, listener) for event in update["events"]]


def test_a_commit_that_was_on_its_way_is_told_and_counts_once(room, monkeypatch):
    ada, bo = begin(room)
    listener = listen(room, bo)
    room.wait()
    heard(room, listener)
    live = bid_and_cancel(room, monkeypatch, ada)
    assert until(lambda: bids_heard(room, listener)) == [9]
    assert room.run(live.act, hashed(ada.token), BID) == live.seq
    bo.act("bid", moves=8)
    assert bids_heard(room, listener) == [8]


def test_it_is_told_even_if_reading_it_back_fails_at_first(room, monkeypatch):
    ada, bo = begin(room)
    listener = listen(room, bo)
    room.wait()
    heard(room, listener)
    decode = records.decode

    async def fail_once(*_):
        monkeypatch.setattr(records, "decode", decode)
        raise ZeroDivisionError

    monkeypatch.setattr("robotable.tables.timer._RETRY_SECONDS", 0.01)
    monkeypatch.setattr(records, "decode", fail_once)
    bid_and_cancel(room, monkeypatch, ada)
    assert until(lambda: bids_heard(room, listener)) == [9]
    assert records.decode is decode


def test_one_that_still_waited_its_turn_is_not_stored(room):
    ada, bo = begin(room)
    live = room.run(room.manager.table, ada.code)

    async def race():
        first, second = (asyncio.create_task(live.act(hashed(player.token), BID)) for player in (ada, bo))
        await asyncio.sleep(0)
        second.cancel()
        await first

    room.run(race)
    room.restart()
    assert bo.view()["bids"] == [{"seat": 0, "moves": 9}]
