"""The crusher: in its registers, after the gears, it destroys the robot on its cell."""

import json

import pytest

from robotable import rally
from robotable.core.errors import BadInput
from robotable.core.randomness import Dice
from robotable.envs import rally_v0
from robotable.rally.courses.inspection import inspect_course
from robotable.rally.turn.forecast import try_card
from robotable.rally.turn_files.resolve import resolve_all
from tests.kit.rally import GAME, LEFT, MOVE_1, MOVE_2, E, N, floor, robot, stage

FILE = "course Press\nplace b at 0,0\nflag 1 at 3,0\nboard b\n. > . .\nd1 d2 . .\n"


def outcome(program, **board):
    """Where a robot ends that starts at 0,0 facing east, or None if it is destroyed."""
    turn = {
        "board": {"width": 5, "height": 2, **board},
        "robots": [{"name": "A", "at": [0, 0], "facing": "E", "program": program}],
        "registers": len(program),
    }
    [resolution] = resolve_all(json.dumps(turn))
    return resolution.as_json()["robots"]["A"].get("at")


@pytest.mark.parametrize(
    ("program", "board", "at"),
    [
        ([MOVE_1], {}, (1, 0)),
        ([MOVE_1, LEFT], {}, None),
        ([10, 20, MOVE_1], {}, (1, 0)),
        ([MOVE_1, 500], {}, (2, 0)),
        ([MOVE_1, LEFT], {"belts": [[1, 0, "E"]]}, (2, 0)),
        ([10, 20], {"belts": [[0, 0, "E"], [1, 0, "S"]]}, (1, 1)),
        ([MOVE_1, LEFT], {"belts": [[1, 0, "E"]], "walls": [[1, 0, "E"]]}, None),
        ([10, 20], {"pushers": [[0, 0, "E", [2]]]}, None),
        ([MOVE_1, LEFT], {"flags": [[4, 1], [1, 0]], "repairs": [[1, 0]]}, None),
    ],
)
def test_it_destroys_only_a_robot_that_ends_one_of_its_registers_there(program, board, at):
    assert outcome(program, crushers=[[1, 0, [2, 4]]], **board) == at


def test_a_crushed_robot_neither_fires_nor_scores():
    course = floor(crushers=[(5, 4, (1,))], gears=[(5, 4, "right")], flags=[(5, 4), (11, 0)])
    play = stage(robot(5, 5), robot(8, 4), course=course)
    play.program(0, MOVE_1)
    play.program(1)
    beats = [event for event in play.events if getattr(event, "register", 0) == 1]
    assert [beat.type for beat in beats][-2:] == ["gears", "crushers"]
    [wreck] = beats[-1].robots
    assert (wreck.condition, wreck.facing, wreck.flags, wreck.lives) == ("destroyed", E, 0, 2)


def test_a_ghost_shows_it_and_driving_through_is_safe():
    course = floor(crushers=[(5, 4, (1,))])
    ghosts = [try_card(course, {0: robot(5, 5)}, 0, 0, card)[1] for card in (MOVE_1, MOVE_2)]
    assert [ghost.destroyed for ghost in ghosts] == [True, False]


def test_a_course_file_gives_it_a_line_and_the_map_shows_its_belt():
    course = rally.read_course(FILE + "Crusher 1, 0 2,4")
    assert course.crushers == ((1, 0, (2, 4)),)
    assert "X>" in str(course)
    assert "crusher" not in str(rally.read_course(FILE))
    with pytest.raises(BadInput, match="expected a line like: crusher 3,4 1 3 5, with registers from 1 to 5"):
        rally.read_course(FILE + "crusher 1,0 6")
    with pytest.raises(BadInput, match=r"the crusher at \[1, 0\] needs registers from 1 to 5"):
        outcome([LEFT], crushers=[[1, 0, []]])


def test_the_checker_knows_a_flag_under_it():
    def found(*registers):
        return inspect_course(rally.read_course(FILE + f"crusher 3,0 {' '.join(registers)}"))

    assert found(*"1234").faults == ()
    assert "flag 1 at 3,0 shares its cell with a crusher" in [each.message for each in found("1").advice]
    assert "a crusher destroys a robot on it" in found(*"12345").faults[0].message


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_bots_keep_out_from_under_it(level):
    crushers = [(x, y, (1, 2, 3, 4, 5)) for x in range(12) for y in (6, 8)]
    play = stage(robot(5, 9, N), robot(0, 11), course=floor(crushers=crushers, flags=[(5, 0)]))
    play.hold(0, MOVE_1, MOVE_2, 680, 500, 790)
    move = GAME.bots[level](play.view, GAME.private_view(play.state, 0), 0, Dice("bot"))
    for action in move.actions:
        play.send(0, action.type, **action.model_dump(exclude={"type"}))
    play.program(1)
    assert play.state.robots[0].lives == 3
    assert play.state.robots[0].at[1] < 6


def test_an_observation_gains_a_part_only_on_a_course_that_has_one():
    def parts(text):
        env = rally_v0.raw_env(course=rally.read_course(text))
        env.reset(seed=1)
        return env.unpack(env.observe("player_0"))

    plain, pressed = parts(FILE), parts(FILE + "crusher 1,0 2\ncrusher 1,0 4")
    assert pressed.pop("crushers").tolist() == [[[0, 0b1010, 0, 0], [0, 0, 0, 0]]]
    assert {name: part.tolist() for name, part in pressed.items()} == {
        name: part.tolist() for name, part in plain.items()
    }
