"""Repairs, locks, lives and re-entry (R33 to R41)."""

from itertools import product

import pytest

from robotable.rally import Course
from robotable.rally.board.cards import DECK
from tests.kit.rally import SPIN, E, N, S, W, cards_of, floor, robot, stage

HOME = (5, 5)
NEIGHBOURS = set(product((4, 5, 6), repeat=2)) - {HOME}


def doomed(x, **fields):
    """A robot on the north rim, one step from the edge."""
    return robot(x, 0, archive=HOME, **fields)


def after_a_fall(*others, course=None):
    """Seat 0 drives off the course, and the others turn on the spot."""
    play = stage(doomed(0), *others, course=course)
    play.program(0, 500)
    play.spin()
    return play


def test_r33_repairs_come_first_then_staying_down_then_re_entry():
    course = floor(repairs=[(8, 8)])
    play = after_a_fall(robot(3, 3, announced=True), robot(8, 8, damage=1), course=course)
    assert (play.asked, play.robot(2).damage, play.own(2).program) == (("waking", 1), 0, (None,) * 5)
    play.expire()
    assert play.asked == ("reentering", 0)


@pytest.mark.parametrize(("part", "left"), [("repairs", 2), ("upgrades", 2), ("flags", 2), ("walls", 3)])
def test_r34_a_site_or_any_flag_repairs_one_point_a_turn(part, left):
    elements = {"flags": [(11, 0), (2, 2)], "walls": [(2, 2, N)]}.get(part, [(2, 2)])
    play = stage(robot(2, 2, damage=3), robot(8, 8), course=floor(**{part: elements}))
    play.spin()
    assert play.robot(0).damage == left


def test_r34_a_site_left_before_clean_up_repairs_nothing():
    play = stage(robot(2, 2, damage=3), robot(8, 8), course=floor(repairs=[(2, 2), (8, 8)]))
    play.program(0, SPIN, SPIN, SPIN, SPIN, 500)
    play.spin()
    assert [robot.damage for robot in play.view.robots] == [3, 0]


def test_r34_re_entry_on_a_site_earns_nothing():
    play = after_a_fall(robot(8, 8), course=floor(repairs=[HOME]))
    play.expire()
    assert (play.robot(0).at, play.robot(0).damage) == (HOME, 2)


def test_r35_damage_locks_registers_from_the_fifth_down_with_their_cards():
    play = stage(robot(2, 2, damage=1), robot(8, 8), course=floor(lasers=[(0, 2, E, 1)]))
    play.program(0, 100, 110, 120, 130, 140)
    play.spin()
    assert (play.robot(0).locked, play.robot(0).registers) == (2, (None, None, None, 130, 140))
    cards = play.hold(0, 150, 160, 170)
    assert play.refusal(0, "program", registers=[*cards, 140, 130]) == "register_locked"
    play.send(0, "program", registers=[*cards, None, 140])
    assert play.own(0).program == (150, 160, 170, 130, 140)


def test_r35_nine_damage_repeats_all_five_cards_at_their_own_priority():
    play = stage(robot(2, 2, damage=9, locked=(420, 10, 20, 30, 40)), robot(8, 8))
    for _ in range(2):
        play.spin()
        play.expire()
    assert [beat.card for beat in play.told("card") if beat.seat == 0] == [420, 10, 20, 30, 40] * 2
    assert (play.ran(1, turn=2), play.ran(2, turn=2)) == ([0, 1], [1, 0])


def test_r35_a_card_that_locks_before_its_reveal_stays_hidden_until_then():
    play = stage(robot(2, 2, damage=4), robot(8, 8), course=floor(lasers=[(0, 2, E, 1)]))
    play.spin()
    [shown] = play.told("lasers")[0].robots
    assert (shown.locked, shown.registers[4]) == (1, "hidden")


def test_r36_a_repair_frees_the_lowest_locked_register():
    play = stage(robot(2, 2, damage=7, locked=(10, 20, 30)), robot(8, 8), course=floor(repairs=[(2, 2)]))
    play.spin()
    assert play.own(0).program == (None, None, None, 20, 30)
    assert cards_of(play.state) == list(DECK)


def test_r37_with_no_option_card_every_point_lands_and_nobody_is_asked():
    play = stage(robot(2, 2), robot(8, 8), course=floor(lasers=[(0, 2, E, 1)]))
    play.spin()
    assert (play.asked, play.robot(0).damage) == (("programming", 0, 1), 5)


def test_pitfall_an_upgrade_site_with_no_option_card_to_draw_lets_the_turn_complete():
    play = stage(robot(2, 2), robot(8, 8), course=floor(upgrades=[(2, 2)]))
    play.spin()
    assert (play.view.turn, play.robot(0).damage) == (2, 0)


def test_r38_robots_lost_in_one_instant_count_as_destroyed_in_dock_order():
    course = floor(belts=[(7, 0, N), (1, 0, N)])
    play = stage(doomed(7), doomed(1), course=course)
    play.spin()
    assert play.asked == ("reentering", 0)


def test_pitfall_a_robot_destroyed_in_register_1_never_fires_or_blocks_again():
    play = stage(robot(2, 2, E), robot(5, 2, W), course=floor(pits=[(3, 2)], walls=[(4, 2, N)]))
    play.program(0, 500)
    play.program(1, 510, 10, 20)
    assert (play.robot(1).damage, play.told("lasers")) == (0, [])
    lasered = stage(robot(2, 2, E, damage=9, locked=(10, 20, 30, 40, 50)), robot(0, 2, E))
    lasered.program(1, 500, 670)
    lasered.expire()
    assert (lasered.robot(1).at, lasered.robot(1).damage) == ((3, 2), 1)


def test_r39_three_lives_allow_two_re_entries():
    play = stage(robot(0, 0), robot(8, 8))
    for lives in (2, 1, 0):
        play.program(0, 500)
        play.spin()
        assert play.robot(0).lives == lives
        if lives:
            play.send(0, "reenter", facing="N")
    assert (play.robot(0).condition, play.asked) == ("out", ("programming", 1))


def test_pitfall_a_robot_that_loses_its_last_life_stays_out_and_the_game_ends():
    play = stage(doomed(0, lives=1), robot(11, 2))
    play.program(0, 500)
    play.program(1, 10, 20, 30, 40, 510)
    play.program(1, 500)
    assert (play.wait, play.view.winners, play.robot(0).condition) == (None, (1,), "out")


def test_r40_a_robot_returns_to_its_archive_with_2_damage_no_cards_and_its_flags():
    course = floor(flags=[HOME, (11, 0)])
    play = stage(doomed(0, damage=6, locked=(10, 20), flags=1), robot(8, 8), course=course)
    play.program(0, 500)
    play.spin()
    assert (play.view.turn, play.asked, play.clock) == (1, ("reentering", 0), 20)
    assert play.refusal(0, "reenter", facing="W", at=[5, 6]) == "illegal_entry"
    assert play.refusal(1, "reenter", facing="W") == "not_asked"
    play.send(0, "reenter", facing="W")
    shown = play.robot(0)
    assert (shown.at, shown.facing, shown.damage, shown.flags) == (HOME, W, 2, 1)
    assert (play.own(0).program, len(play.own(0).hand)) == ((None,) * 5, 7)


def test_r40_a_robot_destroyed_while_down_has_exactly_2_damage():
    play = stage(robot(2, 2, archive=HOME, announced=True), robot(8, 8), course=floor(lasers=[(0, 2, E, 3)]))
    play.spin()
    assert play.asked == ("reentering", 0)
    play.expire()
    assert (play.robot(0).condition, play.robot(0).damage) == ("running", 2)
    assert cards_of(play.state) == list(DECK)


def test_r40_a_timeout_faces_the_robot_towards_its_flag():
    play = after_a_fall(robot(8, 8), course=floor(flags=[(0, 5)]))
    play.expire()
    assert play.robot(0).facing == W


def test_pitfall_r40_two_wrecks_with_one_archive_re_enter_in_order_of_destruction():
    play = stage(doomed(0), doomed(3))
    play.program(0, 500)
    play.program(1, 510)
    assert play.asked == ("reentering", 1)
    play.expire()
    assert play.asked == ("reentering", 0)
    play.expire()
    assert (play.view.turn, play.robot(1).at) == (2, HOME)
    assert play.robot(0).at in NEIGHBOURS


def test_pitfall_a_robot_returns_to_the_site_it_touched_earlier_that_turn():
    play = stage(robot(2, 3), robot(8, 8), course=floor(repairs=[(2, 1)], pits=[(2, 0)]))
    play.program(0, 500, 510, 520)
    play.spin()
    play.expire()
    assert (play.robot(0).at, play.robot(0).lives) == ((2, 1), 2)


def test_r41_an_occupied_archive_offers_its_free_neighbours_whatever_the_walls():
    course = floor(pits=[(4, 4)], walls=[(5, 5, side) for side in (N, E, S, W)], belts=[(5, 4, N)])
    play = after_a_fall(robot(*HOME), robot(6, 6), course=course)
    assert {entry.at for entry in play.own(0).entries} == NEIGHBOURS - {(4, 4), (6, 6)}
    for cell in (None, HOME, (4, 4), (6, 6), (5, 3)):
        assert play.refusal(0, "reenter", facing="N", at=cell) == "illegal_entry"
    play.send(0, "reenter", facing="N", at=(5, 4))
    assert (play.robot(0).at, play.robot(0).archive) == ((5, 4), HOME)


@pytest.mark.parametrize(
    ("rival", "walls", "legal"), [(9, [], False), (10, [], True), (8, [(7, 4, E)], True), (7, [], False)]
)
def test_r41_a_neighbour_may_not_face_a_robot_in_sight_within_three_cells(rival, walls, legal):
    play = after_a_fall(robot(*HOME), robot(rival, 4), course=floor(walls=walls))
    assert any((entry.at, entry.facing) == ((6, 4), E) for entry in play.own(0).entries) == legal
    assert play.refusal(0, "reenter", facing="W", at=(6, 5)) == "illegal_entry"


def test_r41_on_the_archive_itself_any_facing_will_do():
    play = after_a_fall(robot(5, 4))
    play.send(0, "reenter", facing="N")
    assert (play.robot(0).at, play.robot(0).facing) == (HOME, N)


def test_r41_with_no_legal_neighbour_the_next_ring_is_used():
    play = after_a_fall(robot(*HOME), course=floor(pits=sorted(NEIGHBOURS)))
    assert {entry.at for entry in play.own(0).entries} == set(product(range(3, 8), repeat=2)) - {
        *NEIGHBOURS,
        HOME,
    }


def test_r41_cells_off_the_course_are_not_offered():
    play = stage(robot(1, 0, archive=(0, 0)), robot(0, 0), course=Course(2, 2, flags=((1, 1),)))
    play.program(0, 500)
    play.spin()
    assert {entry.at for entry in play.own(0).entries} == {(1, 0), (0, 1), (1, 1)}
