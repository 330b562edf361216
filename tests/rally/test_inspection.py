"""Faults, advice and scores."""

from itertools import product

import pytest

from robotable.core.grid import DIRECTIONS
from robotable.rally import Course
from robotable.rally.board.floor import MACHINES
from robotable.rally.board.reach import ride
from robotable.rally.board.robot import Robot
from robotable.rally.courses import shipped_courses
from robotable.rally.courses.inspection import inspect_course

RING = tuple((2, 2, side) for side in "NESW")


def yard(**parts):
    return inspect_course(Course(5, 5, **{"flags": ((2, 2),), "docks": ((0, 4, "N"), (4, 4, "N"))} | parts))


def messages(findings):
    return [finding.message for finding in findings]


@pytest.mark.parametrize(
    ("parts", "score"),
    [
        ({}, 0),
        ({"flags": ((2, 0),)}, 3),
        ({"gaps": ((2, 1),)}, 3),
        ({"walls": ((2, 1, "S"),)}, 2),
        ({"pits": ((2, 1),)}, 2),
        ({"pits": ((1, 1),)}, 0),
        ({"belts": ((2, 1, "N"),)}, 2),
        ({"express": ((2, 1, "E"),)}, 1),
        ({"belts": ((2, 1, "S"),)}, 0),
        ({"lasers": ((0, 1, "E", 3),)}, 1),
        ({"pushers": ((2, 1, "E", (1,)),)}, 1),
        ({"pits": ((2, 1),), "belts": ((3, 2, "N"),), "walls": ((2, 2, "W"),)}, 5),
    ],
)
def test_a_flag_is_scored_by_what_adjoins_it(parts, score):
    assert yard(**parts).scores == (score,)


def test_the_difficulty_is_the_mean_score():
    assert yard(flags=((2, 2), (2, 0))).difficulty == 1.5


@pytest.mark.parametrize(
    ("parts", "advice"),
    [
        ({"flags": ((2, 3), (2, 1))}, []),
        ({"flags": ((2, 1), (2, 3))}, ["flag 1 at 2,1 is a switchback: robots leave it the way they came"]),
        ({"flags": ((4, 0),)}, ["flag 1 at 4,0 is in a corner"]),
        ({"walls": RING[:1]}, []),
        ({"walls": RING[:1], "pits": ((1, 2),)}, ["flag 1 at 2,2 is beside 2 walls or pits; one is enough"]),
    ],
)
def test_advice_is_no_fault(parts, advice):
    found = yard(**parts)
    assert (messages(found.advice), found.faults) == (advice, ())


@pytest.mark.parametrize(
    ("parts", "fault"),
    [
        ({"walls": RING}, "flag 1 at 2,2 is unreachable from any dock"),
        ({"pits": tuple((x, 3) for x in range(5))}, "flag 1 at 2,2 is unreachable from any dock"),
        ({"walls": ((4, 4, "N"), (4, 4, "W"))}, "flag 1 at 2,2 is unreachable from dock 2 at 4,4"),
        (
            {"walls": RING, "flags": ((1, 1), (2, 2), (3, 3))},
            "flag 2 at 2,2 is unreachable from flag 1 at 1,1",
        ),
        ({"belts": ((2, 2, "N"),)}, "flag 1 at 2,2 is unreachable: belts carry a robot off it"),
        ({"pushers": ((2, 2, "N", (1, 2, 3, 4, 5)),)}, "flag 1 at 2,2 is unreachable: a pusher shoves"),
        ({"flags": ()}, "a course needs from 1 to 20 flags"),
        ({"docks": ((0, 4, "N"),)}, "a course needs at least 2 docks"),
    ],
)
def test_a_fault_names_its_place(parts, fault):
    [message] = messages(yard(**parts).faults)
    assert message.startswith(fault)


@pytest.mark.parametrize(
    "parts",
    [
        {"walls": RING[:3]},
        {"belts": ((2, 2, "N"), (2, 3, "N"))},
        {"belts": ((2, 2, "N"),), "walls": RING[:1]},
        {"pushers": ((2, 2, "N", (1, 2, 3, 5)),)},
    ],
    ids=["one door", "carried onto it", "belt against a wall", "the pusher rests once"],
)
def test_an_awkward_flag_is_still_reachable(parts):
    assert yard(**parts).faults == ()


@pytest.mark.parametrize("name", ["long-haul", "grand-tour"])
def test_the_checker_rides_the_floor_as_the_referee_does(name):
    course = shipped_courses()[name]
    pushers = [pusher[:2] for pusher in course.pushers]
    for cell, register in product({*course.belt_exits, *course.gear_turns, *pushers}, (0, 1)):
        robots = {0: Robot(cell, DIRECTIONS[0], archive=cell)}
        for machine in MACHINES.values():
            robots = machine(course, robots, register)
        end = ride(course, cell, register)
        expected = None if robots[0].wreck else (robots[0].at, robots[0].facing)
        assert (end and (end[0], DIRECTIONS[end[1] % 4])) == expected


def test_docks_that_no_game_can_fill_are_pointed_out():
    def advice(docks):
        course = Course(16, 5, flags=((8, 2),), docks=tuple((x, 4, "N") for x in range(docks)))
        return [(finding.message, finding.at) for finding in inspect_course(course).advice]

    assert advice(12) == []
    assert advice(16) == [("no game seats more than 12 players, so docks after 12 stay empty", (12, 4))]
