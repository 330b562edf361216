"""Ricochet Robots' bots and handicaps at a table with people."""

import json

import pytest

from robotable.core.game import Decision
from robotable.ricochet import read_puzzles, solve
from robotable.ricochet.game.actions import Bid, Done, GiveUp, Skip
from tests.tables.play import begin, gather, refusal, solvable_round, win_round


def slow_thinker(view, own, seat, dice):
    """It bids 9 after 20 seconds and 7 after 40, later in a later seat, and is done at 50."""
    if view.phase == "thinking":
        return Decision((Skip(),), 120, pondering=True)
    if view.phase != "bidding":
        return Decision((GiveUp(),), 2)
    done = Decision((Done(),), 50, pondering=True)
    lower = Decision((Bid(moves=7),), 40 - seat, then=done, pondering=True)
    return Decision((Bid(moves=9),), 20, then=lower, pondering=True)


@pytest.fixture
def ada(room, monkeypatch):
    monkeypatch.setattr(room.games["ricochet"], "bots", {"medium": slow_thinker})
    (ada,) = gather(room, 1)
    ada.act("add_bot")
    ada.act("add_bot")
    ada.act("start")
    room.connect(ada)
    return ada


def bids(player):
    return [(bid["seat"], bid["moves"]) for bid in player.view()["bids"]]


def test_a_bot_lowers_its_bid_while_a_person_thinks(room, ada):
    ada.act("bid", moves=8)
    room.wait(21)
    assert bids(ada) == [(0, 8), (1, 9), (2, 9)]
    room.wait(20)
    assert bids(ada) == [(2, 7), (1, 7), (0, 8)]


def test_a_person_who_is_done_gets_the_same_bids_without_the_wait_but_sees_demonstrations(room, ada):
    ada.act("bid", moves=8)
    ada.act("done")
    room.wait(1)
    assert (ada.view()["phase"], bids(ada)) == ("demonstrating", [(2, 7), (1, 7), (0, 8)])
    room.wait(3)
    assert len(bids(ada)) == 3
    room.wait(1)
    assert len(bids(ada)) == 2


def test_a_person_who_votes_to_skip_does_not_wait_for_the_bots(room, ada):
    ada.act("skip")
    room.wait(2)
    assert ada.view()["result"]["ending"] == "skipped"


def test_a_bid_that_was_lost_with_a_commit_is_made_again(room, ada):
    ada.act("bid", moves=8)
    room.wait(19)
    room.break_log()
    room.wall += 2
    assert refusal(ada.send("add_time")) == (503, "unavailable")
    room.mend_log()
    room.wait()
    assert bids(ada) == [(0, 8), (1, 9), (2, 9)]


def test_q14_a_table_judges_the_leader_at_once_and_turns_chips_in_range(room):
    room.pools.searches.on = True
    ada, _ = players = begin(room, par=True, optimum_min=2, optimum_max=5)
    for _ in range(3):
        room.wait()
        view = ada.view()
        (puzzle,) = read_puzzles(json.dumps(view["puzzle"]))
        assert view["in_range"] and 2 <= len(solve(puzzle).moves) <= 5
        win_round(ada, players)
        view = ada.view()
        solvable_round(players)
    assert (view["phase"], view["chips"], view["par"]["verdict"]) == ("review", [3, 0], "met")
