"""Power down (R9 to R13)."""

import pytest

from robotable.rally.board.cards import DECK
from tests.kit.rally import E, S, W, apart, cards_of, floor, robot, stage

LASER = floor(lasers=[(0, 2, E, 1)])  # Five points a turn for a robot in row 2.


def asleep(x=2, y=2, *facing, **fields):
    """A robot that announced last turn."""
    return robot(x, y, *facing, announced=True, **fields)


def test_r9_an_announcement_is_public_after_programming_and_the_program_still_runs():
    play = stage(robot(2, 2, damage=1), robot(5, 5))
    play.program(0, 500, power_down=True)
    assert not play.robot(0).announced
    play.spin()
    assert [beat.seat for beat in play.told("announced")] == [0]
    assert (play.robot(0).at, play.robot(0).condition) == ((2, 1), "down")


@pytest.mark.parametrize("answer", [True, "ask"])
def test_r9_an_undamaged_robot_may_not_announce(answer):
    play = stage(*apart(2))
    assert play.refusal(0, "program", registers=play.hold(0), power_down=answer) == "no_damage"
    assert play.refusal(0, "power_down", power_down=answer) == "no_damage"


def test_r9_a_program_that_says_nothing_passes():
    play = stage(robot(2, 2, damage=3), robot(5, 5))
    play.spin()
    assert (play.view.turn, play.robot(0).condition) == (2, "running")


def test_r9_those_who_ask_answer_in_dock_order_and_see_only_earlier_docks():
    play = stage(*(robot(n, n, damage=1) for n in (2, 3, 4, 5)))
    for seat, answer in [(3, "ask"), (2, True), (1, "ask"), (0, True)]:
        play.program(seat, power_down=answer)
    assert (play.asked, play.clock) == (("announcing", 1), 15)
    assert [robot.announced for robot in play.view.robots] == [True, False, False, False]
    assert play.refusal(1, "power_down", power_down="ask") == "answer_needed"
    play.send(1, "power_down", power_down=True)
    assert play.asked == ("announcing", 3)
    play.expire()
    assert [robot.condition for robot in play.view.robots] == ["down", "down", "down", "running"]


def test_r9_each_declares_or_passes_once():
    play = stage(*(robot(n, n, damage=1) for n in (2, 3, 4)))
    for seat, answer in enumerate([True, False, "ask"]):
        play.program(seat, power_down=answer)
    assert play.refusal(0, "power_down", power_down=False) == "not_asked"
    assert play.refusal(1, "power_down", power_down=True) == "not_asked"


def test_r9_an_announcement_binds_though_the_damage_is_repaired():
    play = stage(robot(2, 2, damage=1), robot(5, 5), course=floor(repairs=[(2, 2)]))
    play.program(0, power_down=True)
    play.spin()
    assert play.told("repairs")[0].robots[0].damage == 0
    assert play.robot(0).condition == "down"


def test_r9_a_robot_with_no_cards_is_asked():
    play = stage(robot(2, 2, damage=9, locked=(10, 20, 30, 40, 50)), robot(5, 5))
    play.spin()
    assert play.asked == ("announcing", 0)


def test_r10_going_down_mends_all_damage_and_empties_the_registers():
    play = stage(asleep(damage=7, locked=(500, 510, 520)), robot(5, 5))
    assert (play.robot(0).damage, play.robot(0).locked, play.own(0).program) == (0, 0, (None,) * 5)
    assert play.own(0).hand == ()
    play.spin()
    assert {beat.seat for beat in play.told("card")} == {1}
    assert cards_of(play.state) == list(DECK)


def test_r10_a_robot_that_is_down_is_pushed_and_shot_and_does_not_fire():
    play = stage(asleep(2, 2, E), robot(3, 2, W))
    play.program(1, 500, 10, 20, 30, 40)
    assert (play.robot(0).at, play.robot(0).damage, play.robot(1).damage) == ((1, 2), 3, 0)


def test_r10_a_robot_that_is_down_touches_flags_and_is_repaired():
    play = stage(asleep(), robot(5, 5), course=floor(flags=[(2, 2), (11, 0)], lasers=[(0, 2, E, 1)]))
    play.spin()
    assert (play.robot(0).flags, play.robot(0).damage) == (1, 4)


def test_r11_a_robot_that_wakes_keeps_the_damage_it_took_while_down():
    play = stage(asleep(), robot(5, 5), course=LASER)
    play.spin()
    assert (play.asked, play.clock) == (("waking", 0), 15)
    play.send(0, "power_down", power_down=False)
    assert (play.robot(0).condition, play.robot(0).damage, len(play.own(0).hand)) == ("running", 5, 4)


@pytest.mark.parametrize("course", [LASER, floor()], ids=["damaged", "undamaged"])
def test_r11_a_robot_may_stay_down(course):
    play = stage(asleep(), robot(5, 5), course=course)
    play.spin()
    play.send(0, "power_down", power_down=True)
    assert (play.view.turn, play.robot(0).condition, play.robot(0).damage) == (2, "down", 0)


def test_pitfall_powered_down_once_then_no_input_runs_again():
    play = stage(robot(2, 2, damage=1), robot(5, 5))
    play.program(0, power_down=True)
    play.spin()
    play.spin()
    play.expire()
    assert (play.view.turn, play.asked) == (3, ("programming", 0, 1))
    play.spin()
    assert (play.view.turn, play.robot(0).condition) == (4, "running")


def test_r12_a_register_that_locks_while_down_takes_the_top_card_face_up_and_runs_it_on_waking():
    play = stage(asleep(), robot(5, 5), course=LASER)
    play.hold(1)
    top = play.state.deck[0]
    play.spin()
    [lock] = play.told("locks")
    assert (lock.register, lock.robots[0].registers) == (5, (None, None, None, None, top))
    play.expire()
    play.spin()
    assert [(beat.register, beat.card) for beat in play.told("card") if beat.seat == 0][4:] == [(5, top)]


def test_r12_a_card_locked_early_in_the_turn_does_not_run_while_down():
    course = floor(lasers=[(0, 2, E, 3), (2, 0, S, 3)], pushers=[(2, 2, E, (2,))], belts=[(3, 2, S)])
    play = stage(asleep(), robot(8, 8), course=course)
    play.spin()
    assert [beat.register for beat in play.told("locks")] == [1, 2]
    assert {beat.seat for beat in play.told("card")} == {1}
    assert len(set(play.robot(0).registers) & set(DECK)) == 5


@pytest.mark.parametrize(("variant", "hand"), [("classic", 4), ("holdem", 0)])
def test_pitfall_registers_lock_while_down_and_the_next_deal_has_all_84_cards(variant, hand):
    play = stage(asleep(), robot(5, 5), course=LASER, variant=variant)
    play.spin()
    play.expire()
    assert (play.view.turn, play.robot(0).locked, len(play.own(0).hand)) == (2, 1, hand)
    assert cards_of(play.state) == list(DECK)


def test_r13_an_announcement_does_not_bind_a_robot_that_re_enters():
    play = stage(robot(2, 0, damage=1), robot(5, 5))
    play.program(0, 500, power_down=True)
    play.spin()
    play.send(0, "reenter", facing="S")
    assert (play.robot(0).condition, play.robot(0).damage) == ("running", 2)


def test_r13_a_robot_may_re_enter_powered_down_which_mends_its_damage():
    play = stage(robot(2, 0), robot(5, 5))
    play.program(0, 500)
    play.spin()
    play.send(0, "reenter", facing="S", power_down=True)
    assert (play.robot(0).condition, play.robot(0).damage, play.own(0).hand) == ("down", 0, ())
