"""Cards that deal, store and swap program cards."""

from dataclasses import replace

import pytest

from robotable.rally.board.cards import DECK
from robotable.rally.board.robot import Held, Pair
from tests.kit.options import (
    LOCKED,
    MOVE_3,
    TURN_LEFT,
    TURN_RIGHT,
    after,
    alone,
    always,
    cards,
    choose,
    labels,
    never,
    offered,
    paired,
    pose,
    stack_deck,
)
from tests.kit.rally import OPEN, SPIN, E, N, cards_of, floor, holdem, robot, stage

FIVE_LOCKED = {"damage": 9, "locked": LOCKED}


def keep(play, card):
    choices = play.own(0).offer.choices
    play.send(0, "choose", choice=[choice.card for choice in choices].index(card))


def test_r45_abort_switch_replaces_this_card_and_each_later_one_as_its_register_comes():
    play = alone("abort_switch")
    always(play, 0, "abort_switch", value="ask")
    play.program(0, SPIN, 500)
    play.program(1, SPIN, 420)
    choose(play, "Carry on")
    assert (offered(play), play.robot(1).registers[1]) == ((0, "abort_switch", 2), 420)
    stack_deck(play, 10, 20, 30, 40)
    choose(play, "Abort program")
    assert [beat.card for beat in play.told("card") if beat.seat == 0][1:] == [10, 20, 30, 40]
    assert (play.ran(2), play.view.turn, cards_of(play.state)) == ([1, 0], 2, list(DECK))


def test_r45_r42_a_locked_card_is_replaced_and_the_new_one_stays():
    play = alone("abort_switch", damage=5, locked=[100])
    always(play, 0, "abort_switch", value="ask")
    play.spin()
    stack_deck(play, 10, 20, 30, 40, 50)
    choose(play, "Abort program")
    assert (play.view.turn, play.robot(0).registers[4]) == (2, 50)


def test_r45_by_default_it_asks_only_when_the_revealed_card_is_fatal_or_after_a_push():
    play = alone("abort_switch", course=floor(pits=[(4, 5)]))
    play.program(0, SPIN, 500)
    play.spin()
    assert offered(play) == (0, "abort_switch", 2)
    play = stage(robot(5, 5, options=["abort_switch"]), robot(5, 6))
    play.program(1, 500)
    play.spin()
    assert offered(play) == (0, "abort_switch", 2)
    choose(play, "Carry on")
    assert play.view.turn == 2


def test_h11_abort_switch_fills_open_registers_but_not_a_locked_empty_one():
    play = holdem(robot(5, 5, damage=5, options=["abort_switch"]), robot(11, 11))
    always(play, 0, "abort_switch", value="ask")
    play.send(0, "power_down", power_down=False)
    play.spin()
    stack_deck(play, 10, 20, 30, 40)
    choose(play, "Abort program")
    assert (play.told("declared"), play.ran(4), play.ran(5)) == ([], [1, 0], [1])


def conditional(*program, standing="ask", variant="classic", **fields):
    """Seat 0 has stored a Move 3."""
    play = alone("conditional_program", variant=variant, **fields)
    always(play, 0, "conditional_program", value=standing)
    registers = play.hold(0, MOVE_3, *program)[1:]
    play.send(0, "program", registers=registers)
    play.spin()
    keep(play, MOVE_3)
    return play


def test_r48_conditional_program_swaps_its_card_in_before_a_reveal():
    play = conditional(*[SPIN] * 5)
    assert (play.robot(0).options[0].stored, play.own(0).stored) == (True, {"conditional_program": MOVE_3})
    choose(play, "Carry on")
    assert (offered(play), play.robot(1).registers[1]) == ((0, "conditional_program", 2), "hidden")
    choose(play, "Run Move 3")
    assert (after(play, 2, 0).at, play.view.turn, cards_of(play.state)) == ((2, 5), 2, list(DECK))


def test_r48_by_default_a_robot_that_nobody_pushes_is_not_asked_and_its_card_goes_with_the_turn():
    play = conditional(*[SPIN] * 5, standing="trouble")
    assert (play.view.turn, play.own(0).stored, cards_of(play.state)) == (2, {}, list(DECK))


def test_r48_r49_it_replaces_a_locked_pair_as_one_card_and_stays_locked_in():
    pairs = (*[None] * 4, Pair(TURN_RIGHT, "crab_legs"))
    play = alone("conditional_program", "extra_memory", damage=5, locked=[500], pairs=pairs)
    always(play, 0, "conditional_program", value="ask")
    play.send(0, "program", registers=play.hold(0, MOVE_3, *[SPIN] * 4)[1:])
    play.spin()
    keep(play, MOVE_3)
    for label in ["Carry on"] * 4 + ["Run Move 3"]:
        choose(play, label)
    assert (play.robot(0).registers[4], play.robot(0).pairs[4], play.robot(0).at) == (MOVE_3, None, (5, 2))
    assert cards_of(play.state) == list(DECK)


def test_h11_a_card_swapped_into_an_open_register_makes_it_a_programmed_one():
    play = conditional(OPEN, *[SPIN] * 4, variant="holdem")
    choose(play, "Run Move 3")
    assert (play.told("declared"), pose(play, 1, 0)) == ([], (5, 2, N))


def test_being_offered_a_spare_card_does_not_give_away_a_pair():
    plain, pairing = (alone("flywheel", "crab_legs", damage=3) for _ in range(2))
    plain.program(0, 500)
    paired(pairing, 0, 500, TURN_LEFT)
    for play in (plain, pairing):
        play.program(1)
    assert (labels(pairing), pairing.view) == (["Keep none"], plain.view)


@pytest.mark.parametrize(
    ("variant", "fields", "size"),
    [("classic", {}, 10), ("classic", {"damage": 5, "locked": [100]}, 5), ("holdem", {"damage": 5}, 1)],
)
def test_r52_h11_extra_memory_deals_one_more_card_and_leaves_the_locks(variant, fields, size):
    play = alone("extra_memory", variant=variant, **fields)
    assert (len(play.own(0).hand), play.robot(0).locked) == (size, len(fields) > 0)


def test_r52_r7_a_card_with_no_register_for_it_does_not_hold_up_the_table():
    play = alone("extra_memory", **FIVE_LOCKED)
    assert (play.asked, cards_of(play.state)) == (("programming", 1), list(DECK))


def test_r54_flywheel_keeps_a_card_across_turns_until_it_is_taken():
    play = alone("flywheel")
    assert play.refusal(0, "take_stored") == "option_unavailable"
    play.send(0, "program", registers=play.hold(0, MOVE_3, *[SPIN] * 5)[1:])
    play.spin()
    keep(play, MOVE_3)
    play.spin()
    assert (play.view.turn, play.own(0).option_actions, len(play.own(0).hand)) == (3, ("take_stored",), 9)
    play.send(0, "take_stored")
    assert (len(play.own(0).hand), MOVE_3 in play.own(0).hand, play.own(0).stored) == (10, True, {})
    assert cards_of(play.state) == list(DECK)


def test_r54_h11_a_robot_with_no_hole_cards_may_still_take_and_program_its_card():
    play = holdem(robot(5, 5, damage=5, options=[Held("flywheel", stored=MOVE_3)]), robot(11, 11))
    play.send(0, "take_stored")
    play.send(0, "program", registers=[MOVE_3, *[None] * 4])
    play.spin()
    assert after(play, 1, 0).at == (5, 2)


@pytest.mark.parametrize(("variant", "size"), [("classic", 7), ("holdem", 3)])
def test_r65_h11_recompile_draws_as_many_new_cards_for_a_point_of_damage_once_a_turn(variant, size):
    play = alone("recompile", variant=variant, damage=2)
    old, flop = play.own(0).hand, play.view.flop
    events = play.send(0, "recompile")
    assert (len(set(play.own(0).hand) - set(old)), play.robot(0).damage, play.view.flop) == (size, 3, flop)
    assert [(event.type, event.audience) for event in events] == [("dealt", 0), ("option", None)]
    assert play.refusal(0, "recompile") == "option_unavailable"
    play.expire()
    while play.view.turn == 1:
        play.expire()
    assert cards_of(play.state) == list(DECK)


def test_r65_comes_before_any_card_is_placed():
    play = alone("recompile")
    play.send(0, "draft", registers=[play.own(0).hand[0], *[None] * 4])
    assert (play.refusal(0, "recompile"), play.refusal(1, "recompile")) == ("option_unavailable",) * 2


def test_r65_a_register_that_its_damage_locks_is_still_programmed():
    play = alone("recompile", damage=4)
    play.send(0, "recompile")
    assert (play.robot(0).locked, play.own(0).programmable) == (1, (True,) * 5)
    program = play.hold(0, *[SPIN] * 5)
    play.send(0, "program", registers=program)
    play.spin()
    assert (play.robot(0).registers[4], play.own(0).programmable[4]) == (program[4], False)
    assert play.own(0).option_actions == ("recompile",)


def test_r65_is_not_allowed_at_nine_damage():
    play = alone("recompile", "extra_memory", damage=8, locked=[100, 120, 140, 160])
    play.send(0, "recompile")
    play.program(0, SPIN)
    play.spin()
    assert (play.robot(0).damage, play.own(0).option_actions) == (9, ())


@pytest.mark.parametrize(
    ("other", "left"), [("brakes", ["recompile"]), ("ablative_coat", ["recompile", "ablative_coat"])]
)
def test_r65_r37_its_damage_can_be_stopped(other, left):
    play = alone("recompile", other)
    assert play.refusal(0, "recompile", discard="flywheel") == "option_unavailable"
    play.send(0, "recompile", discard=other)
    assert (play.robot(0).damage, cards(play.robot(0))) == (0, left)


def test_r65_r6_a_full_table_recompiles_from_the_discards_when_the_deck_runs_out():
    locked = {
        "pairs": (*[None] * 4, Pair(10, "dual_processor")),
        "locked": [500],
        "aimed_locks": (4,),
        "damage": 1,
    }
    owner = robot(0, 0, options=["recompile", "extra_memory", Held("flywheel", stored=20)])
    play = stage(owner, robot(1, 1, **locked), *(robot(x, x) for x in range(2, 8)))
    assert len(play.state.deck) == 9
    play.send(0, "recompile")
    assert (len(play.own(0).hand), cards_of(play.state)) == (10, list(DECK))


def test_r65_its_standing_choice_recompiles_only_hands_short_of_moves():
    play, seen = alone("recompile", damage=3), set()
    always(play, 0, "recompile", value="few_moves")
    for _ in range(20):
        play.edit(robots={**play.state.robots, 0: replace(play.state.robots[0], damage=3)})
        start = len(play.events)
        play.spin()
        first, *again = (
            event.hand for event in play.events[start:] if event.type == "dealt" and event.seat == 0
        )
        seen.add((sum(card >= 490 for card in first) < 2, bool(again)))
    assert seen == {(True, True), (False, False)}


def test_r42_a_robot_that_is_down_uses_no_option_that_needs_cards_or_fire():
    sleeper = robot(5, 5, E, announced=True, options=["rear_firing_laser", "abort_switch", "extra_memory"])
    play = stage(sleeper, robot(2, 5))
    always(play, 0, "abort_switch", value="ask")
    never(play, 0, "armour")
    play.spin()
    assert (play.asked, play.told("option"), play.robot(1).damage) == (("waking", 0), [], 0)
