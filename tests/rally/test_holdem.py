"""Texas Hold 'Em (H1 to H10), above all what a single given turn cannot show."""

import pytest

from robotable.core.game import Left
from robotable.rally.board.cards import DECK
from tests.kit.rally import (
    FLOP,
    GAME,
    LEFT,
    MOVE_1,
    MOVE_2,
    OPEN,
    RIGHT,
    SPIN,
    E,
    apart,
    cards_of,
    floor,
    holdem,
    robot,
    stage,
    start,
)

LASER = floor(lasers=[(0, 2, E, 1)])


def declare_all(play, card=LEFT):
    """Answer every declaration of the turn, and give them as (register, seat)."""
    made = []
    while play.view.phase == "declaring":
        made.append((play.view.register, play.view.button))
        play.send(play.view.button, "declare", card=card)
    return made


def test_h1_the_robot_on_dock_1_starts_with_the_button():
    views = [start(4, seed=str(seed), variant="holdem").view for seed in range(6)]
    assert [view.button for view in views] == [view.robots[0].seat for view in views]
    assert len({view.button for view in views}) > 1
    assert start().view.button is None


def test_h1_the_button_carries_over_and_counts_from_a_seat_that_is_out():
    play = holdem(*apart(3))
    play.program(1, OPEN)
    play.spin()
    declare_all(play)
    assert (play.view.turn, play.view.button) == (2, 1)
    play.notify(Left(1))
    play.program(0, OPEN)
    play.program(2, OPEN)
    assert declare_all(play) == [(1, 2), (1, 0)]


@pytest.mark.parametrize(("damage", "cards"), [(0, 5), (1, 4), (4, 1), (5, 0), (9, 0)])
def test_h2_the_hole_is_five_cards_less_damage_and_the_flop_is_four_more(damage, cards):
    play = stage(robot(0, 0, damage=damage), *apart(2), variant="holdem")
    assert (len(play.own(0).hand), len(play.view.flop)) == (cards, 4)
    assert play.told("turn")[0].flop == play.view.flop
    assert cards_of(play.state) == list(DECK)


def test_h2_each_turn_has_a_new_flop():
    play = holdem(*apart(2))
    play.spin()
    assert (play.view.turn, len(play.view.flop)) == (2, 4)
    assert set(play.view.flop) != set(FLOP)


def test_h3_any_register_may_be_left_open_but_takes_no_flop_card_yet():
    play = holdem(*apart(2))
    assert play.refusal(0, "program", registers=[LEFT, None, None, None, None]) == "not_in_hand"
    play.send(0, "program", registers=[None, "open", None, None, None])
    play.spin()
    assert declare_all(play) == [(register, 0) for register in range(1, 6)]


def test_h3_open_registers_become_public_once_everyone_is_done():
    play = holdem(*apart(2))
    play.program(1, SPIN, OPEN)
    assert (play.robot(1).registers, play.view.button) == ((None,) * 5, 0)
    play.spin()
    assert play.told("programmed")[0].robots[1].registers == ("hidden", "open", *["hidden"] * 3)


def test_h3_a_timeout_keeps_placed_cards_and_leaves_the_rest_open():
    play = holdem(*apart(2))
    play.send(0, "draft", registers=play.hold(0, OPEN, 100, OPEN, OPEN, OPEN))
    play.program(1)
    play.expire()
    assert play.own(0).program == (None, 100, None, None, None)
    assert [register for register, _ in declare_all(play)] == [1, 3, 4, 5]


def test_h4_the_button_finds_its_place_before_the_first_reveal():
    play = holdem(*apart(3))
    play.program(1, SPIN, SPIN, OPEN)
    play.program(2, SPIN, OPEN)
    play.spin()
    assert [(beat.register, beat.seat) for beat in play.told("button")] == [(0, 2)]


def test_h5_programmed_cards_are_revealed_before_the_holder_declares_and_run_after():
    play = holdem(*apart(3))
    play.program(0, 840, 10)
    play.program(1, OPEN)
    play.program(2, 420)
    assert (play.asked, play.clock) == (("declaring", 1), 20)
    assert play.robot(0).registers[:2] == (840, "hidden")
    assert play.refusal(1, "declare", card=840) == "not_in_flop"
    assert play.refusal(0, "declare", card=LEFT) == "not_asked"
    play.send(1, "declare", card=LEFT)
    assert play.ran(1) == [1, 0, 2]


def test_h6_the_holder_counts_last_in_the_next_register():
    play = holdem(*apart(3))
    play.program(0, OPEN, OPEN, SPIN, SPIN, OPEN)
    play.program(1, OPEN, OPEN, SPIN, OPEN, OPEN)
    play.program(2, SPIN, OPEN)
    assert declare_all(play) == [(1, 0), (1, 1), (2, 2), (2, 0), (2, 1), (4, 1), (5, 0), (5, 1)]
    assert play.view.button == 1


def window():
    """Seat 0 has declared, seat 3 is still to, and seats 1 and 2 have programmed cards."""
    play = holdem(*apart(4), ask="always")
    for seat, card in enumerate([OPEN, 10, 420, OPEN]):
        play.program(seat, card)
    play.send(0, "declare", card=RIGHT)
    return play


def test_h7_only_programmed_robots_may_trump_and_each_answers_once():
    play = window()
    assert (play.view.awaited, play.clock) == ((1, 2), 12)
    play.send(1, "trump", trump=False)
    assert {play.refusal(seat, "trump", trump=True) for seat in (0, 1, 3)} == {"not_asked"}
    assert play.refusal(0, "declare", card=LEFT) == "not_asked"


def test_h7_trumps_run_by_priority_not_by_who_answered_first_and_only_once():
    play = window()
    play.send(1, "trump", trump=True)
    play.send(2, "trump", trump=True)
    play.send(3, "declare", card=LEFT)
    assert play.ran(1) == [2, 1, 0, 3]


def test_h7_answers_are_secret_until_the_window_closes():
    yes, no = window(), window()
    assert yes.send(1, "trump", trump=True) == no.send(1, "trump", trump=False) == ()
    assert (yes.view, yes.wait) == (no.view, no.wait)
    assert [yes.own(seat) for seat in (0, 2, 3)] == [no.own(seat) for seat in (0, 2, 3)]


def test_h7_a_timeout_declines_keeps_the_answers_given_and_a_later_declaration_may_be_trumped():
    play = window()
    play.send(1, "trump", trump=True)
    play.expire()
    play.send(3, "declare", card=LEFT)
    assert play.asked == ("trumping", 2)
    play.send(2, "trump", trump=True)
    assert play.ran(1) == [1, 0, 2, 3]


def test_h8_a_flop_card_is_never_used_up():
    play = holdem(robot(2, 11), robot(4, 11))
    for seat in (0, 1):
        play.program(seat, *[OPEN] * 5)
    assert len(declare_all(play, MOVE_2)) == 10
    assert [robot.at for robot in play.view.robots] == [(2, 1), (4, 1)]


def test_h9_a_register_that_ran_a_flop_card_locks_empty_and_then_does_nothing():
    play = holdem(robot(2, 2), robot(8, 8), course=LASER)
    play.program(0, SPIN, SPIN, SPIN, SPIN, OPEN)
    play.spin()
    assert declare_all(play) == [(5, 0)]
    assert (play.robot(0).locked, play.own(0).program) == (1, (None,) * 5)
    play.spin()
    play.send(0, "power_down", power_down=False)
    assert play.robot(0).registers == ("open", "open", "open", "open", None)
    play.lay_flop()
    assert declare_all(play, MOVE_1)[:2] == [(1, 0), (2, 0)]
    assert play.ran(5, turn=2) == [1]


def test_h9_a_locked_card_runs_every_turn():
    play = holdem(robot(2, 2, damage=9, locked=(None, 10, None, None, None)), robot(8, 8))
    for _ in range(2):
        play.spin()
        play.expire()
    assert [(beat.register, beat.card) for beat in play.told("card") if beat.seat == 0] == [(2, 10)] * 2


def test_h9_a_register_that_locks_while_down_stays_empty():
    play = holdem(robot(2, 2, announced=True), robot(8, 8), course=LASER)
    play.spin()
    assert (play.robot(0).locked, play.own(0).program) == (1, (None,) * 5)


def test_h9_a_repaired_register_is_an_ordinary_one_again():
    play = holdem(robot(2, 2, damage=5), robot(8, 8), course=floor(repairs=[(2, 2)]))
    play.spin()
    play.expire()
    assert len(declare_all(play)) == 4
    play.program(0, *[OPEN] * 5)
    play.spin()
    assert len(declare_all(play)) == 5


def test_h10_twelve_play_on_a_course_with_twelve_docks():
    courses = ("first-shift", "rush-hour", "long-haul")
    sizes = [GAME.table_size(GAME.options({"variant": "holdem", "course": c})) for c in courses]
    assert sizes == [(2, 8), (2, 12), (2, 12)]
    play = start(12, variant="holdem", course="rush-hour")
    assert [len(play.own(seat).hand) for seat in range(12)] == [5] * 12
    assert len({robot.at for robot in play.view.robots}) == 12


def test_an_open_register_shows_its_flop_card_from_the_declaration_to_the_end_of_the_turn():
    play = holdem(*apart(2))
    play.program(0, OPEN, OPEN)
    play.program(1)
    play.send(0, "declare", card=LEFT)
    assert play.robot(0).played == (LEFT, None, None, None, None)
    play.send(0, "declare", card=LEFT)
    assert (play.view.turn, play.robot(0).played) == (2, (None,) * 5)
