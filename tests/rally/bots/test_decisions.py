"""What the bots decide in staged positions, and how they fare in whole games."""

from collections import Counter
from dataclasses import replace

import pytest

from robotable.core.randomness import Dice
from robotable.rally.bots.levels import LEVELS, STUDIES
from robotable.rally.scoring import SCORING
from robotable.simulation.clock import moments
from robotable.simulation.series import Series
from tests.kit.rally import GAME, LEFT, MOVE_1, MOVE_2, OPEN, E, N, S, W, floor, holdem, robot, stage

PLANNERS = ["easy", "medium", "hard", "expert"]
VARIANTS = ["classic", "holdem"]


def decide(play, level, seat=0, seed="bot"):
    return (LEVELS | STUDIES)[level](play.view, play.own(seat), seat, Dice(seed)).actions[-1]


def obey(play, level):
    play.take(GAME.apply(play.state, 0, decide(play, level), play.now))


def deal(play, *cards):
    """Give seat 0 these cards, and no others."""
    players = play.state.players
    play.edit(players={**players, 0: replace(players[0], hand=cards)})


def far_rival():
    return robot(0, 11, W)


def test_hard_finds_the_win_that_begins_by_backing_away():
    course = floor(flags=[(7, 6)], walls=[(x, 5, S) for x in range(5, 12)] + [(5, 5, E)])
    play = stage(robot(5, 5, E), far_rival(), course=course)
    deal(play, 430, 80, 490, 70, 790, 10, 20, 30, 40)
    obey(play, "hard")
    play.spin()
    assert play.view.winners == (0,)


@pytest.mark.parametrize("level", PLANNERS)
def test_a_bot_does_not_drive_into_a_pit_on_the_way_to_its_flag(level):
    play = stage(robot(5, 5, N), far_rival(), course=floor(flags=[(5, 2)], pits=[(5, 4)]))
    deal(play, 790, 670, 490, 500, 70, 80, 90, 100, 10)
    obey(play, level)
    play.spin()
    assert play.robot(0).lives == 3


def test_hard_leaves_a_register_open_rather_than_play_the_same_card_from_its_hand():
    play = holdem(robot(1, 5, E), robot(11, 11, S), course=floor(flags=[(11, 5)]))
    deal(play, 680, 690, 700, 710, 720)
    plan = decide(play, "hard")
    assert (plan.registers, plan.pencils) == ((OPEN,) * 5, (MOVE_2,) * 5)
    assert decide(play, "all-hole").registers == (720, 710, 700, 690, 680)


def test_only_the_bot_with_that_habit_leaves_a_better_hole_card_unused():
    play = holdem(robot(0, 5, E), robot(11, 11, S), course=floor(flags=[(11, 5)]))
    deal(play, 790, 10, 20, 30, 40)
    assert 790 in decide(play, "hard").registers
    assert decide(play, "all-open").registers == (OPEN,) * 5


def test_hard_keeps_off_the_brink_when_a_rival_must_come_through():
    """Seat 1 has nothing but locked cards, which take it a step east in register 3."""
    course = floor(flags=[(5, 1)], pits=[(6, 5)])
    rammer = robot(4, 5, E, damage=9, locked=[10, 20, 500, 30, 40])
    play = stage(robot(5, 6, N), rammer, course=course)
    deal(play, 490, 70, 80, 90, 100, 110, 120, 130, 140)
    assert decide(play, "medium").registers.index(490) <= 2
    obey(play, "hard")
    play.send(1, "power_down", power_down=False)
    assert play.robot(0).lives == 3


def window(me, card, rival, declared, course):
    """Seat 0 holds `card` in register 1, and is asked whether to trump seat 1."""
    play = holdem(me, rival, course=course, ask="always")
    play.program(0, card)
    play.program(1, OPEN)
    play.send(1, "declare", card=declared)
    assert play.asked == ("trumping", 0)
    return play


@pytest.mark.parametrize("level", PLANNERS)
def test_a_bot_trumps_to_escape_a_push_into_a_pit(level):
    play = window(robot(5, 5, N), 500, robot(4, 5, E), MOVE_1, floor(pits=[(6, 5)]))
    assert decide(play, level).trump


def test_only_hard_and_expert_trump_to_push_a_rival_into_a_pit():
    play = window(robot(4, 5, E), 500, robot(5, 5, N), MOVE_2, floor(pits=[(6, 5)], flags=[(5, 11)]))
    assert [decide(play, level).trump for level in PLANNERS] == [False, False, True, True]


def test_hard_waits_when_a_trump_would_put_it_in_harms_way():
    play = window(robot(5, 6, N), 500, robot(4, 5, E), MOVE_1, floor(pits=[(6, 5)]))
    assert not decide(play, "hard").trump


@pytest.mark.parametrize("level", PLANNERS)
def test_a_bot_declares_the_card_that_wins(level):
    play = holdem(robot(5, 5, N), far_rival(), course=floor(flags=[(5, 3)]))
    play.program(0, OPEN)
    play.program(1)
    assert decide(play, level).card == MOVE_2


def test_hard_declares_with_the_revealed_cards_in_mind():
    """Two steps would end where seat 1 is about to push it into the pit."""
    play = holdem(robot(5, 7, N), robot(4, 5, E), course=floor(flags=[(5, 0)], pits=[(6, 5)]))
    play.program(0, OPEN, OPEN, OPEN, OPEN, OPEN)
    play.program(1, 500)
    assert decide(play, "medium").card == MOVE_2
    assert decide(play, "hard").card != MOVE_2


@pytest.mark.parametrize(
    ("level", "damage", "belt", "rests"),
    [
        ("hard", 1, False, False),
        ("hard", 6, False, True),
        ("hard", 6, True, False),
        ("easy", 4, False, False),
        ("easy", 6, True, True),
    ],
)
def test_a_battered_bot_powers_down_and_a_wary_one_not_on_a_belt_to_the_edge(level, damage, belt, rests):
    course = floor(flags=[(11, 0), (0, 0)], belts=[(x, 8, W) for x in range(9)] if belt else [])
    play = stage(
        robot(8, 8, lives=1, damage=damage, locked=[LEFT, 90][: max(0, damage - 4)]),
        robot(11, 11),
        course=course,
    )
    deal(play, *range(110, 400, 20)[: 9 - damage])
    assert decide(play, level).power_down == rests


@pytest.mark.parametrize("level", PLANNERS)
def test_a_bot_reenters_facing_its_quickest_way(level):
    """On foot the flag is nearest to the north, against an express belt."""
    course = floor(
        flags=[(5, 0)], express=[(5, y, S) for y in range(1, 8)], walls=[(5, y, W) for y in range(9)]
    )
    course = replace(course, walls=(*course.walls, *((5, y, E) for y in range(1, 8))), lasers=((5, 1, S, 3),))
    play = stage(robot(0, 0, N, archive=(5, 8)), robot(11, 11), course=course)
    play.program(0, 490)
    play.spin()
    assert (play.own(0).entries[0].facing, decide(play, level).facing) == (N, E)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_programs_ten_cards_round_a_lock_in_any_register(level):
    locked = replace(robot(5, 5, damage=1), aimed_locks=(1,), registers=(None, 490, None, None, None))
    play = stage(locked, far_rival())
    deal(play, *range(70, 170, 10))
    assert [card is None for card in decide(play, level).registers] == [False, True, False, False, False]
    obey(play, level)


@pytest.mark.parametrize("level", PLANNERS)
def test_a_bot_declares_although_a_card_of_its_own_is_hidden_from_it(level):
    play = holdem(robot(5, 5, N), far_rival(), course=floor(flags=[(5, 3)]))
    play.program(0, OPEN)
    play.program(1)
    play.edit(robots={**play.state.robots, 0: replace(play.state.robots[0], blind=(1,))})
    assert decide(play, level).card == MOVE_2


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_leaves_a_question_that_it_does_not_know_to_the_default(level):
    play = stage(robot(5, 5), far_rival())
    assert LEVELS[level](replace(play.view, phase="new"), play.own(0), 0, Dice("bot")).actions == ()


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_level_answers_every_question_at_a_crowded_table_and_is_never_refused(variant):
    asked = Counter()

    def noting(bot):
        return lambda view, *rest: asked.update([view.phase]) or bot(view, *rest)

    options = GAME.options({"variant": variant, "course": "rush-hour"})
    for seed in "abc":
        for moment in moments(GAME, options, ([*map(noting, LEVELS.values())] * 2)[:8], seed):
            assert moment.refused is None
            assert "timed_out" not in [event.type for event in moment.events]
        assert SCORING.winners(moment.state)
    holdem_only = {"announcing", "declaring", "trumping"} if variant == "holdem" else set()
    assert asked.keys() >= {"programming", "waking", "reentering", *holdem_only}


@pytest.mark.parametrize("variant", VARIANTS)
def test_alone_every_level_finishes_and_each_is_quicker_than_the_last(variant):
    turns = []
    for level in PLANNERS[:3]:  # The expert gains too little for so few games to show.
        series = Series(GAME, SCORING, GAME.options({"variant": variant}), (LEVELS[level],), "alone", 30)
        results = list(series.results(12))
        assert sum(result.winner == 0 for result in results) >= 11
        turns.append(sum(result.length for result in results))
    assert turns[0] > turns[1] > turns[2]
