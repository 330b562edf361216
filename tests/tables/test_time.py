"""Deadlines, presence, the automatic pause and outages."""

import json

import pytest

from robotable import Direction
from robotable.rally import Course
from robotable.tables import table_manager
from robotable.tables.actions import Envelope
from robotable.tables.committer import Committer
from robotable.tables.table import hashed
from tests.kit.server import until
from tests.tables.play import begin, gather, refusal, seats, spectator, table, time_left


def test_a_request_keeps_a_seat_present_for_sixty_seconds(room):
    ada, bo = gather(room)
    room.wait(10)
    bo.look()
    room.wait(49)
    assert seats(ada, "present") == [True, True]
    room.wait(1)
    assert seats(ada, "present") == [False, True]
    room.wait(10)
    assert seats(ada, "present") == [False, False]
    assert [seat["present"] for seat in ada.look()["table"]["seats"]] == [True, False]


def test_a_seat_is_present_while_it_has_any_socket_and_through_a_reload(room):
    ada, _ = gather(room)
    close_laptop, close_phone = room.connect(ada), room.connect(ada)
    close_laptop()
    room.wait(70)
    close_phone()
    room.wait(4)
    assert seats(ada, "present") == [True, False]
    room.wait(1)
    assert seats(ada, "present") == [False, False]


def test_one_person_keeps_the_clock_running_but_bots_and_spectators_do_not(room):
    ada, _ = gather(room)
    ada.act("add_bot")
    hang_up = room.connect(ada)
    room.connect(spectator(ada))
    ada.act("start")
    room.wait(70)
    assert not table(ada)["stopped"]
    hang_up()
    room.wait(6)
    stopped = spectator(ada).look()
    room.wait(60)
    assert (stopped["table"]["stopped"], stopped["table"]["paused"]) == (True, False)
    assert spectator(ada).look() == stopped


@pytest.mark.parametrize("game", ["ricochet", "rally"])
def test_pitfall_everyone_is_offline_for_two_minutes(room, game):
    players = ada, bo = gather(room, 2, game)
    hang_ups = [room.connect(player) for player in players]
    ada.act("start")
    room.wait(60)
    watcher = spectator(ada)
    if game == "ricochet":  # As over her socket: a request would keep her present for a minute.
        room.run(room.loaded[ada.code].act, hashed(ada.token), Envelope(id="1", type="bid", moves=9))
    for hang_up in hang_ups:
        hang_up()
    question, left = table(ada)["question"], time_left(watcher)
    room.wait(120)
    assert time_left(watcher) == pytest.approx(left, abs=6)  # Less the grace for a reload.
    left = time_left(watcher)
    assert (bo.look()["table"]["question"], bo.look()["table"]["stopped"]) == (question, False)
    room.wait(2)
    assert time_left(watcher) == pytest.approx(left - 2)


def test_pitfall_a_bidder_walks_away(room):
    ada, bo = begin(room, hourglass=2)
    ada.act("bid", moves=9)
    bo.act("bid", moves=3)
    room.wait(2)
    assert (ada.view()["phase"], ada.view()["awaited"]) == ("demonstrating", [1])
    assert time_left(ada) <= 10
    room.wait(10)
    assert (ada.view()["phase"], ada.view()["awaited"]) == ("demonstrating", [0])


def test_pitfall_two_cards_are_placed_and_the_tab_is_closed(room):
    docks = (18, 20, Direction("N")), (22, 20, Direction("N"))
    room.courses["plain"] = Course(40, 40, flags=((0, 0),), docks=docks)
    ada, bo = begin(room, 2, "rally", course="plain", timer=10)
    draft = [None, bo.view()["hand"][3], None, bo.view()["hand"][0], None]
    bo.act("draft", registers=draft)
    room.restart()
    assert bo.view()["draft"] == draft
    ada.act("program", registers=ada.view()["hand"][:5])
    room.wait(time_left(ada) + 1)
    ((turn,),) = room.sql("SELECT events FROM robotable_log WHERE events LIKE '%timed_out%'")
    events = [told["event"] for told in json.loads(turn)]
    played = [event["card"] for event in events if event["type"] == "card" and event["seat"] == bo.seat]
    assert (len(played), played[1], played[3]) == (5, draft[1], draft[3])


def test_an_action_after_the_deadline_meets_the_table_as_it_is_by_then(room):
    ada, bo = begin(room, hourglass=1)
    ada.act("bid", moves=9)
    room.wall += 1  # The table's own timer has not heard of it.
    assert refusal(bo.send("bid", moves=5)) == (409, "wrong_phase")
    assert ada.view()["phase"] == "demonstrating"


@pytest.mark.parametrize("outage", [3, 86_400, -3600])
def test_an_outage_is_given_back(room, outage):
    ada, _ = begin(room, hourglass=30)
    ada.act("bid", moves=9)
    room.wait(10)
    room.restart(after=outage)
    assert time_left(ada) == 20
    room.wait(20)
    assert ada.view()["phase"] == "demonstrating"


@pytest.mark.parametrize("jump", [3600, -3600])
def test_a_laptop_that_sleeps_or_a_clock_that_is_set_costs_nobody_their_time(room, jump):
    ada, _ = begin(room, hourglass=30)
    room.wall += jump
    ada.act("bid", moves=9)
    room.run(room.manager.beat)
    assert 30 <= time_left(ada) <= 32


def test_sockets_get_time_to_come_back_after_a_restart(room):
    ada, _ = gather(room, 2)
    room.connect(ada)
    ada.act("start")
    room.wait(70)
    room.restart(after=100)
    room.wait(9)
    assert seats(ada, "present") == [True, False]
    room.wait(1)
    assert table(ada)["stopped"]


def test_a_restarted_server_keeps_deadlines_without_being_asked(room):
    ada, _ = begin(room, hourglass=4)
    ada.act("bid", moves=9)
    room.restart(after=100)
    room.wait(4)
    assert room.sql("SELECT seq FROM robotable_log WHERE events LIKE '%demonstration%'")


def test_the_timer_needs_no_prompting_and_then_rests(room, monkeypatch):
    calls, beats = [], []
    catch_up, beat = Committer.catch_up, room.manager.beat
    monkeypatch.setattr(Committer, "catch_up", lambda table: calls.append(1) or catch_up(table))
    ada, _ = begin(room, hourglass=1)
    ada.act("bid", moves=9)
    room.wall += 1
    until(lambda: spectator(ada).view()["phase"] == "demonstrating")
    ada.act("pause")
    assert calls
    calls.clear()
    monkeypatch.setattr(room.manager, "beat", lambda: beats.append(1) or beat())
    until(lambda: len(beats) >= 2)
    assert len(calls) <= 3


def test_a_dormant_table_leaves_memory_and_comes_back(room, monkeypatch):
    monkeypatch.setattr(table_manager, "DORMANT_SECONDS", 10)
    ada, _ = begin(room, 2, "rally")
    (watched,) = gather(room, 1)
    room.connect(spectator(watched))
    hand = ada.view()["hand"]
    room.wait(74)
    assert list(room.loaded) == [watched.code]
    assert ada.view()["hand"] == hand


def test_a_table_that_a_request_has_just_fetched_stays_in_memory(room, monkeypatch):
    (ada,) = gather(room, 1)
    room.wait(80)
    fetched = room.run(room.manager.table, ada.code)
    monkeypatch.setattr(table_manager, "DORMANT_SECONDS", 10)
    room.wait(2)
    assert room.loaded == {ada.code: fetched}
