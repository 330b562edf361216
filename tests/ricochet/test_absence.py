"""Players whose phones lock or drop out: their votes, and their demonstrations (Q5, Q6, Q8, Q10)."""

import json

import pytest

from robotable.core.encoding import to_json
from robotable.core.game import Joined, Left, MoreTime, Presence, Restarted
from robotable.ricochet import solve
from tests.kit.ricochet import DETOUR, GAME, SHORTEST, stage


def here(*seats, just_left=(), silent=()):
    return Presence(frozenset(seats), frozenset(just_left), frozenset(silent))


def table(phase="thinking", **options):
    """Seats 0 and 1, who have both been seen. Seat 0 has the only bid."""
    play = stage(players=2, **options)
    play.notify(here(0, 1))
    if phase == "review":
        play.win(0)
    elif phase != "thinking":
        play.send(0, "bid", moves=3)
    if phase == "demonstrating":
        play.send(1, "bid", moves=4)
        play.expire()
    return play


VOTES = [("thinking", "skip"), ("bidding", "done"), ("review", "done")]


@pytest.mark.parametrize(("phase", "vote"), VOTES)
def test_a_player_who_has_just_dropped_out_keeps_their_vote_and_all_their_time(phase, vote):
    play = table(phase)
    deadline = play.wait.deadline
    play.notify(here(0, just_left=[1]))
    play.send(0, vote)
    assert (play.asked, play.view.awaited, play.wait.deadline) == ((phase, 1), (1,), deadline)
    play.notify(here(0, 1))
    play.send(1, vote)
    assert play.view.phase != phase


@pytest.mark.parametrize(("phase", "vote", "then"), [(*VOTES[0], "result"), (*VOTES[1], "demonstration")])
def test_a_vote_waits_30_seconds_for_a_player_who_left_this_round_over_a_minute_ago(phase, vote, then):
    play = table(phase, hourglass=600)
    play.now = 100
    play.notify(here(0))
    assert play.wait.deadline > 200
    play.send(0, vote)
    play.now = 110
    play.notify(here(0))
    assert (play.asked, play.wait.deadline, play.view.deadline) == ((phase, 1), 130, 130)
    [event] = play.expire()
    assert (event.type, getattr(event, "ending", "skipped")) == (then, "skipped")


@pytest.mark.parametrize(
    "change",
    [
        lambda play: play.notify(here(0, 1)),
        lambda play: play.notify(Joined(2)),
        lambda play: play.send(0, "skip", skip=False),
    ],
)
def test_the_whole_clock_comes_back_when_someone_who_is_here_wants_it(change):
    play = table()
    play.notify(here(0))
    play.send(0, "skip")
    play.notify(MoreTime(15))
    assert play.wait.deadline == 45
    change(play)
    assert play.wait.deadline == 315


def test_in_the_next_round_an_absent_player_counts_only_until_their_minute_is_up():
    play = table("review")
    play.notify(here(0, just_left=[1]))
    play.expire()
    play.send(0, "skip")
    assert play.asked == ("thinking", 1)
    play.notify(here(0))
    assert play.view.result.ending == "skipped"
    assert play.asked == ("review", 0)


def test_a_player_who_was_here_only_as_the_chip_was_turned_counts_for_that_round():
    play = table("review")
    play.expire()
    play.notify(here(0))
    assert play.asked == ("thinking", 0, 1)


def test_a_player_who_had_gone_before_the_game_began_has_no_vote():
    play = stage(players=2)
    play.notify(here(0))
    assert play.asked == ("thinking", 0)


def test_a_late_joiner_has_a_vote_and_a_removed_player_has_none():
    play = table()
    play.send(1, "skip")
    play.notify(Joined(2))
    play.notify(here(0, 1, 2))
    play.notify(here(0, 1, just_left=[2]))
    play.notify(Left(1))
    play.send(0, "skip")
    assert (play.asked, play.view.done) == (("thinking", 2), (0,))
    play.notify(Left(2))
    assert play.view.result.ending == "skipped"


def test_a_removed_player_who_is_given_their_seat_back_has_their_chips_and_points():
    play = table(mode="race")
    solution = solve(play.state.puzzle)
    play.send(1, "route", moves=SHORTEST)
    play.expire()
    play.solver_says(solution)
    play.notify(Left(1))
    play.expire()
    play.notify(Joined(1))
    assert (play.view.chips, play.view.points, play.view.standings) == ((0, 1), (0, 2), (1, 0))
    play.send(1, "route", moves=solve(play.state.puzzle).moves)
    assert play.asked == ("bidding", 0, 1)


@pytest.mark.parametrize("phase", ["thinking", "bidding", "demonstrating", "review"])
def test_only_a_demonstration_is_watched(phase):
    assert table(phase).wait.watched == (phase == "demonstrating")


def dropped_out(**options):
    """Seat 0 makes one move, and falls silent 3 seconds later, at time 100."""
    play = table("demonstrating", **options)
    play.now = 97
    play.show(0, DETOUR[:1])
    play.now = 100
    play.notify(here(0, 1, silent=[0]))
    return play


def waiting(play):
    return play.view.demonstrator_away, play.wait.deadline


def test_the_table_waits_30_seconds_for_a_silent_demonstrator_and_then_the_bid_fails():
    play = dropped_out()
    play.now = 120
    play.notify(here(1, just_left=[0], silent=[0]))
    assert waiting(play) == (True, 130)
    assert play.expire()[0].why == "away"
    assert (play.asked, play.view.demonstrator_away, play.clock) == (("demonstrating", 1), False, 8)


@pytest.mark.parametrize(
    "come_back", [lambda play: play.notify(here(0, 1)), lambda play: play.show(0, DETOUR[1:2])]
)
def test_a_demonstrator_who_is_back_has_a_whole_move_and_is_not_waited_for_twice(come_back):
    play = dropped_out()
    play.now = 112
    come_back(play)
    assert waiting(play) == (False, 120)
    play.notify(here(0, 1, silent=[0]))
    assert waiting(play) == (False, 120)
    assert play.expire()[0].why == "too_slow"
    play.notify(here(0, 1, silent=[1]))
    assert waiting(play) == (True, 150)


def test_waiting_for_a_demonstrator_does_not_change_the_question_that_their_move_answers():
    play = table("demonstrating")
    question = play.wait.key
    for presence in (here(0, 1, silent=[0]), here(0, 1)):
        play.notify(presence)
        assert play.wait.key == question


def test_waiting_for_a_demonstrator_never_shortens_their_clock():
    assert waiting(dropped_out(move_seconds=120)) == (True, 217)


@pytest.mark.parametrize(("while_away", "deadline"), [(False, 165), (True, 190)])
def test_a_demonstrator_who_is_back_keeps_the_time_that_the_host_added(while_away, deadline):
    play = table("demonstrating")
    play.now = 97
    play.show(0, DETOUR[:1])
    play.now = 100
    facts = [MoreTime(60), here(0, 1, silent=[0])]
    for fact in reversed(facts) if while_away else facts:
        play.notify(fact)
    play.now = 112
    play.notify(here(0, 1))
    assert waiting(play) == (False, deadline)


def test_a_bidder_who_is_away_when_their_turn_comes_is_waited_for():
    play = table("bidding")
    play.notify(here(1, just_left=[0]))
    play.expire()
    assert waiting(play) == (True, 90)


@pytest.mark.parametrize("back_before", [False, True])
def test_after_a_restart_the_demonstrator_has_a_whole_move_from_when_they_are_back(back_before):
    play = dropped_out()
    if back_before:
        play.notify(here(0, 1))
    play.now = 107
    play.notify(Restarted())
    play.now = 125
    play.notify(here(0, 1, silent=[0]))
    assert waiting(play) == (True, 137)
    play.notify(here(0, 1))
    assert waiting(play) == (False, 133)


def test_a_game_stored_before_absences_were_tracked_plays_on():
    play = table("demonstrating")
    stored = json.loads(to_json(play.state))
    for field in ("just_left", "attended", "cutoff", "demonstrator_away", "waited"):
        del stored[field]
    play.state = GAME.states.validate_json(json.dumps(stored))
    play.notify(here(0, 1, silent=[0]))
    assert waiting(play) == (True, 90)
