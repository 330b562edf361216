"""The search for programs, and trials among rivals."""

from dataclasses import replace
from itertools import permutations
from random import Random

import numpy as np
import pytest

from robotable.core.grid import DIRECTIONS
from robotable.rally.board.cards import DECK, KINDS
from robotable.rally.simulator.layout import STATE
from robotable.rally.simulator.programs import Extra, Goal, Programs, Racer, guesses, trials, worth_at
from robotable.rally.simulator.simulation import Simulator, TableRules
from robotable.rally.simulator.states import copies
from tests.kit.elements import jumble
from tests.kit.rally import FLOP, E, N, floor

ALL = 0b11111


def table(course, *robots, flop=()):
    """Each robot is a cell, a facing and a hand."""
    simulator = Simulator(course, TableRules(flop_size=len(flop), play_on=True))
    states = np.zeros(1, STATE)
    states["count"], states["flop"][0, : len(flop)] = len(robots), flop
    for pawn, (at, facing, hand) in zip(states["robots"][0], robots, strict=False):
        pawn["cell"] = pawn["archive"] = simulator.chart.cell(at)
        pawn["facing"], pawn["lives"] = DIRECTIONS.index(facing), 3
        pawn["hand_size"], pawn["hand"][: len(hand)] = len(hand), hand
    return simulator, states


def towards(simulator, goal_cell, **changes):
    """A goal that is no flag: to end the turn near a cell."""
    places = np.array([simulator.chart.place(cell) for cell in range(simulator.chart.cells)])
    left = np.abs(places - goal_cell).sum(axis=1).repeat(4)[None, None]
    return replace(Goal(left, first=0, toll=np.arange(11) / 8, life=50, win=100), **changes)


@pytest.mark.parametrize("flop", [False, True], ids=["classic", "holdem"])
def test_each_program_ends_where_the_simulator_plays_it(flop):
    for seed in range(50):
        random = Random(seed)
        (course, safe), cards = jumble(random, 6), random.sample(DECK, 9)
        start = random.choice(safe), random.choice(DIRECTIONS), cards[:5] if flop else cards
        simulator, states = table(course, start, flop=cards[5:] if flop else ())
        states["robots"][["damage", "arm", "steady"]][0, 0] = (
            random.randrange(5),
            seed % 3 == 0,
            seed % 4 == 0,
        )
        racer = Racer(0, towards(simulator, (0, 0), caution=0.25), ALL, ALL)
        programs = Programs(simulator, states, racer)
        numbers = [programs.best(), *random.choices(range(len(programs.worth)), k=200)]
        ends, worths = trials(simulator, states, [racer], programs.plans(numbers))
        played, searched = ends[:, 0, 0], programs.ends[numbers]
        whole = played["cell"] > 0
        assert (np.where(whole, 4 * played["cell"] + played["facing"], 0) == searched["pose"]).all(), seed
        assert played[["flags", "archive"]].tolist() == searched[["flags", "archive"]].tolist(), seed
        assert (played["damage"] == searched["damage"])[whole].all(), seed
        assert (worths[:, 0, 0] == searched["worth"]).all() and not played["upset"].any(), seed


def test_every_distinct_program_is_tried_once_around_any_lock():
    hand = (840, 680, 510, 500, 430, 120, 100, 90, 20, 10)

    def tried(cards, from_hand, flop=(), register=0):
        simulator, states = table(floor(), ((5, 5), N, cards), flop=flop)
        states["register"], states["robots"]["registers"][0, 0, 1] = register, 790
        programs = Programs(simulator, states, Racer(0, towards(simulator, (0, 0)), from_hand, from_hand))
        plans = programs.plans(range(len(programs.worth)))
        held = plans["registers"][:, register:].tolist()
        assert all(len({*filter(None, each)}) == len([*filter(None, each)]) for each in held)
        return kinds_of((plans["registers"] + plans["pencils"])[:, register:].tolist())

    def kinds_of(programs):
        return sorted(tuple((KINDS[card], card in FLOP) for card in cards) for cards in programs)

    around = ((a, 790, b, c, d) for a, b, c, d in permutations(hand, 4))
    assert tried(hand, 0b11101) == sorted({*kinds_of(around)})
    assert tried(hand[2:5], ALL, FLOP, 2) == sorted({*kinds_of(permutations([*hand[2:5], *FLOP * 3], 3))})


def test_a_width_keeps_only_the_best_beginnings():
    simulator, states = table(floor(), ((1, 5), E, (790, 670, 490, 430, 70, 80)))
    racer = Racer(0, towards(simulator, (9, 5)), ALL)
    greedy = Programs(simulator, states, replace(racer, width=1))
    assert greedy.plans([0])["registers"][0, :3].tolist() == [790, 670, 490]
    assert [len(Programs(simulator, states, replace(racer, width=n)).worth) for n in (1, 7, 0)] == [
        2,
        14,
        720,
    ]


def test_more_programs_than_fit_are_thinned_and_the_best_is_kept():
    simulator, states = table(floor(flags=[(11, 11)]), ((0, 5), E, (490, 70, 80, 10, 430)))
    extras = tuple(Extra(ALL, 490, 0, 0, motion) for motion in (1, 2, 3, 4, 6) * 19)
    programs = Programs(simulator, states, Racer(0, towards(simulator, (10, 5)), ALL, extras=extras))
    assert programs.worth.max() == 0 and 1000 < len(programs.worth) < 2**17


def test_guesses_differ_repeat_with_the_dice_and_can_upset_a_plan():
    course = floor(pits=[(6, 5)])
    simulator, states = table(course, ((5, 5), N, (70, 90, 110, 130, 150)), ((4, 5), E, (0,) * 5))
    unseen = [card for card in DECK if card not in (70, 90, 110, 130, 150)]
    states["deck_size"], states["deck"][0, : len(unseen)] = len(unseen), unseen
    racers = [Racer(index, towards(simulator, (5, 5)), ALL) for index in range(2)]
    guessed = guesses(simulator, states, racers[1:], 40)
    assert guessed.tobytes() == guesses(simulator, copies(states), racers[1:], 40).tobytes()
    assert len(np.unique(guessed["robots"]["registers"][:, 1], axis=0)) == 40
    ends, worths = trials(simulator, guessed, racers, Programs(simulator, states, racers[0]).plans([0]))
    lost = ends["cell"][0, :, 0] == 0
    assert 0 < lost.sum() < 40
    assert (worths[0, lost, 0] == -50.25).all()


def test_a_site_repairs_and_gives_its_card_in_the_worth_of_a_turns_end():
    worths = []
    for parts in ({}, {"repairs": [(5, 5)]}, {"upgrades": [(5, 5)]}):
        simulator, states = table(floor(**parts), ((5, 5), N, ()))
        states["robots"]["damage"] = 4
        worths.append(worth_at(simulator, states, Racer(0, towards(simulator, (5, 5), option=2))))
    assert worths == [-0.5, -0.375, 1.625]


def test_a_goal_for_another_course_is_refused():
    simulator, states = table(floor(), ((5, 5), N, ()))
    goal = towards(simulator, (0, 0))
    with pytest.raises(TypeError, match="not for this course"):
        Programs(simulator, states, Racer(0, replace(goal, left=goal.left[:, :, :8])))
