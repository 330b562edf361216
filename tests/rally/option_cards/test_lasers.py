"""Cards that add to a robot's laser."""

import pytest

from robotable.rally.board.cards import DECK
from tests.kit.options import (
    LOCKED,
    after,
    always,
    both_variants,
    cards,
    choose,
    damage,
    labels,
    offered,
    shooter,
    target,
    uses,
    volley,
)
from tests.kit.rally import (
    LEFT,
    OPEN,
    SPIN,
    E,
    W,
    cards_of,
    floor,
    holdem,
    robot,
    stage,
)


@both_variants
def test_r50_double_barreled_laser_does_two_damage(variant):
    play = volley(shooter("double_barreled_laser"), target(), variant=variant)
    assert (damage(play), [hit.damage for hit in uses(play, "double_barreled_laser")[0].hits]) == (
        [0, 2],
        [2],
    )


@pytest.mark.parametrize(
    ("walls", "expected"),
    [
        ([], [1, 1, 0]),
        ([(3, 5, E)], [1, 0, 0]),
        ([(3, 5, E), (4, 5, W)], [1, 0, 0]),
        ([(2, 5, E), (3, 5, E)], [0, 0, 0]),
        ([(5, 5, E)], [1, 0, 0]),
    ],
    ids=["a robot", "a wall", "two walls on one border", "two walls", "a robot and a wall"],
)
def test_r57_high_power_laser_passes_through_one_wall_or_one_robot(walls, expected):
    assert (
        damage(volley(shooter("high_power_laser"), target(), target(7), target(9), walls=walls))[1:]
        == expected
    )


def test_r57_the_owner_may_decline_and_is_asked_only_with_a_robot_beyond():
    play = stage(shooter("high_power_laser"), target(), target(7))
    always(play, 0, "high_power_laser", value="ask")
    play.spin()
    choose(play, "Stop short")
    assert (damage(play), offered(play)) == ([0, 1, 0], (0, "high_power_laser", 5))


def test_r64_rear_firing_laser_is_double_barreled_but_not_high_powered():
    owner = shooter("rear_firing_laser", "double_barreled_laser", "high_power_laser")
    assert damage(volley(owner, target(), target(1), target(0))) == [0, 2, 2, 0]


def test_r64_fire_control_does_not_apply_to_the_rear_laser():
    play = volley(shooter("rear_firing_laser", "fire_control"), target(0))
    assert (damage(play), offered(play)) == ([0, 1], (0, "fire_control", 3))


def test_r64_r43_it_fires_beside_a_substitute_which_takes_no_upgrade():
    owner = shooter("rear_firing_laser", "mini_howitzer", "double_barreled_laser", "high_power_laser")
    play = volley(owner, target(), target(9), target(0))
    choose(play, "Fire howitzer")
    assert damage(play) == [0, 1, 0, 2]


def test_r64_r43_a_substitute_needs_a_target_in_plain_sight_of_the_main_laser():
    play = volley(
        shooter("rear_firing_laser", "high_power_laser", "pressor_beam"),
        target(),
        target(0),
        walls=[(3, 5, E)],
    )
    assert (damage(play), offered(play)) == ([0, 1, 1], (0, "pressor_beam", 3))


def test_r53_fire_control_locks_a_chosen_register_as_a_point_of_damage_that_nothing_stops():
    play = volley(shooter("fire_control"), target(options=["ablative_coat"]))
    card = play.own(1).program[1]
    choose(play, "Lock register 2")
    choose(play, "Plain damage")
    robot, own = play.robot(1), play.own(1)
    assert (robot.damage, robot.locked, robot.locks) == (1, 1, (False, True, False, False, False))
    assert (robot.registers[1], len(own.hand), own.programmable) == (
        card,
        8,
        (True, False, True, True, True),
    )
    assert play.refusal(1, "program", registers=own.hand[:5]) == "register_locked"
    play.send(1, "program", registers=[own.hand[0], None, *own.hand[1:4]])
    assert play.own(1).program == (own.hand[0], card, *own.hand[1:4])


def test_r53_r50_each_shot_is_a_separate_choice_and_destroying_a_card_does_no_damage():
    play = stage(shooter("fire_control", "double_barreled_laser"), target(options=["brakes", "crab_legs"]))
    always(play, 1, "armour")
    play.spin()
    choose(play, "Crab Legs")
    assert labels(play)[:3] == ["Plain damage", "Brakes", "Lock register 1"]
    choose(play, "Lock register 4")
    assert (after(play, 1, 1).damage, cards(after(play, 1, 1))) == (1, ["brakes"])


@pytest.mark.parametrize(
    ("aimed", "points", "locks"),
    [((4,), 5, (4,)), ((4,), 6, (3, 4)), ((0,), 6, (0, 4)), ((1, 3), 8, (1, 2, 3, 4))],
)
def test_r53_other_damage_locks_from_its_own_fifth_point_and_takes_the_highest_free_register(
    aimed, points, locks
):
    assert robot(0, 0, damage=points, aimed_locks=aimed).locks == locks


@pytest.mark.parametrize("aimed", [0, 4])
def test_r53_r36_a_repair_frees_the_lowest_locked_register(aimed):
    play = holdem(robot(5, 5, damage=6, aimed_locks=(aimed,)), robot(9, 9), course=floor(repairs=[(5, 5)]))
    play.send(0, "pencil", pencils=[LEFT] * 5)
    play.send(0, "power_down", power_down=False)
    play.spin()
    assert (play.robot(0).damage, play.state.robots[0].locks) == (5, (4,))


def test_r53_a_lock_can_be_the_tenth_point():
    victim = target(damage=8, locked=LOCKED[1:])
    play = volley(shooter("fire_control", "double_barreled_laser"), victim)
    choose(play, "Lock register 1")
    assert after(play, 1, 1).condition == "destroyed"


def test_r53_r12_a_lock_on_a_robot_that_is_down_is_filled_and_a_power_down_frees_it():
    play = volley(shooter("fire_control"), target(announced=True))
    choose(play, "Lock register 3")
    assert isinstance(play.robot(1).registers[2], int)
    choose(play, "Plain damage")
    play.send(1, "power_down", power_down=True)
    assert (play.robot(1).locked, cards_of(play.state)) == (0, list(DECK))


def test_r53_h9_an_open_register_that_it_locks_stays_empty_and_the_ghost_knows():
    play = holdem(shooter("fire_control"), target())
    play.program(1, SPIN, OPEN, 500)
    play.spin()
    choose(play, "Lock register 2")
    assert (play.told("declared"), play.ran(2)) == ([], [0])
    while play.view.turn == 1:
        play.expire()
    play.send(1, "draft", registers=[play.own(1).hand[0], None, None, None, None])
    assert [ghost.card for ghost in play.own(1).ghost] == [play.own(1).hand[0], None]
