"""V1, V4 to V6 and V8 to V10."""

from dataclasses import replace

import pytest

from robotable.core.errors import BadInput
from robotable.core.game import Left
from robotable.rally.engine.state import Task
from robotable.rally.game import referee_for
from tests.kit.options import LOCKED, both_variants, cards, damage, shooter, table, target
from tests.kit.rally import GAME, LEFT, MOVE_1, N, RallyPlay, apart, floor, robot, start


def spin(play):
    """Also for a Hold 'Em hand that is too small to fill a program."""
    if not play.view.flop:
        return play.spin()
    play.lay_flop()
    for seat in play.wait.seats:
        play.send(seat, "program", registers=[None] * 5, pencils=[LEFT] * 5)
    return None


@both_variants
def test_timed_turns_give_everyone_one_clock_and_the_last_player_no_other(variant):
    play = table(variant, *apart(2), turn_seconds=120)
    assert (play.clock, play.wait.hurries) == (120, False)
    play.program(0)
    assert play.clock == 120
    play.expire()
    assert [beat.seat for beat in play.told("timed_out")] == [1]


@both_variants
@pytest.mark.parametrize(
    ("options", "x", "points"), [((), 5, 2), (["double_barreled_laser"], 5, 4), (["rear_firing_laser"], 0, 2)]
)
def test_set_to_kill_doubles_each_robot_laser(variant, options, x, points):
    play = table(variant, shooter(*options), target(x), set_to_kill=True)
    play.spin()
    assert damage(play) == [0, points]


def test_set_to_kill_leaves_board_lasers_alone():
    play = table("classic", *apart(2), course=floor(lasers=[(2, 4, N, 1)]), set_to_kill=True)
    play.spin()
    assert damage(play) == [1, 0]


@pytest.mark.parametrize(("variant", "hand"), [("classic", 7), ("holdem", 3)])
def test_factory_rejects_start_damaged_and_without_the_cards_for_powering_down(variant, hand):
    play = start(variant=variant, factory_rejects=True)
    assert [robot.damage for robot in play.events[0].robots] == [2, 2]
    assert len(play.own(0).hand) == hand
    assert not {"circuit_breaker", "power_down_shield"} & set(play.state.option_deck)


def rejects(*robots, variant="classic"):
    """They keep the damage that they are given."""
    race = table(variant, *apart(len(robots)), factory_rejects=True).state
    race = replace(race, robots=dict(enumerate(robots)), turn=0, question=None, agenda=(Task("turn"),))
    return RallyPlay(GAME, referee_for(race, 0).run())


def test_factory_rejects_cannot_power_down_by_any_means():
    breaker, locked = robot(5, 5, damage=3, options=["circuit_breaker"]), robot(8, 8, damage=9, locked=LOCKED)
    play = rejects(robot(2, 0, damage=2), breaker, locked)
    assert play.refusal(0, "power_down", power_down="ask") == "no_power_down"
    assert play.refusal(0, "program", registers=play.hold(0), power_down=True) == "no_power_down"
    play.program(0, MOVE_1)
    play.spin()
    assert play.refusal(0, "reenter", facing="S", power_down=True) == "no_power_down"
    play.expire()
    assert (play.view.turn, {robot.condition for robot in play.view.robots}) == (2, {"running"})


@both_variants
def test_rejects_that_have_all_seized_up_get_one_turn_and_are_then_scrapped(variant):
    others = [card + 100 for card in LOCKED]
    robots = robot(2, 2, damage=9, locked=LOCKED), robot(5, 5, damage=9, locked=others)
    play = rejects(*robots, variant=variant)
    assert (play.view.turn, play.asked, len(play.told("scrapped"))) == (2, ("reentering", 0), 1)
    assert [robot.lives for robot in play.view.robots] == [2, 2]


@both_variants
def test_option_world_gives_cards_in_place_of_repairs(variant):
    course = floor(repairs=[(2, 2)], upgrades=[(3, 3)], flags=[(11, 0), (4, 4)])
    play = table(variant, *(robot(n, n, damage=1) for n in (2, 3, 4, 5)), course=course, option_world=True)
    play.edit(option_deck=("brakes", "crab_legs", "scrambler", "fourth_gear", "flywheel"))
    spin(play)
    assert [cards(robot) for robot in play.view.robots] == [
        ["brakes"],
        ["crab_legs", "scrambler"],
        ["fourth_gear"],
        [],
    ]
    assert [robot.damage for robot in play.view.robots] == [1] * 4


@both_variants
def test_a_starting_option_is_drawn_once_before_the_first_deal(variant):
    play = start(3, variant=variant, starting_option=True)
    assert [event.type for event in play.events[:5]] == ["started", *["option_drawn"] * 3, "turn"]
    while play.view.turn == 1:
        play.expire()
    assert len([beat for beat in play.told("option_drawn") if beat.register == 0]) == 3


@pytest.mark.parametrize("name", ["secret_options", "option_world", "starting_option"])
def test_a_variant_of_option_cards_is_refused_without_them(name):
    with pytest.raises(BadInput, match=f"{name}: this variant needs option cards"):
        GAME.options({name: True, "option_cards": False})


@both_variants
def test_at_the_turn_cap_flags_count_first_and_then_distance(variant):
    course = floor(flags=[(11, 0), (0, 11)])
    play = table(variant, robot(3, 3), robot(9, 1), robot(10, 4, flags=1), course=course, turn_cap=2)
    play.spin()
    assert play.view.winners == ()
    play.spin()
    [finished] = play.told("finished")
    assert (finished.winners, finished.standings) == ((2,), (2, 1, 0))
    assert (play.wait, play.view.turn, play.view.winners, len(play.told("capped"))) == (None, 2, (2,), 1)


def test_robots_that_are_level_at_the_cap_share_the_win():
    play = table("classic", robot(3, 5), robot(4, 6), robot(1, 9), turn_cap=1)
    play.spin()
    assert play.view.winners == (0, 1)


def test_a_finisher_keeps_the_win_when_the_cap_ends_the_race_for_places():
    play = table("classic", robot(3, 3), robot(5, 5), robot(11, 0), turn_cap=1, play_on=True)
    play.spin()
    assert (play.view.winners, play.view.standings) == ((2,), (2, 0, 1))


@both_variants
def test_with_unlimited_lives_only_leaving_puts_a_robot_out(variant):
    play = table(
        variant,
        robot(2, 2),
        robot(5, 5),
        course=floor(belts=[(2, 2, N)], pits=[(2, 1)]),
        unlimited_lives=True,
    )
    for _ in range(5):
        spin(play)
        assert (play.robot(0).condition, play.robot(0).lives) == ("destroyed", 3)
        play.expire()
    play.notify(Left(0))
    assert play.robot(0).condition == "out"


def test_the_view_and_the_first_event_name_the_variants_that_are_on():
    play = start(turn_cap=1, set_to_kill=True, moving_targets=False)
    assert GAME.public_events.dump_json(play.events[:1]).count(b'{"set_to_kill":true,"turn_cap":1}') == 1
    assert play.view.variants == {"set_to_kill": True, "turn_cap": 1}
