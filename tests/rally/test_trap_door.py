"""The trap door: a pit for the whole of its registers."""

import json
from dataclasses import replace

import pytest

from robotable import rally
from robotable.rally.board.layout import Layout
from robotable.rally.courses.inspection import inspect_course
from robotable.rally.turn_files.resolve import resolve_all
from tests.kit.rally import LEFT, MOVE_1, MOVE_2, OPEN, floor, holdem, robot, stage

CORRIDOR = "course Drop\nplace b at 0,0\nflag 1 at 4,0\nboard b\nd1 d2 . . .\n"


def survivors(program, *others, **board):
    """A starts at 0,0 facing east. The door at 1,0 is open in registers 2 and 4."""
    turn = {
        "board": {"width": 5, "height": 2, "trap_doors": [[1, 0, [2, 4]]], **board},
        "robots": [{"name": "A", "at": [0, 0], "facing": "E", "program": program}, *others],
        "registers": len(program),
    }
    [resolution] = resolve_all(json.dumps(turn))
    return "".join(name for name, end in resolution.as_json()["robots"].items() if not end["destroyed"])


@pytest.mark.parametrize(
    ("program", "board", "alive"),
    [
        pytest.param([MOVE_1], {}, "A", id="shut"),
        pytest.param([MOVE_1, 500], {}, "", id="opens before its card"),
        pytest.param([MOVE_2, LEFT], {}, "A", id="crossed while shut"),
        pytest.param([LEFT, 80, MOVE_1], {}, "A", id="shut again"),
        pytest.param([430, MOVE_2], {"walls": [[0, 0, "W"]]}, "", id="driven across"),
        pytest.param([10, 20], {"pushers": [[0, 0, "E", [2]]]}, "", id="pusher"),
        pytest.param([LEFT, 430], {"express": [[0, 1, "E"], [1, 1, "N"]]}, "", id="belts"),
        pytest.param([MOVE_1, LEFT], {"flags": [[1, 0], [4, 1]]}, "", id="under a flag"),
    ],
)
def test_it_is_a_pit_in_its_registers_and_floor_in_the_rest(program, board, alive):
    assert survivors(program, **board) == alive


def test_a_robot_can_be_pushed_into_it_and_one_that_is_powered_down_falls_too():
    pusher = {"name": "B", "at": [1, 1], "facing": "N", "program": [10, 20]}
    assert survivors([30, 40], pusher) == "AB"
    assert survivors([30, 40], pusher | {"at": [1, 0], "powered_down": True}) == "A"
    shoved = {"name": "C", "at": [2, 0], "facing": "N", "powered_down": True}
    shover = {"name": "B", "at": [3, 0], "facing": "N", "program": [LEFT, MOVE_1]}
    assert survivors([30, 40], shover, shoved) == "AB"


def test_the_ghost_foresees_the_fall():
    play = stage(robot(5, 5), robot(0, 11), course=floor(trap_doors=[(5, 4, (2,))]))
    play.send(0, "draft", registers=play.hold(0, MOVE_1, MOVE_2))
    assert [(ghost.at, ghost.destroyed) for ghost in play.own(0).ghost] == [((5, 4), False), ((5, 4), True)]


@pytest.mark.parametrize("others_fall", [False, True])
def test_hold_em_goes_on_when_robots_fall_before_the_reveal(others_fall):
    doors = [(5, 5, (1,)), *[(0, 11, (1,))] * others_fall]
    play = holdem(robot(5, 5, archive=(2, 2)), robot(0, 11, archive=(3, 3)), course=floor(trap_doors=doors))
    play.program(0, OPEN)
    play.program(1)
    assert play.view.phase == "reentering"
    assert [each.lives for each in play.state.robots.values()] == [2, 3 - others_fall]
    assert [event.register for event in play.events if event.type == "trap_doors"] == [1]


def test_each_register_has_its_own_open_doors_also_once_flags_have_moved():
    course = floor(trap_doors=[(5, 4, (2,))])
    assert course.during(1).falls_at((5, 4))
    assert not course.during(1).during(0).falls_at((5, 4))
    assert course.during(1) == course != replace(course, trap_doors=())
    assert Layout().floor(course).during(1).open_cells
    for flags in [((1, 1),), ((2, 2),)]:
        now = Layout(flags=flags).course(course).during(1)
        assert (now.flags, now.open_cells) == (flags, {(5, 4)})


@pytest.mark.parametrize(
    ("line", "faults"),
    [
        ("Trap door 2,0 1 3 5", []),
        ("trapdoor 2,0 1 2 3 4 5", ["flag 1 at 4,0 is unreachable from any dock"]),
        ("trap_door 1,0 1", ["dock 2 at 1,0 drops its robot before the first card"]),
    ],
)
def test_the_checker_times_its_way_across(line, faults):
    assert [each.message for each in inspect_course(rally.read_course(CORRIDOR + line)).faults] == faults
