"""Flags, winning, playing on for places (R30 to R32), and players who leave or idle."""

import pytest

from robotable.core.game import Left, MoreTime
from robotable.rally.board.cards import DECK
from tests.kit.rally import LEFT, MOVE_1, OPEN, SPIN, E, N, S, apart, cards_of, floor, holdem, robot, stage

GOAL = floor(flags=[(5, 5)])
LONG_WAY = floor(flags=[(10, 10), (1, 1), (10, 1), (1, 10)])


def test_pitfall_r30_a_flag_touched_too_early_is_explained():
    play = stage(robot(2, 3), robot(8, 8), course=floor(flags=[(11, 0), (2, 2)]))
    play.program(0, 500)
    play.spin()
    assert [(beat.seat, beat.register) for beat in play.told("early_flag")] == [(0, 1)]
    assert (play.robot(0).flags, play.robot(0).archive) == (0, (2, 2))


def test_r30_a_flag_in_sequence_or_already_won_needs_no_explaining():
    play = stage(robot(2, 3), robot(8, 8), course=floor(flags=[(2, 2), (2, 1), (11, 0)]))
    play.program(0, 500, 510, 430)
    play.spin()
    assert (play.robot(0).flags, play.told("early_flag")) == (2, [])


def test_pitfall_r23_only_a_robot_carried_onto_a_bend_turns():
    course = floor(belts=[(2, 2, S), (5, 5, E), (6, 5, S)])
    play = stage(robot(1, 2, E), robot(4, 5, E), course=course)
    play.program(0, 500)
    play.program(1, 510)
    assert [(f.at, f.facing) for f in play.told("belts")[0].robots] == [((2, 3), E), ((6, 5), S)]


def test_r32_the_last_flag_wins_at_once():
    play = stage(robot(9, 9), robot(5, 6), robot(7, 7), course=GOAL)
    play.program(1, 500, 510)
    play.spin()
    [finished] = play.told("finished")
    assert (finished.winners, finished.standings) == ((1,), (1, 2, 0))
    assert (play.asked, play.view.register, play.ran(2)) == (("finished",), 1, [])
    assert play.refusal(0, "power_down", power_down=False) == "not_playing"


def test_r32_playing_on_takes_finishers_off_the_course_and_ends_with_one_robot_left():
    play = stage(robot(9, 9), robot(3, 5, E), robot(5, 6), course=GOAL, play_on=True)
    play.program(2, 500)
    play.program(1, 510, 10, 20, 30, 40)
    play.spin()
    assert (play.asked, play.robot(2).condition, play.ran(2)) == (("programming", 0, 1), "finished", [0, 1])
    assert (play.robot(1).damage, play.robot(2).damage) == (0, 1)
    play.program(1, 500)
    play.spin()
    assert (play.wait, play.view.winners, play.view.standings) == (None, (2,), (2, 1, 0))
    assert [robot.place for robot in play.view.robots] == [0, 2, 1]


def test_r32_a_lone_survivor_must_still_finish_and_if_it_is_lost_nobody_wins():
    play = stage(robot(0, 0, lives=1), robot(3, 3, lives=1))
    play.program(0, 500)
    play.program(1, 10, 20, 30, 40, 670)
    assert play.asked == ("programming", 1)
    play.program(1, 670)
    assert (play.wait, play.told("finished")[0].winners) == (None, ())


def at_phase(phase):
    """A Hold 'Em turn in which seat 0 is asked that question."""
    first = {"announcing": robot(0, 0, damage=1), "waking": robot(0, 0, announced=True)}.get(phase)
    play = holdem(first or robot(0, 0), *apart(2), ask="always", course=LONG_WAY)
    if phase == "programming":
        return play
    if phase != "waking":
        cards = {"announcing": [OPEN], "declaring": [OPEN], "reentering": [500]}.get(phase, [])
        play.program(0, *cards, power_down="ask" if phase == "announcing" else None)
    play.program(1, OPEN if phase == "trumping" else SPIN)
    play.spin()
    if phase == "trumping":
        play.send(1, "declare", card=LEFT)
    return play


@pytest.mark.parametrize("leaver", [0, 1, 2])
@pytest.mark.parametrize(
    "phase", ["programming", "announcing", "declaring", "trumping", "waking", "reentering"]
)
def test_a_player_who_leaves_is_withdrawn_and_the_game_goes_on(phase, leaver):
    play = at_phase(phase)
    assert (play.view.phase, 0 in play.wait.seats) == (phase, True)
    play.notify(Left(leaver))
    assert [beat.seat for beat in play.told("withdrew")] == [leaver]
    assert play.notify(Left(leaver)) == ()
    seen = len(play.events)
    while play.wait and play.view.turn < 3:
        assert leaver not in play.view.awaited
        assert cards_of(play.state) == list(DECK)
        play.expire()
    assert (play.view.turn, play.robot(leaver).condition, play.view.standings[-1]) == (3, "out", leaver)
    assert [e for e in play.events[seen:] if e.type.endswith("card") and e.seat == leaver] == []


def test_a_leaver_who_never_trumps_is_no_longer_shown_as_awaited():
    play = holdem(robot(2, 5, E), robot(3, 5, N), robot(4, 5, N), robot(9, 9))
    play.send(1, "ask_to_trump", when="never")
    play.send(3, "ask_to_trump", when="always")
    play.program(0, OPEN)
    play.program(1, 500)
    play.spin()
    play.send(0, "declare", card=MOVE_1)
    assert play.view.awaited == (1, 3)
    play.notify(Left(1))
    assert play.view.awaited == (3,)


def test_a_leaver_starts_the_timer_for_the_last_programmer():
    play = stage(*apart(3))
    play.program(0)
    play.now = 20
    play.notify(Left(1))
    assert play.wait.deadline == 50


def test_a_leaver_who_was_done_takes_no_added_time_away():
    play = stage(*apart(3))
    play.program(0)
    play.program(1)
    play.notify(MoreTime(60))
    play.notify(Left(0))
    assert play.wait.deadline == 90


def test_when_everyone_has_left_nobody_wins():
    play = stage(*apart(2))
    play.notify(Left(0))
    play.notify(Left(1))
    assert (play.wait, play.view.winners, len(play.told("finished"))) == (None, (), 1)


def test_a_winner_who_leaves_keeps_the_win():
    play = stage(robot(5, 6), robot(7, 7), robot(9, 9), course=GOAL, play_on=True)
    play.program(0, 500)
    play.spin()
    play.notify(Left(0))
    play.notify(Left(1))
    assert (play.wait, play.view.winners, play.view.standings) == (None, (0,), (0, 2, 1))


def test_an_idle_player_gets_a_short_clock_until_they_act():
    play = holdem(*apart(2))
    play.program(1)
    play.expire()
    assert (play.asked, play.clock) == (("declaring", 0), 6)
    play.send(0, "declare", card=LEFT)
    assert (play.asked, play.clock) == (("declaring", 0), 20)
    play.expire()
    assert (play.asked, play.clock) == (("declaring", 0), 6)
