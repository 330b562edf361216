"""Measuring courses, and making them."""

from itertools import islice, product
from random import Random

import pytest

from robotable.rally import read_course
from robotable.rally.courses import shipped_courses
from robotable.rally.courses.inspection import inspect_course
from robotable.rally.design.layouts import DIFFICULTIES, LENGTHS, Wish, layouts
from robotable.rally.design.making import make_course
from robotable.rally.design.measuring import measure


def test_bots_find_long_haul_harder_than_the_course_for_beginners():
    first, long = (measure(shipped_courses()[name], "test") for name in ("first-shift", "long-haul"))
    assert 1 < first.difficulty < long.difficulty - 0.5
    assert 8 <= first.turns <= 12


@pytest.mark.parametrize(("length", "difficulty"), list(product(LENGTHS, DIFFICULTIES)))
def test_every_layout_follows_the_checkers_advice(length, difficulty):
    wish = Wish(players=9, length=length, difficulty=difficulty)
    for text, course in islice(layouts(wish, Random(1)), 4):
        found = inspect_course(read_course(text))
        assert found.faults == found.advice == ()
        assert len(course.docks) >= 9
        assert set(found.scores) <= set(DIFFICULTIES[difficulty].scores)


def test_a_made_course_is_as_long_and_as_hard_as_was_wished():
    short_and_hard = measure(read_course(make_course(Wish(length="short", difficulty="hard", seed="1"))))
    long_and_easy = measure(read_course(make_course(Wish(length="long", difficulty="easy", seed="1"))))
    assert short_and_hard.turns <= 8
    assert long_and_easy.turns >= 15
    assert long_and_easy.difficulty < 2.5 < 3 < short_and_hard.difficulty
