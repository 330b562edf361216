"""Drawing option cards, giving them up, and the cards that keep a robot whole."""

from dataclasses import replace

import pytest

from robotable.core.game import Left
from robotable.rally.board.cards import DECK
from robotable.rally.board.robot import Held
from robotable.rally.engine.state import Task
from robotable.rally.game import referee_for
from robotable.rally.option_cards.deck import CARDS
from tests.kit.options import after, always, both_variants, cards, choose, labels, never, offered, table, uses
from tests.kit.rally import GAME, SPIN, E, N, RallyPlay, S, W, cards_of, floor, robot, stage, start

FOUR_LOCKED = {"damage": 8, "locked": [100, 120, 140, 160]}


def under_fire(beams, *options, variant="classic", **fields):
    """Seat 0 stands in a laser, which it leaves in register 2 if it can."""
    course = floor(lasers=[(0, 5, E, beams)])
    return table(variant, robot(5, 5, options=options, **fields), robot(9, 9), course=course)


def test_r42_there_are_26_different_cards_shuffled_by_the_seed():
    decks = [start(seed=seed).state.option_deck for seed in "ab"]
    assert len(set(decks[0])) == len({card.name for card in CARDS.values()}) == 26
    assert decks[0] != decks[1]


def test_a_table_may_switch_option_cards_off():
    assert start(option_cards=False).state.option_deck == ()


@both_variants
def test_r34_upgrade_sites_draw_in_dock_order_even_undamaged_or_down_until_the_deck_is_empty(variant):
    robots = robot(1, 1), robot(2, 2), robot(3, 3, announced=True), robot(4, 4)
    play = table(variant, *robots, course=floor(repairs=[(1, 1)], upgrades=[(2, 2), (3, 3), (4, 4)]))
    play.edit(option_deck=("mini_howitzer", "brakes"), option_discards=("flywheel",))
    play.spin()
    assert [cards(robot) for robot in play.view.robots] == [[], ["mini_howitzer"], ["brakes"], []]
    assert (play.robot(1).options[0].left, play.asked) == (5, ("waking", 2))


def test_r34_re_entry_on_an_upgrade_site_draws_nothing():
    play = stage(robot(0, 0), robot(9, 9), course=floor(upgrades=[(0, 0)]))
    play.edit(option_deck=("brakes",))
    play.program(0, 500)
    play.spin()
    play.expire()
    assert (play.view.turn, play.robot(0).at, cards(play.robot(0))) == (2, (0, 0), [])


@both_variants
def test_r37_each_card_given_up_stops_one_point(variant):
    play = under_fire(3, "brakes", "flywheel", "crab_legs", variant=variant)
    always(play, 0, "armour", value="ask")
    never(play, 0, "flywheel")
    play.spin()
    assert labels(play) == ["Take the damage", "Brakes", "Flywheel", "Crab Legs"]
    for label in ("Flywheel", "Brakes", "Take the damage"):
        choose(play, label)
    assert (after(play, 1, 0).damage, cards(after(play, 1, 0))) == (1, ["crab_legs"])
    assert [(beat.seat, beat.option) for beat in play.told("armour")] == [(0, "flywheel"), (0, "brakes")]


def test_r37_by_default_a_hit_is_asked_about_only_if_it_would_lock_a_register():
    play = under_fire(1, "brakes")
    play.spin()
    assert (offered(play), play.robot(0).damage, play.own(0).offer.default) == ((0, "armour", 5), 4, 0)


def test_r37_a_timeout_gives_up_a_card_only_to_survive_and_the_turn_completes():
    play = under_fire(2, "brakes", **FOUR_LOCKED)
    play.spin()
    play.expire()
    assert (after(play, 1, 0).damage, after(play, 1, 0).lives, play.asked) == (9, 3, ("reentering", 0))


def test_r37_a_robot_that_its_cards_cannot_save_is_not_asked():
    play = under_fire(3, "brakes", **FOUR_LOCKED)
    play.spin()
    assert (play.told("armour"), play.asked) == ([], ("reentering", 0))


def test_r37_the_shield_applies_first_then_the_coat_then_the_choice():
    play = under_fire(3, Held("ablative_coat", 1), "brakes", "power_down_shield", announced=True)
    always(play, 0, "armour", value="ask")
    play.spin()
    assert [beat.option for beat in play.told("option")] == ["power_down_shield", "ablative_coat"]
    assert labels(play) == ["Take the damage", "Brakes", "Power-Down Shield"]
    choose(play, "Take the damage")
    assert after(play, 1, 0).damage == 1


def test_r42_owners_decide_in_dock_order():
    play = stage(robot(2, 5, S, options=["brakes"]), robot(5, 5, options=["crab_legs"]))
    for seat in (1, 0):
        always(play, seat, "armour", value="ask")
    play.spin()
    assert offered(play) == (0, "armour", 1)
    choose(play, "Take the damage")
    assert offered(play) == (1, "armour", 1)


def falls(*options, variant="classic", **fields):
    play = table(variant, robot(0, 0, options=options, **fields), robot(9, 9))
    play.program(0, 680)
    play.spin()
    return play


@both_variants
def test_r39_a_destroyed_robot_loses_one_card_of_its_choice_and_r37_cannot_stop_re_entry_damage(variant):
    play = falls("brakes", "crab_legs", "ablative_coat", variant=variant)
    assert (offered(play), labels(play)) == ((0, "forfeit", 1), ["Brakes", "Crab Legs", "Ablative Coat"])
    choose(play, "Crab Legs")
    play.send(0, "reenter", facing="S")
    assert (cards(play.robot(0)), play.robot(0).damage) == (["brakes", "ablative_coat"], 2)


def test_r39_an_only_card_goes_without_a_question_and_r42_its_stored_card_is_discarded():
    play = stage(robot(0, 0, options=[Held("flywheel", stored=840)]), robot(9, 9))
    play.program(0, 680)
    play.spin()
    assert (play.asked, cards(play.robot(0))) == (("reentering", 0), [])
    assert (840 in play.state.discards, cards_of(play.state)) == (True, list(DECK))


def test_r39_a_robot_that_is_out_is_not_asked_and_keeps_nothing():
    play = falls("brakes", "crab_legs", lives=1)
    assert (play.view.turn, cards(play.robot(0))) == (2, [])


def test_a_player_who_leaves_while_being_asked_does_not_hold_up_the_turn():
    play = falls("brakes", "crab_legs")
    play.notify(Left(0))
    assert (play.asked, play.view.deciding, cards(play.robot(0))) == (("programming", 1), None, [])


@both_variants
def test_r44_ablative_coat_takes_three_points_and_after_its_last_hit_the_turn_completes(variant):
    play = under_fire(2, "ablative_coat", variant=variant)
    play.program(0, SPIN, SPIN, 500)
    play.program(1)
    assert (after(play, 1, 0).damage, after(play, 1, 0).options[0].left) == (0, 1)
    assert (after(play, 2, 0).damage, cards(after(play, 2, 0))) == (1, [])
    assert play.view.phase != "choosing"
    assert play.told("cleared")


@pytest.mark.parametrize(("damage", "condition"), [(3, "running"), (4, "down")])
def test_r47_circuit_breaker_looks_at_the_damage_left_after_repairs(damage, condition):
    play = stage(
        robot(5, 5, damage=damage, options=["circuit_breaker"]), robot(9, 9), course=floor(repairs=[(5, 5)])
    )
    play.spin()
    assert (play.robot(0).condition, cards(play.robot(0))) == (condition, ["circuit_breaker"])


def test_r47_a_robot_that_must_stay_down_is_not_asked_whether_to_wake():
    play = under_fire(1, "circuit_breaker", announced=True)
    never(play, 0, "armour")
    play.spin()
    assert (play.view.turn, play.robot(0).condition, len(uses(play, "circuit_breaker"))) == (2, "down", 1)


@both_variants
@pytest.mark.timeout(20)
@pytest.mark.parametrize(("lives", "asked"), [(2, ("reentering", 0)), (1, None)])
def test_r47_the_last_robot_is_not_kept_down_in_a_laser_for_ever(variant, lives, asked):
    play = under_fire(1, "circuit_breaker", variant=variant, lives=lives)
    never(play, 0, "armour")
    sleeper = replace(play.state.robots[0], announced=True)
    out = replace(play.state.robots[1], lives=0, wreck=1)
    race = replace(play.state, robots={0: sleeper, 1: out}, turn=0, question=None, agenda=(Task("turn"),))
    play = RallyPlay(GAME, referee_for(race, 0).run())
    waiting = play.asked if play.state.question else None
    assert (waiting, play.view.turn, play.robot(0).lives) == (asked, 4, lives - 1)
    assert len(play.told("scrapped")) == 1


def test_r60_power_down_shield_stops_one_point_from_each_side_in_each_register():
    course = floor(lasers=[(0, 5, E, 2), (11, 5, W, 1), (5, 0, S, 1)])
    play = stage(robot(5, 5, announced=True, options=["power_down_shield"]), robot(9, 9), course=course)
    play.spin()
    assert [after(play, register, 0).damage for register in (1, 2, 3)] == [1, 2, 3]


def test_r60_a_ram_and_a_laser_from_one_side_share_one_point_of_shield():
    play = stage(
        robot(5, 5, announced=True, options=["power_down_shield"]), robot(5, 6, N, options=["ramming_gear"])
    )
    play.program(1, 500)
    assert (after(play, 1, 0).damage, play.told("rammed")) == (1, [])


def test_r60_does_nothing_for_a_running_robot():
    play = under_fire(1, "power_down_shield")
    play.spin()
    assert after(play, 1, 0).damage == 1


@pytest.mark.parametrize("given_up", ["Superior Archive", "Brakes"])
def test_r68_superior_archive_spares_re_entry_damage_even_if_it_is_the_card_given_up(given_up):
    play = falls("superior_archive", "brakes")
    choose(play, given_up)
    play.send(0, "reenter", facing="S")
    assert (play.robot(0).damage, len(play.own(0).hand)) == (0, 9)
