"""The search for a way from one cell to another, and how little of a large course it looks at."""

from itertools import product
from random import Random
from unittest.mock import patch

import pytest

from robotable.core.time_budget import OverBudget, TimeBudget
from robotable.rally import Course
from robotable.rally.board import reach
from robotable.rally.board.layout import Layout
from robotable.rally.board.reach import Reach, ride

CELLS = list(product(range(5), repeat=2))


def cluttered(seed):
    dice = Random(seed)

    def facing(cells):
        return tuple((*cell, dice.choice("NESW")) for cell in cells)

    cells = dice.sample(CELLS, len(CELLS))
    return Course(
        5,
        5,
        pits=tuple(cells[:3]),
        belts=facing(cells[3:11]),
        express=facing(cells[11:18]),
        walls=facing(dice.sample(CELLS, 10)),
        pushers=tuple((*each, dice.choice([(2, 4), (1, 2, 3, 4, 5)])) for each in facing(cells[8:20:3])),
    )


@pytest.mark.parametrize("seed", range(4))
def test_what_earlier_searches_have_ruled_out_changes_no_answer(seed):
    course = cluttered(seed)
    used, pairs = Reach(course), Random(seed).sample(list(product(CELLS, repeat=2)), 60)
    answers = [used.leads(*pair) for pair in pairs]
    assert answers == [Reach(course).leads(*pair) for pair in pairs]
    assert set(answers) == {True, False}


@pytest.mark.parametrize("seed", range(10))
def test_a_resting_place_is_found_from_wherever_the_floor_brings_a_robot(seed):
    course = cluttered(seed)
    ends = (
        ride(course, cell, register) for cell in CELLS if not course.deadly(cell) for register in range(5)
    )
    assert set(filter(Reach(course).is_resting_place, CELLS)) == {end[0] for end in ends if end}


def test_a_way_across_an_open_course_is_found_without_charting_all_of_it():
    with patch.object(reach, "ride", wraps=ride) as rides:
        assert Reach(Course(60, 60)).leads((0, 0), (59, 59))
    assert rides.call_count < 60 * 60 / 5


def test_a_search_that_ran_out_of_time_can_be_made_again():
    walled_off = Reach(Course(4, 1, walls=((1, 0, "E"),)))
    with pytest.raises(OverBudget), TimeBudget(0):
        walled_off.leads((0, 0), (3, 0))
    assert (walled_off.leads((0, 0), (1, 0)), walled_off.leads((0, 0), (3, 0))) == (True, False)


def test_moving_a_flag_builds_no_new_floor_even_for_a_copy_of_the_course():
    course, copy = (Course(9, 9, flags=((0, 0),), name="Twice") for _ in range(2))
    Layout(flags=((1, 0),)).course(course)
    with patch.object(Course, "__post_init__", side_effect=AssertionError):
        assert Layout(flags=((2, 0),)).course(copy).sites == {(2, 0)}
