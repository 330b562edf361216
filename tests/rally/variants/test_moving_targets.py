"""V7."""

from robotable.core.randomness import Dice
from robotable.rally.courses import shipped_courses
from tests.kit.options import both_variants, table
from tests.kit.rally import GAME, MOVE_1, E, N, S, W, floor, robot, start

EAST = [(x, 5, E) for x in range(2, 10)]


def race(*robots, variant="classic", **parts):
    return table(variant, *robots, robot(0, 11), robot(11, 10), course=floor(**parts), moving_targets=True)


def travels(play, flag=0):
    return [
        (beat.register, beat.type, beat.shift.flags[flag])
        for beat in play.told("express", "belts", "flags_back")
        if beat.shift
    ]


@both_variants
def test_belts_carry_a_flag_as_foretold_and_a_wall_stops_it(variant):
    play = race(variant=variant, express=EAST[:2], belts=EAST[2:], walls=[(7, 5, E)], flags=[(2, 5), (1, 1)])
    assert play.view.flag_routes == (((4, 5), (5, 5), (6, 5), (7, 5), (7, 5)), ((1, 1),) * 5)
    play.spin()
    assert travels(play) == [(1, "express", (3, 5)), *((n, "belts", (3 + n, 5)) for n in (1, 2, 3, 4))]
    assert play.view.course.flags == play.told("turn")[-1].shift.flags == ((7, 5), (1, 1))


def test_a_flag_that_falls_is_back_on_its_first_cell_for_the_next_phase():
    play = race(belts=EAST[:2], pits=[(4, 5)], flags=[(2, 5)])
    assert play.view.flag_routes == (((3, 5), None, (3, 5), None, (3, 5)),)
    play.spin()
    assert [cell for *_, cell in travels(play)] == [(3, 5), (4, 5), (2, 5)] * 2 + [(3, 5)]


def test_a_flag_that_falls_in_register_5_repairs_nobody_and_is_back_for_the_deal():
    # The robot is shoved onto the flag's first cell after the belts of register 5.
    pusher = {"pushers": [(7, 6, N, (5,))], "walls": [(7, 6, S)]}
    play = race(robot(7, 6, damage=1), belts=[(x, 5, E) for x in range(7, 12)], flags=[(7, 5)], **pusher)
    play.spin()
    assert travels(play)[-2:] == [(5, "belts", (12, 5)), (5, "flags_back", (7, 5))]
    assert (play.robot(0).at, play.robot(0).flags, play.robot(0).damage) == ((7, 5), 0, 1)


@both_variants
def test_a_robot_scores_where_the_flag_is_and_its_ghost_says_so(variant):
    play = race(robot(5, 5), variant=variant, belts=EAST[:3], flags=[(2, 5), (1, 1)])
    play.program(0)
    assert [ghost.flags for ghost in play.own(0).ghost] == [0, 0, 1, 1, 1]
    play.spin()
    assert [beat.register for beat in play.told("touch") if beat.robots[0].flags] == [3]


def test_a_robot_rides_along_with_a_flag_and_its_archive_follows():
    play = race(robot(2, 6), belts=EAST, flags=[(2, 5), (1, 1)])
    play.program(0, MOVE_1)
    play.spin()
    assert (play.robot(0).flags, play.robot(0).at, play.robot(0).archive) == (1, (7, 5), (7, 5))


def test_flags_may_share_a_cell_and_score_one_a_register():
    play = race(robot(4, 5), belts=EAST[:2], flags=[(2, 5), (3, 5), (1, 1)])
    play.spin()
    assert play.view.course.flags[:2] == ((4, 5), (4, 5))
    assert [(beat.register, beat.robots[0].flags) for beat in play.told("touch")] == [(2, 1), (3, 2)]


def test_a_mechanical_arm_does_not_reach_a_flag_in_a_pit():
    play = race(robot(5, 5, options=["mechanical_arm"]), belts=EAST[:2], pits=[(4, 5)], flags=[(2, 5)])
    play.spin()
    assert play.robot(0).flags == 0


def test_a_flag_that_nobody_could_ever_touch_is_not_carried():
    into_a_pit = race(belts=EAST[:2], pits=[(4, 5)], flags=[(3, 5)])
    under_a_pusher = race(belts=EAST[:2], pushers=[(4, 5, N, (1, 2, 3, 4, 5))], flags=[(3, 5)])
    for play in (into_a_pit, under_a_pusher):
        play.spin()
        assert (travels(play), play.view.course.flags) == ([], ((3, 5),))


@both_variants
def test_a_bot_heads_for_where_the_flag_will_be(variant):
    ring = [*EAST, *((10, y, S) for y in (5, 6)), *((x, 7, W) for x in range(3, 11)), (2, 7, N), (2, 6, N)]
    play = race(robot(6, 2, S), variant=variant, belts=ring, flags=[(2, 5)])
    play.hold(0, 500, 510, 520, 90, 100)
    [program] = GAME.bots["hard"](play.view, play.own(0), 0, Dice("bot")).actions
    play.send(0, "program", **program.model_dump(exclude={"type"}))
    assert play.own(0).ghost[-1].flags == 1


def test_flags_are_set_out_on_belts_if_the_course_has_none_there():
    printed, play = shipped_courses()["first-shift"], start(moving_targets=True)
    assert not set(printed.flags) & printed.belt_exits.keys()
    assert play.events[0].course == play.view.course
    assert set(play.view.course.flags) <= printed.belt_exits.keys()
    play.spin()
    assert all(travels(play, flag)[-1][2] != cell for flag, cell in enumerate(play.events[0].course.flags))
