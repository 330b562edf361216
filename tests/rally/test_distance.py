"""The distance on foot, against a plain search of one cell at a time."""

from itertools import product

import pytest

from robotable.core.grid import DIRECTIONS, ahead
from robotable.rally import Course
from robotable.rally.board.distance import distance
from robotable.rally.board.layout import Layout
from robotable.rally.courses import shipped_courses


def steps_to(course, flag):
    steps, queue = {flag: 0}, [flag]
    for cell in queue:
        for way in DIRECTIONS:
            beyond = ahead(cell, way)
            if beyond not in steps and not course.walled(cell, way) and not course.deadly(beyond):
                steps[beyond] = steps[cell] + 1
                queue.append(beyond)
    return steps


WIDEST = Course(64, 3, walls=((63, 0, "S"), (0, 1, "N")), pits=((5, 0), (5, 1)), flags=((63, 1),))
COURSES = {
    **shipped_courses(),
    "widest": WIDEST,
    "flag fallen off the edge": Layout(flags=((-1, 1),), fallen=(0,)).course(WIDEST),
    "cut in two": Course(5, 2, pits=((2, 0), (2, 1)), flags=((0, 0),)),
}


@pytest.mark.parametrize("name", COURSES)
def test_the_distance_is_the_fewest_steps_and_a_little_more_for_facing_away(name):
    course = COURSES[name]
    steps = steps_to(course, course.flags[0])
    for cell, way in product(product(range(-1, course.width + 1), range(-1, course.height + 1)), DIRECTIONS):
        found = distance(course, 0, cell, way)
        if cell not in steps:
            assert found > course.width * course.height
        elif not course.walled(cell, way) and steps.get(ahead(cell, way)) == steps[cell] - 1:
            assert found == steps[cell]
        else:
            assert steps[cell] < found < steps[cell] + 1
