"""The host's controls, and bots."""

import pytest

from tests.kit.server import Player
from tests.tables.play import begin, gather, play_ricochet, refusal, seats, spectator, table, time_left


def test_only_the_host_has_the_controls(room):
    ada, bo = begin(room)
    before = ada.look()
    plain = ("start", "rematch", "end_game", "pause", "resume", "add_bot", "add_time")
    replies = [bo.send(kind) for kind in plain]
    replies += [bo.send(kind, seat=0) for kind in ("remove", "hand_to_bot", "make_host")]
    replies.append(bo.send("configure", game="rally"))
    assert {refusal(reply) for reply in replies} == {(403, "not_host")}
    assert ada.look() == before


def test_controls_are_refused_out_of_their_time(room):
    ada, _ = gather(room)
    early = [ada.send(kind) for kind in ("rematch", "end_game", "pause", "resume", "add_time", "skip")]
    assert {refusal(reply) for reply in early} == {(409, "not_playing")}
    ada.act("start")
    late = [ada.send("start"), ada.send("rematch"), ada.send("configure", game="rally")]
    assert {refusal(reply) for reply in late} == {(409, "game_started")}


def test_a_game_starts_only_with_a_number_that_it_can_seat(room):
    (ada,) = gather(room, 1, "rally")
    assert refusal(ada.send("start")) == (409, "too_few_players")
    ada.act("add_bot")
    ada.act("configure", game="ricochet", options={"mode": "solo"})
    assert refusal(ada.send("start")) == (409, "too_many_players")


def test_a_pause_stops_the_clock_and_the_play_also_across_a_restart(room):
    ada, bo = begin(room, hourglass=30)
    ada.act("bid", moves=9)
    room.wait(10)
    ada.act("pause")
    assert refusal(bo.send("bid", moves=5)) == (409, "paused")
    room.wait(40)
    room.restart(after=100)
    assert (time_left(ada), table(ada)["paused"], table(ada)["stopped"]) == (20, True, True)
    ada.act("resume")
    room.wait(19)
    assert ada.view()["phase"] == "bidding"
    room.wait(1)
    assert ada.view()["phase"] == "demonstrating"


def test_ending_a_paused_game_does_not_leave_the_next_one_paused(room):
    ada, _ = begin(room)
    ada.act("pause")
    ada.act("end_game")
    assert (ada.look()["status"], ada.view(), table(ada)["game_id"]) == ("lobby", {"phase": "lobby"}, None)
    ada.act("start")
    before = time_left(ada)
    room.wait(4)
    assert time_left(ada) == before - 4


@pytest.mark.parametrize("game", ["ricochet", "rally"])
def test_the_host_adds_time(room, game):
    ada, _ = begin(room, 2, game)
    before = time_left(ada)
    ada.act("add_time")
    ada.act("add_time", seconds=7)
    assert time_left(ada) == pytest.approx(before + 37)


def test_a_rematch_and_the_other_game_need_no_rejoining(room):
    players = ada, bo = begin(room, chips_to_win=1)
    play_ricochet(players)
    first = ada.look()
    assert ada.act("rematch") > first["seq"]
    assert (bo.view()["chips"], bo.view()["round"]) == ([0, 0], 1)
    assert table(ada)["game_id"] != first["table"]["game_id"]
    room.restart()
    play_ricochet(players)
    ada.act("configure", game="rally", options={"variant": "holdem"})
    assert ada.look()["status"] == "lobby"
    ada.act("start")
    assert len(bo.view()["flop"]) == 4


def test_an_answer_to_a_question_that_has_passed_is_too_late(room):
    ada, bo = begin(room)
    thinking = table(ada)["question"]
    ada.act("bid", moves=9, question=thinking)
    assert refusal(bo.send("bid", moves=8, question=thinking)) == (409, "too_late")
    bo.act("bid", moves=8, question=table(ada)["question"])
    ada.act("end_game")
    ada.act("start")
    assert refusal(bo.send("skip", question=thinking)) == (409, "too_late")


def test_the_host_hands_over_to_a_person_who_is_here(room):
    ada, bo = gather(room)
    ada.act("add_bot")
    assert refusal(ada.send("make_host", seat=2)) == (409, "not_here")
    ada.act("make_host", seat=1)
    assert refusal(ada.send("start")) == (403, "not_host")
    bo.act("start")


def test_when_the_host_leaves_a_person_who_is_here_takes_over(room):
    (ada,) = gather(room, 1)
    ada.act("add_bot")
    Player.join(room, ada.code, "Absent")
    room.connect(ada)
    room.wait(60)
    cy = Player.join(room, ada.code, "Cy")
    ada.act("leave")
    assert table(cy)["host"] == cy.seat


def test_a_stand_in_hosts_from_a_minute_after_the_host_goes_until_they_return(room):
    ada, bo = gather(room)
    hang_up = room.connect(ada)
    room.connect(bo)
    hang_up()
    room.wait(5)
    room.wait(59)
    assert table(bo)["host"] == 0
    room.wait(1)
    bo.act("start")
    assert ada.look()["table"]["host"] == 0


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_bots_play_a_race_to_its_end(room, variant):
    (ada,) = gather(room, 1, "rally", variant=variant)
    ada.act("add_bot")
    ada.act("start")
    ada.act("hand_to_bot", seat=0)
    while ada.look()["status"] == "playing":
        room.wait(20)
    assert sorted(ada.view()["standings"]) == [0, 1]
    assert not room.sql("SELECT seq FROM robotable_log WHERE events LIKE '%timed_out%'")


def test_a_bot_does_not_turn_the_timer_on_a_person(room):
    (ada,) = gather(room, 1, "rally")
    ada.act("add_bot")
    ada.act("start")
    room.wait(40)
    assert time_left(ada) > 200
    ada.act("program", registers=ada.view()["hand"][:5])
    room.wait()
    assert room.sql("SELECT seq FROM robotable_log WHERE events LIKE '%reveal%'")


def test_bots_stand_still_in_a_pause(room):
    ada, _, _ = begin(room, 3, "rally")
    ada.act("program", registers=ada.view()["hand"][:5])
    ada.act("pause")
    ada.act("hand_to_bot", seat=1)
    room.wait(10)
    assert 1 in ada.view()["awaited"]
    ada.act("resume")
    room.wait(4)
    assert ada.view()["awaited"] == [2]


def test_a_bot_keeps_an_absent_players_seat_until_they_return(room):
    ada, bo = begin(room)
    room.connect(ada)
    room.wait(60)
    ada.act("hand_to_bot", seat=1)
    room.wait(4)
    assert seats(ada, "bot") == [False, True]
    assert [seat["bot"] for seat in bo.look()["table"]["seats"]] == [False, False]


@pytest.mark.parametrize("action", ["take_back", "skip"])
def test_a_present_player_takes_their_seat_back_by_asking_or_by_playing(room, action):
    ada, bo = begin(room)
    bo.act("hand_to_bot", seat=1)
    bo.look()
    assert seats(ada, "bot") == [False, True]
    bo.act(action)
    assert seats(ada, "bot") == [False, False]


def test_a_bot_has_a_level_which_falls_back_in_a_game_that_lacks_it(room):
    ada, bo = gather(room, 2, "rally")
    ada.act("add_bot")
    ada.act("add_bot", level="random")
    bo.act("hand_to_bot", seat=1, level="hard")
    ada.act("hand_to_bot", seat=1)
    assert seats(ada, "level") == [None, "hard", "medium", "random"]
    ada.act("hand_to_bot", seat=2, level="easy")
    ada.act("configure", game="ricochet")
    assert seats(ada, "level") == [None, "hard", "easy", "medium"]
    assert refusal(ada.send("add_bot", level="random")) == (422, "malformed")


def test_a_ricochet_bot_answers_every_round(room):
    (ada,) = gather(room, 1)
    ada.act("add_bot")
    ada.act("start")
    ada.act("skip")
    room.connect(ada)
    room.wait(60)
    view = spectator(ada).view()
    assert view["result"] or view["bids"]


def test_a_draft_is_kept_during_a_pause_and_a_program_is_not_taken(room):
    ada, bo = gather(room, 2, "rally")
    ada.act("start")
    ada.act("pause")
    cards = bo.view()["hand"][:5]
    bo.act("draft", registers=cards)
    assert refusal(bo.send("program", registers=cards)) == (409, "paused")
    assert bo.view()["draft"] == cards
