"""What the expert sees that `hard` does not: coming turns, archives, and option cards."""

from dataclasses import replace

import numpy as np
import pytest

from robotable.core.randomness import Dice
from robotable.rally import Course
from robotable.rally.bots.levels import LEVELS
from robotable.rally.bots.outlook import Deal, outlook
from robotable.rally.bots.situation import Situation
from robotable.rally.bots.skill import EXPERT, HARD
from robotable.rally.bots.strategy import Strategy
from robotable.rally.design.self_play import SelfPlay
from robotable.rally.simulator.simulation import chart_of, simulator_for
from robotable.rally.simulator.states import state_of
from robotable.simulation.clock import moments
from tests.kit.rally import GAME, OPEN, E, N, S, W, floor, holdem, robot, stage
from tests.kit.soaks import VARIANT_TABLES, Equipped

SPINS = (70, 90, 110, 130, 150, 170, 190, 210)


def answer(play, level="expert"):
    """Play whatever seat 0 is asked, until the turn or the race is over. Seat 1 turns on the spot."""
    turn = play.view.turn
    while play.wait and play.view.turn == turn:
        if 0 not in play.wait.seats:
            play.program(1)
            continue
        for action in LEVELS[level](play.view, play.own(0), 0, Dice("bot")).actions:
            play.take(GAME.apply(play.state, 0, action, play.now))
    return play.robot(0)


def staged(me, hand, course, **options):
    play = stage(me, robot(0, 11, W), course=course, **options)
    play.hold(0, *hand)
    return play


def test_the_outlook_is_the_time_that_a_lone_expert_really_takes():
    turns = []
    for seed in range(60):
        game = SelfPlay(GAME.courses["fast-lane"], "classic", [EXPERT], str(seed))
        start = game.strategy(0).situation.pose(0)
        assert game.winner() == 0
        turns.append(5 * (game.state["turn"] - 1) + game.robots[0]["left_in"] + 1)
    chart = game.simulator.chart
    expected = outlook(chart, tuple(map(chart.cell, game.simulator.flags)), Deal(9, 0, beam=0.6))[0, start]
    assert np.mean(turns) == pytest.approx(expected, rel=0.1)


def test_the_outlook_knows_which_way_the_next_flag_lies():
    """Both poses are a step from the first flag, and one of them then faces the second."""
    chart = chart_of(floor())
    left = outlook(chart, (chart.cell((5, 5)), chart.cell((11, 5))), Deal(9, 0, beam=0.6))[0]
    assert left[chart.pose((4, 5), E)] + 0.2 < left[chart.pose((6, 5), W)]


def test_it_goes_out_of_its_way_for_an_option_card_but_only_if_there_is_one():
    course = floor(flags=[(11, 5), (0, 0), (11, 11), (0, 1)], upgrades=[(3, 5)])
    for deck, cell in ((("brakes",), (3, 5)), ((), (4, 5))):
        play = staged(robot(1, 5, E), (490, 670, 70, 80, 90, 100, 110, 120, 10), course)
        play.edit(option_deck=deck)
        assert answer(play).at == cell


def test_of_two_routes_to_one_place_it_takes_the_one_that_moves_its_archive():
    for site in (4, 5):
        course = floor(flags=[(11, 5), (0, 0)], repairs=[(site, 5)])
        play = staged(robot(3, 5, E, archive=(0, 0)), (490, 670, 70, 80, 90, 100, 110, 120, 10), course)
        assert answer(play).archive == (site, 5)


@pytest.mark.parametrize(
    ("card", "hand", "flag", "parts"),
    [
        ("fourth_gear", (790, 800, *SPINS[:7]), (10, 5), {}),
        ("reverse_gear", (430, 440, *SPINS[:7]), (2, 1), {"pits": [(2, 9)]}),
        ("crab_legs", (490, 500, 510, 520, 530, 70, 90, 110, 130), (3, 1), {}),
        ("dual_processor", (790, 800, 810, 820, 830, 70, 90, 80, 100), (9, 3), {}),
        ("mechanical_arm", (790, *SPINS), (6, 4), {}),
        (
            "gyroscopic_stabilizer",
            (490, 500, 510, 520, 530, 540, 550, 560, 570),
            (7, 5),
            {"gears": [(3, 5, "left")]},
        ),
    ],
)
def test_it_finds_the_win_that_needs_its_option_card(card, hand, flag, parts):
    course = floor(flags=[flag], **parts)
    assert answer(staged(robot(2, 5, E, options=[card]), hand, course)).place == 1


def test_it_brakes_where_its_plan_needs_a_card_that_goes_nowhere():
    course = floor(flags=[(3, 5), (11, 11)], pits=[(4, 5)])
    play = staged(robot(2, 5, E, options=["brakes"]), range(490, 580, 10), course)
    end = answer(play)
    assert (end.at, end.flags, end.lives) == ((3, 5), 1, 3)


def test_it_plans_a_gear_on_a_flop_card():
    play = holdem(
        robot(1, 5, E, damage=4, options=["fourth_gear"]), robot(0, 11, W), course=floor(flags=[(5, 5)])
    )
    play.edit(
        flop=(790, 70, 90, 110), players={**play.state.players, 0: replace(play.state.players[0], hand=(10,))}
    )
    play.program(1, 80, 100, 120, 140, 160)
    assert answer(play).place == 1


def test_it_plays_on_a_course_too_large_to_look_ahead_on():
    play = stage(robot(1, 1, E), robot(9, 9), course=Course(64, 64, flags=((60, 1), (60, 60))))
    play.hold(0, 790, 800, 810, 820, 830)
    assert answer(play).at == (16, 1)


@pytest.mark.parametrize("skill", [HARD, EXPERT], ids=["hard", "expert"])
def test_from_a_state_with_every_secret_it_knows_what_its_views_tell(skill):
    play = holdem(robot(5, 7, N), robot(4, 5, E, damage=1), robot(6, 6, S), option_cards=False)
    play.program(0, OPEN, 510, OPEN)
    play.program(1, 500, OPEN, 520, OPEN, OPEN)
    play.program(2, OPEN, OPEN, 530)
    simulator = simulator_for(play.state)
    known = Situation.of_state(simulator, state_of(simulator.chart, play.state), 0, 7)
    seen = Situation.of_views(play.view, play.own(0), 0, 7)
    assert (known.states.tolist()[0][:11], known.unknown) == (seen.states.tolist()[0][:11], seen.unknown)
    assert known.robots.tobytes() == seen.robots.tobytes()
    assert (known.states["deck"] == seen.states["deck"]).all()
    assert Strategy(skill, known).declare() == Strategy(skill, seen).declare()


@pytest.mark.parametrize("variant", ["classic", "holdem"])
def test_with_a_third_of_the_option_cards_and_every_variant_it_is_never_refused(variant):
    game = Equipped(GAME.courses, cards=8)
    options = game.options({"variant": variant, **VARIANT_TABLES["all but the cap"], "turn_cap": 4})
    played = list(moments(game, options, [LEVELS["expert"]] * 3, "seed"))
    assert [moment.refused for moment in played] == [None] * len(played)
    assert "timed_out" not in [event.type for moment in played for event in moment.events]
    assert played[-1].state.turn == 4
