"""The courses and boards that come with Robotable."""

from dataclasses import replace
from itertools import product

import pytest

from robotable.rally.courses import shipped_boards, shipped_courses, team_courses
from robotable.rally.courses.lengths import lengths
from robotable.rally.courses.measures import stored_measure
from robotable.rally.game import Rally
from robotable.rally.scoring import SCORING
from robotable.simulation.series import Series
from tests.kit.fuzzing import FACTOR

COURSES = shipped_courses()
GAME = Rally(COURSES)


def test_there_are_twelve_courses_on_nine_factory_boards_or_more():
    assert len({replace(course, name="", about="") for course in COURSES.values()}) >= 12
    assert sum(len(course.docks) == 12 for course in COURSES.values()) >= 2
    assert sum((board.width, board.height) == (12, 12) for board in shipped_boards()) >= 9


@pytest.mark.parametrize("name", COURSES)
def test_the_measured_lengths_are_those_of_the_present_layout(name):
    tables = {(row.variant, row.players) for row in lengths(COURSES[name])}
    wanted = {(variant, players) for variant in ("classic", "holdem") for players in (4, 8)}
    assert tables == wanted, f"run: python benchmarks/course_length.py {name} --write"


def test_the_measured_difficulties_are_those_of_the_present_layouts():
    missing = [name for name, course in (COURSES | team_courses()).items() if not stored_measure(course)]
    assert not missing, "run: python benchmarks/course_difficulty.py --write"
    assert stored_measure(COURSES["long-haul"]).difficulty > stored_measure(COURSES["first-shift"]).difficulty


def test_a_length_belongs_to_a_layout_whatever_it_is_called():
    course = COURSES["first-shift"]
    assert lengths(replace(course, name="Mine", walls=course.walls[::-1])) == lengths(course) != ()
    assert lengths(replace(course, walls=course.walls[1:])) == ()
    assert lengths(replace(course, flags=course.flags[::-1])) == ()


def tables():
    """Each course in both games and at both sizes. With ROBOTABLE_FUZZ, in all four ways."""
    for number, name in enumerate(COURSES):
        for variant, table in product((0, 1), repeat=2):
            if FACTOR or (number + variant + table) % 2:
                yield name, ("classic", "holdem")[variant], (min, max)[table]


@pytest.mark.parametrize(("name", "variant", "table"), list(tables()))
def test_bots_finish_a_game_at_the_smallest_and_the_largest_table(name, variant, table):
    options = GAME.options({"course": name, "variant": variant})
    bots = (GAME.bots["medium"],) * table(GAME.table_size(options))
    result = Series(GAME, SCORING, options, bots, "shipped", cap=80).play(0)
    assert result.finished
    assert result.winner is not None
    assert not any(result.refusals)
