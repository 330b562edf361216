"""V3."""

from dataclasses import replace
from itertools import count

import pytest

from robotable.core.randomness import Dice
from robotable.rally import Course
from robotable.rally.variants.rotating_boards import turntables
from tests.kit.options import both_variants, table
from tests.kit.rally import MOVE_1, E, N, S, W, floor, robot

FLAGS = [(2, 3), (9, 9)]


def race(*others, course=None, heads=True, variant="classic", options=None, **parts):
    """Seat 0 scores flag 1 in register 1. A quarter turn takes the floor of (x, y) to (11 - y, x)."""
    course = course or floor(flags=FLAGS, **parts)
    others = others or [robot(6, 10)]
    play = table(variant, robot(2, 3), *others, course=course, rotating_boards=True, **(options or {}))
    seed = next(str(n) for n in count() if Dice(str(n), 1, "coin", 0, 1).below(2) != heads)
    play.edit(setup=replace(play.state.setup, seed=seed))
    return play


@both_variants
def test_heads_turns_the_floor_clockwise_under_robots_and_flags(variant):
    parts = {"belts": [(0, 0, E)], "walls": [(4, 1, N)], "lasers": [(4, 1, S, 2)], "gears": [(1, 0, "left")]}
    play = race(variant=variant, **parts)
    play.spin()
    turned = floor(
        flags=FLAGS, belts=[(11, 0, S)], walls=[(10, 4, E)], lasers=[(10, 4, W, 2)], gears=[(11, 1, "left")]
    )
    [beat] = play.told("rotated")
    assert (beat.register, beat.robots, beat.shift.board) == (1, (), (0, 0, 12, 12))
    assert play.view.course == replace(beat.shift.floor, flags=beat.shift.flags) == turned
    assert play.told("turn")[-1].shift.floor == beat.shift.floor
    assert [robot.at for robot in play.view.robots] == [(2, 3), (6, 10)]


def test_tails_leaves_it():
    play = race(heads=False, belts=[(0, 0, E)])
    play.spin()
    assert (len(play.told("tails")), play.view.course) == (1, play.state.setup.course)


def test_only_the_board_under_the_scorer_turns():
    boards = (0, 0, 12, 12), (12, 0, 12, 12)
    play = race(course=Course(24, 12, pits=((0, 0), (12, 0)), flags=tuple(FLAGS), boards=boards))
    play.spin()
    assert play.view.course.pits == ((11, 0), (12, 0))


@pytest.mark.parametrize(
    ("boards", "corners"),
    [
        ([(0, 0, 12, 12), (0, 12, 12, 4)], [(0, 0)]),
        ([(0, 0, 25, 16)], [(0, 0), (12, 0)]),
        ([(0, 0, 25, 11)], []),
    ],
)
def test_a_larger_board_is_cut_into_12x12_ones_and_a_smaller_never_turns(boards, corners):
    assert [area[:2] for area in turntables(Course(25, 16, boards=tuple(boards)))] == corners


def test_a_robot_over_a_pit_falls_and_pays_for_it():
    play = race(robot(6, 10, archive=(0, 11), options=["brakes"]), pits=[(10, 5)])
    play.spin()
    assert [robot.condition for robot in play.told("rotated")[0].robots] == ["destroyed"]
    assert (play.robot(1).lives, play.robot(1).options, play.asked) == (2, (), ("reentering", 1))


def test_a_flag_or_an_archive_marker_makes_a_pit_floor():
    play = race(pits=[(3, 9), (9, 2), (10, 5), (0, 0)])
    play.spin()
    assert (play.view.course.pits, play.robot(1).condition) == (((11, 0),), "running")


def test_a_pit_opens_under_a_rival_when_its_marker_moves_on():
    play = race(robot(8, 6, archive=(6, 10)), robot(6, 10, archive=(0, 11)), pits=[(10, 5)], repairs=[(5, 3)])
    play.spin()
    assert play.view.course.pits == ()
    play.edit(robots={**play.state.robots, 1: replace(play.state.robots[1], facing=N)})
    play.program(1, MOVE_1)
    play.spin()
    [beat] = play.told("uncovered")
    assert (beat.shift.floor.pits, [robot.seat for robot in beat.robots]) == (((6, 10),), [2])


@pytest.mark.parametrize("cell", [(9, 2), (10, 5)], ids=["a flag", "a robot"])
def test_a_board_jams_rather_than_wall_something_in(cell):
    play = race(walls=[(*cell, side) for side in (N, E, S, W)])
    play.spin()
    assert (len(play.told("jammed")), play.view.course) == (1, play.state.setup.course)


def test_the_ghost_does_not_know_how_the_coin_falls_and_then_follows_the_turned_floor():
    plays = [race(heads=heads, belts=[(4, 9, N)], gears=[(3, 9, "left")]) for heads in (True, False)]
    for play in plays:
        play.program(0)
    assert plays[0].own(0).ghost == plays[1].own(0).ghost
    plays[0].spin()
    plays[0].edit(robots={**plays[0].state.robots, 0: robot(2, 4, flags=1)})
    plays[0].program(0)
    assert plays[0].own(0).ghost[0].at == (3, 4)


def test_the_winning_flag_tosses_no_coin():
    play = race(course=floor(flags=FLAGS[:1], belts=[(0, 0, E)]))
    play.spin()
    assert (play.view.winners, play.told("rotated", "tails")) == ((0,), [])


def test_a_belt_that_turns_in_under_a_flag_carries_it_off():
    play = race(belts=[(9, 2, S), (9, 3, S), (9, 9, N)], walls=[(9, 9, N)], options={"moving_targets": True})
    play.spin()
    assert play.view.course.flags == ((2, 3), (7, 9))
