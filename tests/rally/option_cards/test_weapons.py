"""Substitute weapons."""

import pytest

from robotable.rally.board.cards import DECK
from robotable.rally.board.robot import Held
from tests.kit.options import (
    LOCKED,
    MOVE_3,
    TURN_LEFT,
    after,
    always,
    both_variants,
    cards,
    choose,
    damage,
    offered,
    pose,
    shooter,
    stack_deck,
    table,
    target,
    uses,
    volley,
)
from tests.kit.rally import (
    LEFT,
    MOVE_2,
    OPEN,
    SPIN,
    E,
    N,
    S,
    W,
    cards_of,
    floor,
    holdem,
    robot,
    stage,
)


@both_variants
@pytest.mark.parametrize(
    ("weapon", "label", "x", "points"),
    [
        ("mini_howitzer", "Fire howitzer", 6, 1),
        ("pressor_beam", "Shove away", 6, 0),
        ("tractor_beam", "Pull closer", 4, 0),
    ],
    ids=["r59_mini_howitzer", "r61_pressor_beam", "r69_tractor_beam"],
)
def test_a_weapon_moves_its_target_one_cell_in_place_of_the_laser(variant, weapon, label, x, points):
    play = volley(shooter(weapon), target(), variant=variant, flags=[(x, 5), (0, 0)], gears=[(x, 5, "left")])
    assert [(choice.seat, choice.at) for choice in play.own(0).offer.choices] == [(1, (5, 5)), (1, (x, 5))]
    choose(play, label)
    assert (pose(play, 1, 1), damage(play), after(play, 1, 1).flags) == ((x, 5, S), [0, points], 1)
    assert [(hit.shooter, hit.target, hit.option) for hit in uses(play, weapon)[0].hits] == [(0, 1, weapon)]


def test_r59_mini_howitzer_does_not_shove_through_a_wall_and_goes_after_its_fifth_shot():
    play = volley(shooter(Held("mini_howitzer", 2)), target(), walls=[(5, 5, E)])
    choose(play, "Fire howitzer")
    assert (after(play, 1, 1).at, play.robot(0).options[0].left) == ((5, 5), 1)
    choose(play, "Fire howitzer")
    assert (play.robot(1).damage, cards(play.robot(0))) == (2, [])


def test_r61_r43_a_shove_pushes_a_line_of_robots_and_can_be_fatal():
    play = volley(shooter("pressor_beam"), target(), target(6), pits=[(7, 5)])
    choose(play, "Shove away")
    assert (after(play, 1, 1).at, after(play, 1, 2).condition) == ((6, 5), "destroyed")


def test_r69_tractor_beam_needs_a_gap():
    play = volley(shooter("tractor_beam"), target(3))
    assert (play.view.turn, damage(play)) == (2, [0, 1])


def test_r43_only_one_substitute_fires_and_a_timeout_fires_the_laser():
    play = volley(shooter("pressor_beam", "tractor_beam"), target())
    choose(play, "Shove away")
    assert offered(play) == (0, "pressor_beam", 5)
    play.expire()
    play.expire()
    assert (play.robot(1).at, play.robot(1).damage) == ((6, 5), 1)


def test_r43_r29_a_shooter_destroyed_by_the_volley_has_still_fired():
    doomed = robot(2, 5, N, options=["pressor_beam"], damage=9, locked=LOCKED)
    play = volley(doomed, target(), lasers=[(2, 0, S, 2)])
    choose(play, "Shove away")
    assert (after(play, 1, 0).condition, after(play, 1, 1).at) == ("destroyed", (6, 5))


def crossfire(variant, first, second):
    """Seat 0 shoves seat 2 east and seat 1 shoves it south. A wall stops the one that comes second."""
    robots = shooter("pressor_beam"), robot(5, 2, W, options=["mini_howitzer"]), target()
    play = table(variant, *robots, course=floor(walls=[(6, 5, S), (5, 6, E)]))
    always(play, 0, "pressor_beam")
    always(play, 1, "mini_howitzer")
    for seat, card in enumerate((first, second)):
        play.program(seat, card, pencils=[None if card else LEFT, *[None] * 4])
    play.spin()
    return after(play, 1, 2).at


def test_r43_shoves_go_by_the_shooters_priority():
    assert (crossfire("classic", 110, 90), crossfire("classic", 90, 110)) == ((6, 5), (5, 6))


def test_h11_flop_users_shove_after_programmed_robots_in_the_order_in_which_they_acted():
    assert (crossfire("holdem", OPEN, 90), crossfire("holdem", OPEN, OPEN)) == ((5, 6), (6, 5))


@pytest.mark.parametrize(
    ("third", "parts", "ends"),
    [
        ((6, 4), {}, [(5, 5), (6, 4)]),
        ((6, 4), {"pits": [(6, 5)]}, [(5, 5), (6, 4)]),
        ((6, 4), {"walls": [(6, 4, S)]}, [(6, 5), (6, 4)]),
        ((6, 3), {}, [(6, 5), (6, 4)]),
    ],
)
def test_r43_robots_that_weapons_would_move_into_one_cell_both_stay(third, parts, ends):
    robots = shooter("pressor_beam"), robot(6, 1, W, options=["mini_howitzer"]), target(), robot(*third)
    play = volley(*robots, **parts)
    choose(play, "Shove away")
    choose(play, "Fire howitzer")
    assert ([after(play, 1, seat).at for seat in (2, 3)], after(play, 1, 3).damage) == (ends, 1)


def controlling(*program, variant="classic", victim=None, options=(), **parts):
    """Seat 0 takes control of seat 1 in register 1. They then face east and south."""
    play = table(variant, shooter("radio_control", *options), victim or target(), course=floor(**parts))
    always(play, 0, "radio_control")
    play.program(0, SPIN, *program)
    return play


def test_r62_radio_control_makes_the_target_copy_each_card_straight_after_the_shooter():
    play = controlling(500, SPIN, 430, options=["brakes"])
    always(play, 0, "brakes")
    play.program(1, SPIN, MOVE_3)
    assert (damage(play), after(play, 1, 1).controller) == ([0, 0], 0)
    assert [(beat.seat, beat.card) for beat in play.told("card", "copied") if beat.register == 2] == [
        (0, 500),
        (1, 500),
    ]
    assert (pose(play, 2, 0), pose(play, 2, 1), pose(play, 4, 1)) == ((2, 5, E), (5, 6, S), (4, 6, E))
    assert (play.view.turn, play.robot(1).controller) == (2, None)


def test_r62_the_targets_own_cards_are_the_ones_that_lock():
    play = controlling(lasers=[(5, 0, S, 1)], walls=[(5, 5, S)])
    program = play.hold(1, SPIN, 500, 510, 520, 530)
    play.send(1, "program", registers=program)
    assert (play.robot(1).at, play.robot(1).registers[4]) == ((5, 5), 530)


def test_r62_of_a_pair_the_target_copies_the_move_card():
    play = stage(shooter("radio_control", "crab_legs"), target())
    always(play, 0, "radio_control")
    *registers, turn = play.hold(0, SPIN, 500, SPIN, SPIN, SPIN, TURN_LEFT)
    play.send(0, "program", registers=registers, pairs=[None, {"card": turn}, None, None, None])
    play.spin()
    assert (pose(play, 2, 0), pose(play, 2, 1)) == ((2, 4, E), (5, 6, S))


def test_r62_the_target_may_use_its_own_options_on_a_copy():
    play = controlling(500, 430, victim=target(options=["brakes", "reverse_gear"]))
    always(play, 1, "reverse_gear")
    play.spin()
    assert offered(play) == (1, "brakes", 2)
    choose(play, "Stand still")
    assert (pose(play, 2, 1), pose(play, 3, 1)) == ((5, 5, S), (5, 3, S))


def test_r62_the_targets_own_pair_has_no_part_in_a_copy():
    play = controlling(680, victim=target(options=["crab_legs"]))
    *registers, turn = play.hold(1, SPIN, 510, SPIN, SPIN, SPIN, TURN_LEFT)
    play.send(1, "program", registers=registers, pairs=[None, {"card": turn}, None, None, None])
    assert pose(play, 2, 1) == (5, 7, S)


def test_r62_the_target_goes_on_copying_a_destroyed_shooter_at_its_priority():
    robots = shooter("radio_control"), target(), robot(9, 9), robot(10, 10)
    play = stage(*robots, course=floor(pits=[(3, 5)]))
    always(play, 0, "radio_control")
    for seat, cards_ in enumerate([(SPIN, 500, 680), (SPIN, MOVE_3), (SPIN, SPIN, 700), (SPIN, SPIN, 510)]):
        play.program(seat, *cards_)
    assert (after(play, 2, 0).condition, after(play, 2, 1).at, after(play, 3, 1).at) == (
        "destroyed",
        (5, 6),
        (5, 8),
    )
    assert [beat.seat for beat in play.told("card", "copied") if beat.register == 3] == [2, 1, 3]
    assert after(play, 3, 0).registers[2:4] == (680, None)


def test_r62_r29_a_shooter_destroyed_by_the_same_volley_takes_control():
    doomed = robot(2, 5, N, options=["radio_control"], damage=9, locked=[100, 680, 140, 160, 180])
    play = volley(doomed, target(), lasers=[(2, 0, S, 2)])
    choose(play, "Take control")
    assert (after(play, 1, 0).condition, after(play, 2, 1).at) == ("destroyed", (5, 7))


def test_h11_there_is_nothing_to_copy_in_a_destroyed_shooters_open_register():
    play = controlling(500, OPEN, 680, variant="holdem", pits=[(3, 5)])
    play.program(1, SPIN, SPIN, MOVE_3)
    assert [after(play, register, 1).at for register in (2, 3, 4)] == [(5, 6), (5, 6), (5, 8)]


@pytest.mark.parametrize("weapon", ["radio_control", "scrambler"])
def test_r62_r67_neither_is_offered_against_a_robot_that_is_down_or_in_register_5(weapon):
    assert volley(shooter(weapon), target(announced=True)).asked == ("waking", 1)
    play = volley(shooter(weapon), target())
    choose(play, "Fire laser")
    assert (play.view.turn, play.robot(1).damage) == (2, 2)


def test_h11_a_controlled_robot_needs_no_flop_never_trumps_has_no_ghost_and_copies_a_declared_card():
    play = controlling(OPEN, variant="holdem")
    play.send(1, "ask_to_trump", when="always")
    play.program(1, SPIN, 500, OPEN)
    assert (play.asked, play.own(1).ghost) == (("declaring", 0), ())
    play.send(0, "declare", card=MOVE_2)
    assert (play.view.turn, pose(play, 2, 1), len(play.told("declared"))) == (2, (5, 7, S), 1)


def scrambled(victim, *program, variant="classic"):
    """Seat 2's question stops the turn in register 1, after the shot."""
    witness = robot(9, 9, options=["mechanical_arm"])
    play = table(variant, shooter("scrambler"), victim, witness, course=floor(repairs=[(8, 8), (10, 10)]))
    always(play, 2, "mechanical_arm", value="ask")
    if program:
        play.program(1, *program)
    play.spin()
    stack_deck(play, MOVE_3)
    choose(play, "Scramble it")
    return play


@both_variants
def test_r67_scrambler_replaces_the_next_card_unseen_even_by_its_owner(variant):
    play = scrambled(target(), SPIN, OPEN if variant == "holdem" else SPIN, variant=variant)
    assert (play.robot(1).registers[1], play.own(1).program[1], play.own(1).ghost) == ("hidden", None, ())
    assert str(MOVE_3) not in repr((play.view, play.own(0), play.own(1), play.told("loaded", "scrambled")))
    play.expire()
    assert (damage(play)[1], pose(play, 2, 1), play.told("declared")) == (0, (5, 8, S), [])
    assert cards_of(play.state) == list(DECK)


def test_r67_r42_a_locked_card_is_replaced_and_the_new_one_stays():
    play = scrambled(target(damage=8, locked=LOCKED[1:]), SPIN)
    assert play.robot(1).registers[1] == "hidden"
    while play.view.turn == 1:
        play.expire()
    assert play.robot(1).registers[1] == MOVE_3


def test_h11_scrambler_cannot_fill_a_locked_empty_register():
    play = holdem(shooter("scrambler"), target(damage=1, aimed_locks=(1,)))
    play.spin()
    assert (play.view.turn, play.ran(2)) == (2, [0])
