"""An action that names its game, round or turn lands in no other."""

import pytest

from tests.tables.play import begin, play_ricochet, refusal, seats, table, win_round

TOO_LATE = 409, "too_late"


def test_a_bid_for_a_round_that_is_over_is_too_late(room):
    players = ada, bo = begin(room)
    win_round(ada, players)
    over = ada.view()["round"]
    assert (ada.view()["phase"], refusal(bo.send("bid", moves=7, round=over))) == ("review", TOO_LATE)
    for player in players:
        player.act("done", round=over)
    assert refusal(bo.send("bid", moves=7, round=over)) == TOO_LATE
    assert (bo.view()["round"], bo.view()["bids"]) == (over + 1, [])


def test_a_program_for_a_turn_that_is_over_is_too_late(room):
    ada, bo = begin(room, 2, "rally", timer=2)
    ada.act("program", registers=ada.view()["hand"][:5], turn=1)
    while (view := bo.view())["turn"] == 1:
        room.wait(4)
    assert refusal(bo.send("program", registers=view["hand"][:5], turn=1)) == TOO_LATE


@pytest.mark.parametrize("fields", [{"round": "1"}, {"round": True}, {"round": 1.0}, {"turn": 1}])
def test_a_round_is_a_whole_number(room, fields):
    ada, _ = begin(room)
    assert refusal(ada.send("bid", moves=7, **fields)) == (422, "malformed")


def test_nothing_meant_for_one_game_lands_in_the_rematch(room):
    players = ada, bo = begin(room, chips_to_win=1)
    first = table(ada)["game_id"]
    play_ricochet(players)
    assert refusal(bo.send("bid", moves=7, round=ada.view()["round"])) == TOO_LATE
    ada.act("rematch", game_id=first)
    assert refusal(bo.send("bid", moves=7, round=1, game_id=first)) == TOO_LATE
    assert refusal(ada.send("end_game", game_id=first)) == TOO_LATE


def test_a_refused_action_is_still_refused_after_a_restart(room):
    ada, bo = begin(room)
    ada.act("pause")
    assert refusal(bo.send("bid", moves=7, id="once")) == (409, "paused")
    ada.act("resume")
    room.restart()
    assert refusal(bo.send("bid", moves=7, id="once")) == (409, "paused")
    assert bo.view()["bids"] == []


@pytest.mark.parametrize("next_game", [["rematch"], ["end_game", "start"]])
def test_a_bot_plays_for_someone_in_that_game_only(room, next_game):
    players = ada, _ = begin(room, chips_to_win=1)
    play_ricochet(players)
    ada.act("add_bot")
    ada.act("hand_to_bot", seat=1)
    for kind in next_game:
        ada.act(kind)
    assert seats(ada, "bot") == [False, False, True]


def test_the_table_says_who_ended_the_game_until_the_next_begins(room):
    ada, _ = begin(room)
    ada.act("end_game")
    assert table(ada)["ended_by"] == 0
    ada.act("start")
    assert table(ada)["ended_by"] is None
