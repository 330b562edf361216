"""Cards that change how a robot moves, or what it touches."""

import pytest

from robotable.rally.board.cards import DECK
from tests.kit.options import (
    BACK_UP,
    MOVE_3,
    TURN_LEFT,
    TURN_RIGHT,
    U_TURN,
    after,
    alone,
    always,
    both_variants,
    choose,
    labels,
    offered,
    paired,
    pose,
    table,
    uses,
)
from tests.kit.rally import MOVE_1, OPEN, SPIN, E, N, S, W, cards_of, floor, holdem, robot, stage

DISTANCES = pytest.mark.parametrize(
    ("option", "card", "usual", "other"),
    [("brakes", 500, 4, 5), ("fourth_gear", MOVE_3, 2, 1), ("reverse_gear", BACK_UP, 6, 7)],
    ids=["r46_brakes", "r55_fourth_gear", "r66_reverse_gear"],
)


@both_variants
@DISTANCES
@pytest.mark.parametrize("choice", [0, 1])
def test_the_owner_picks_the_distance_as_the_card_runs(variant, option, card, usual, other, choice):
    play = alone(option, variant=variant)
    play.program(0, card)
    play.spin()
    assert [each.at for each in play.own(0).offer.choices] == [(5, usual), (5, other)]
    play.send(0, "choose", choice=choice)
    assert (pose(play, 1, 0), len(uses(play, option))) == ((5, (usual, other)[choice], N), choice)


@DISTANCES
def test_a_standing_choice_answers_ahead_and_the_ghost_follows_it(option, card, usual, other):
    play = alone(option)
    play.send(0, "draft", registers=(program := play.hold(0, card)))
    assert play.own(0).ghost[0].at == (5, usual)
    always(play, 0, option)
    assert play.own(0).ghost[0].at == (5, other)
    play.send(0, "program", registers=program)
    play.spin()
    assert (play.view.turn, play.robot(0).at) == (2, (5, other))


def test_r55_is_not_offered_when_a_wall_makes_both_distances_the_same():
    play = alone("fourth_gear", course=floor(walls=[(5, 2, N)]))
    play.program(0, MOVE_3)
    play.spin()
    assert play.view.turn == 2


def test_r46_is_offered_against_a_pinned_robot_only_to_one_that_rams():
    for options, offer in ((["brakes"], None), (["brakes", "ramming_gear"], (0, "brakes", 1))):
        play = stage(robot(5, 5, options=options), robot(5, 4), course=floor(walls=[(5, 4, N)]))
        play.program(0, 500)
        play.spin()
        assert offered(play) == offer


@pytest.mark.parametrize(("turn", "x"), [(TURN_LEFT, 4), (TURN_RIGHT, 6)])
@both_variants
def test_r49_crab_legs_step_sideways_at_the_moves_priority_and_push(variant, turn, x):
    play = table(variant, robot(5, 5, options=["crab_legs", "brakes"]), robot(x, 5))
    paired(play, 0, 500, turn)
    assert play.robot(0).pairs[0] is None
    play.program(1, 420, *[OPEN] * 4 * (variant == "holdem"))
    assert (pose(play, 1, 0), after(play, 1, 1).at, play.ran(1)) == ((x, 5, N), (2 * x - 5, 5), [0, 1])
    assert after(play, 1, 0).pairs[0].card == turn


def test_r49_a_pair_needs_the_right_cards_and_must_leave_enough_for_every_register():
    def refusal(play, move, turn):
        play.hold(0, move, turn)
        return play.refusal(0, "draft", registers=[move, *[None] * 4], pairs=[{"card": turn}, *[None] * 4])

    assert refusal(alone(), 500, TURN_LEFT) == "illegal_pair"
    assert refusal(alone("crab_legs"), 680, TURN_LEFT) == "illegal_pair"
    assert refusal(alone("crab_legs"), 500, U_TURN) == "illegal_pair"
    assert refusal(alone("crab_legs", damage=4), 500, TURN_LEFT) == "illegal_pair"
    play = alone("crab_legs", damage=3)
    program = play.hold(0, 500, TURN_LEFT)
    assert play.own(0).most_pairs == 1
    assert (
        play.refusal(0, "draft", registers=program, pairs=[{"card": TURN_LEFT}, *[None] * 4])
        == "card_used_twice"
    )


def test_r49_a_drafted_pair_shows_in_the_ghost_and_survives_a_timeout():
    play = alone("crab_legs", damage=3)
    play.hold(0, 500, TURN_LEFT)
    play.send(0, "draft", registers=[500, *[None] * 4], pairs=[{"card": TURN_LEFT}, *[None] * 4])
    assert [(ghost.at, ghost.facing) for ghost in play.own(0).ghost] == [((4, 5), N)]
    play.expire()
    assert (pose(play, 1, 0), cards_of(play.state)) == ((4, 5, N), list(DECK))


def test_r49_a_pair_locks_as_one_card_and_outlasts_its_option():
    play = alone("crab_legs", damage=3, course=floor(lasers=[(0, 5, E, 1)]))
    always(play, 0, "armour")
    *spins, move, turn = play.hold(0, *[SPIN] * 4, 500, TURN_LEFT)
    play.send(0, "program", registers=[*spins, move], pairs=[*[None] * 4, {"card": turn}])
    play.program(1)
    robot = play.robot(0)
    assert (robot.options, robot.at, robot.registers[4], robot.pairs[4].card) == (
        (),
        (4, 5),
        500,
        TURN_LEFT,
    )
    assert (play.view.turn, cards_of(play.state)) == (2, list(DECK))


@pytest.mark.parametrize(
    ("move", "turn", "end"),
    [
        (MOVE_3, TURN_RIGHT, (5, 3, E)),
        (MOVE_3, U_TURN, (5, 4, S)),
        (680, TURN_LEFT, (5, 4, W)),
        (500, U_TURN, (5, 5, S)),
        (BACK_UP, TURN_LEFT, (5, 5, W)),
    ],
)
def test_r51_dual_processor_moves_less_and_then_turns_with_no_brakes(move, turn, end):
    play = alone("dual_processor", "brakes")
    always(play, 0, "brakes")
    paired(play, 0, move, turn)
    play.spin()
    assert (pose(play, 1, 0), uses(play, "dual_processor")[0].card) == (end, turn)


@pytest.mark.parametrize(
    ("move", "turn", "offer", "end"),
    [
        (MOVE_3, TURN_RIGHT, ["Move 2 and turn", "Move 3 and turn"], (5, 2, E)),
        (MOVE_3, U_TURN, ["Move 1 and turn", "Move 2 and turn"], (5, 3, S)),
        (BACK_UP, TURN_LEFT, ["Only turn", "Back 1 and turn"], (5, 6, W)),
    ],
)
def test_r51_the_gears_work_on_a_dual_processor_pair(move, turn, offer, end):
    play = alone("dual_processor", "fourth_gear", "reverse_gear")
    paired(play, 0, move, turn)
    play.spin()
    assert labels(play) == offer
    choose(play, offer[1])
    assert pose(play, 1, 0) == end


@pytest.mark.parametrize(
    ("option", "move", "turn"), [("dual_processor", BACK_UP, U_TURN), ("crab_legs", 500, TURN_LEFT)]
)
def test_r49_r51_nothing_is_offered_that_cannot_change_a_pair(option, move, turn):
    play = alone(option, "reverse_gear", "brakes")
    paired(play, 0, move, turn)
    play.spin()
    assert play.view.register != 1


@pytest.mark.parametrize(("option", "end"), [("crab_legs", (4, 5, N)), ("dual_processor", (5, 5, W))])
def test_r51_an_owner_of_both_says_which_a_pair_uses(option, end):
    play = alone("crab_legs", "dual_processor")
    registers = [play.hold(0, 500, TURN_LEFT)[0], *[None] * 4]
    assert (
        play.refusal(0, "draft", registers=registers, pairs=[{"card": TURN_LEFT}, *[None] * 4])
        == "illegal_pair"
    )
    paired(play, 0, 500, TURN_LEFT, option=option)
    play.spin()
    assert pose(play, 1, 0) == end


BEND_THEN_GEAR = floor(belts=[(5, 4, N), (5, 3, E)], gears=[(6, 3, "right")])


@pytest.mark.parametrize(("label", "facings"), [("Switch on", [N, W]), ("Leave off", [E, E])])
def test_r56_gyroscopic_stabilizer_stops_bends_and_gears_turning_for_one_turn(label, facings):
    play = alone("gyroscopic_stabilizer", course=BEND_THEN_GEAR)
    always(play, 0, "gyroscopic_stabilizer", value="ask")
    play.program(0, 500)
    play.spin()
    choose(play, label)
    assert [pose(play, 1, 0), pose(play, 2, 0)] == [(5, 3, facings[0]), (6, 3, facings[1])]
    assert not play.robot(0).options[0].on


def test_r56_the_ghost_follows_the_standing_choice():
    play = alone("gyroscopic_stabilizer", course=BEND_THEN_GEAR)
    play.send(0, "draft", registers=play.hold(0, 500))
    assert play.own(0).ghost[0].facing == E
    always(play, 0, "gyroscopic_stabilizer")
    assert play.own(0).ghost[0].facing == N


@pytest.mark.parametrize(
    ("gears", "offer"), [([], None), ([(0, 0, "left")], (0, "gyroscopic_stabilizer", 0))]
)
def test_r56_whether_it_is_asked_depends_on_the_course_and_not_on_the_secret_program(gears, offer):
    play = alone("gyroscopic_stabilizer", course=floor(gears=gears))
    always(play, 0, "gyroscopic_stabilizer", value="ask")
    play.spin()
    assert offered(play) == offer


def reached(*walls, **parts):
    play = alone("mechanical_arm", course=floor(walls=walls, **parts))
    play.spin()
    return play


@pytest.mark.parametrize(
    ("flag", "walls", "credited"),
    [
        ((5, 4), [], 1),
        ((5, 4), [(5, 5, N)], 0),
        ((6, 4), [(5, 5, N)], 1),
        ((6, 4), [(5, 5, N), (6, 5, N)], 0),
        ((5, 3), [], 0),
    ],
)
def test_r58_mechanical_arm_reaches_a_neighbour_unless_walls_are_between(flag, walls, credited):
    assert reached(*walls, flags=[flag, (0, 0)]).robot(0).flags == credited


def test_r58_one_flag_a_register_and_the_archive_goes_to_it():
    play = reached(flags=[(5, 5), (5, 4), (4, 4), (0, 0)])
    touched = [
        (after(play, register, 0).flags, after(play, register, 0).archive) for register in (1, 2, 3, 4)
    ]
    assert touched == [(1, (5, 5)), (2, (5, 4)), (3, (4, 4)), (3, (5, 5))]


def beside_sites(standing, *, options=None, **parts):
    """A robot with three damage ends its turn at 5, 5."""
    owner = robot(5, 5, options=["mechanical_arm"], damage=3)
    play = stage(owner, robot(11, 11), course=floor(**parts), **(options or {}))
    play.edit(option_deck=("brakes", "fourth_gear", "reverse_gear", "ramming_gear"))
    always(play, 0, "mechanical_arm", value=standing)
    play.spin()
    return play


def gains(play):
    """The points repaired and the cards drawn."""
    return 3 - play.robot(0).damage, len(play.robot(0).options) - 1


@pytest.mark.parametrize(("last", "gained"), [("Repair site 6, 4", (1, 0)), ("Upgrade site 4, 6", (1, 1))])
def test_r58_the_owner_picks_one_site_and_the_last_pick_serves_in_clean_up(last, gained):
    play = beside_sites("ask", repairs=[(6, 4)], upgrades=[(4, 6)])
    assert labels(play) == ["Repair site 6, 4", "Upgrade site 4, 6"]
    for _ in range(4):
        choose(play, "Upgrade site 4, 6")
    assert play.robot(0).archive == (4, 6)
    choose(play, last)
    assert gains(play) == gained


def test_r58_the_owner_may_pass_a_flag_over():
    play = beside_sites("ask", flags=[(6, 4), (0, 0)], upgrades=[(4, 6)])
    assert labels(play) == ["Flag 1", "Upgrade site 4, 6"]
    choose(play, "Upgrade site 4, 6")
    assert play.robot(0).flags == 0


@pytest.mark.parametrize(
    ("parts", "options", "gained"),
    [
        ({"upgrades": [(5, 5), (4, 6)], "repairs": [(6, 4)]}, {}, (2, 2)),
        ({"repairs": [(5, 5), (6, 4), (4, 4)]}, {}, (2, 0)),
        ({"repairs": [(5, 5)], "upgrades": [(4, 6)]}, {"option_world": True}, (0, 3)),
    ],
)
def test_r58_r34_the_robots_own_cell_and_one_neighbour_both_serve_it(parts, options, gained):
    play = beside_sites("nearest", options=options, **parts)
    assert (gains(play), play.robot(0).archive) == (gained, (5, 5))


def test_r58_a_robot_that_scores_in_register_5_still_reaches_a_site_but_no_second_flag():
    owner = robot(5, 7, options=["mechanical_arm"], damage=3)
    play = stage(owner, robot(11, 11), course=floor(flags=[(5, 4), (5, 3), (0, 0)]))
    play.program(0, *[SPIN] * 4, MOVE_3)
    play.spin()
    assert (play.robot(0).flags, play.robot(0).archive, play.robot(0).damage) == (1, (5, 4), 1)


def test_r58_a_site_serves_only_in_the_turn_in_which_it_is_touched():
    play = beside_sites("nearest", repairs=[(5, 6)])
    play.program(0, MOVE_3)
    play.spin()
    assert gains(play) == (1, 0)


def test_r58_r32_an_arm_on_the_last_flag_shares_the_win_with_a_robot_that_finishes_on_it():
    owner, course = robot(5, 5, options=["mechanical_arm"]), floor(flags=[(6, 6)])
    play = stage(owner, robot(6, 6), robot(6, 7), robot(0, 0), course=course, play_on=True)
    play.program(2, 10, 430)
    play.spin()
    assert (play.view.winners, play.robot(2).place) == ((0, 1), 3)


def test_r58_r32_an_arm_that_comes_a_register_later_is_second():
    owner, course = robot(5, 4, S, options=["mechanical_arm"]), floor(flags=[(6, 6)])
    play = stage(owner, robot(6, 6), robot(0, 0), course=course, play_on=True)
    play.program(0, 10, 430)
    play.spin()
    assert (play.view.winners, play.robot(0).place) == ((1,), 2)


def rammed(card, *others, course=None):
    play = stage(robot(5, 8, options=["ramming_gear"]), *others, course=course)
    play.program(0, card)
    play.spin()
    return play, [(hit.target, hit.damage) for beat in play.told("rammed") for hit in beat.hits]


def test_r63_ramming_gear_damages_only_the_robot_touched_once_a_card():
    play, hits = rammed(MOVE_3, robot(5, 7), robot(5, 6))
    assert (hits, [after(play, 1, seat).at[1] for seat in range(3)]) == ([(1, 1)], [5, 4, 3])


@pytest.mark.parametrize(
    ("wall", "hits"), [((5, 7, N), [(1, 1)]), ((5, 7, S), [])], ids=["pinned", "behind a wall"]
)
def test_r63_hurts_a_robot_that_cannot_move_but_not_through_a_wall(wall, hits):
    assert rammed(500, robot(5, 7), course=floor(walls=[wall]))[1] == hits


def test_r63_a_robot_destroyed_by_the_ram_is_gone_before_the_next_step():
    victim = robot(5, 7, damage=9, locked=[100, 120, 140, 160, 180])
    play = stage(robot(5, 8, options=["ramming_gear"]), victim, robot(5, 5))
    play.send(1, "power_down", power_down=False)
    play.program(0, MOVE_3)
    play.spin()
    assert [hit.target for beat in play.told("rammed") for hit in beat.hits] == [1, 2]
    assert (after(play, 1, 1).at, after(play, 1, 2).at) == ((5, 6), (5, 4))


def test_r63_does_nothing_when_its_robot_is_pushed_into_another():
    play = stage(robot(5, 8), robot(5, 7, options=["ramming_gear"]), robot(5, 6))
    play.program(0, 500)
    play.spin()
    assert (after(play, 1, 2).at, play.told("rammed")) == ((5, 5), [])


def test_r63_armour_can_interrupt_a_move_which_then_goes_on():
    play = stage(robot(5, 8, options=["ramming_gear"]), robot(5, 7, options=["brakes"]))
    always(play, 1, "armour", value="ask")
    play.program(0, MOVE_3)
    play.spin()
    assert (offered(play), play.robot(0).at, play.own(0).ghost) == ((1, "armour", 1), (5, 7), ())
    choose(play, "Brakes")
    assert (after(play, 1, 0).at, play.told("rammed"), play.ran(1)) == ((5, 5), [], [0, 1])


def test_h11_an_option_changes_a_declared_card_and_its_preview_and_pencil():
    play = holdem(robot(5, 5, options=["brakes"]), robot(9, 9))
    play.program(0, OPEN, OPEN, pencils=[MOVE_1, *[None] * 4])
    always(play, 0, "brakes")
    play.spin()
    assert (play.asked, play.view.register, play.robot(0).at) == (("declaring", 0), 2, (5, 5))
    assert [ghost.at for ghost in play.own(0).choices[2:]] == [(5, 5), (5, 3)]


def test_h11_a_pencil_does_not_play_itself_if_a_standing_choice_has_since_changed_its_result():
    play = holdem(robot(5, 5, options=["brakes"]), robot(9, 9))
    play.program(0, SPIN, OPEN, pencils=[None, MOVE_1, *[None] * 3])
    play.program(1, OPEN)
    always(play, 0, "brakes")
    play.send(1, "declare", card=MOVE_1)
    assert play.asked == ("declaring", 0)


def test_h11_a_flop_card_cannot_be_paired():
    play = holdem(robot(5, 5, options=["crab_legs"]), robot(9, 9))
    play.hold(0, 500, TURN_LEFT)
    for move, turn in (("open", TURN_LEFT), (500, play.view.flop[0])):
        pairs = [{"card": turn}, *[None] * 4]
        assert play.refusal(0, "draft", registers=[move, *[None] * 4], pairs=pairs) == "illegal_pair"
