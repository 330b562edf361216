"""A course that is written reads back equal."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robotable.rally import Course, read_course
from robotable.rally.courses import shipped_courses
from robotable.rally.courses.writing import write_course

YARD = Course(3, 2, flags=((2, 0),), docks=((0, 0, "E"), (0, 1, "S")), name="Yard")


@pytest.mark.parametrize("name", shipped_courses())
def test_a_shipped_course_comes_back_with_its_boards(name):
    course = shipped_courses()[name]
    again = read_course(write_course(course))
    assert (again, again.boards) == (course, course.boards)


@given(st.text(min_size=1), st.text())
def test_any_name_and_description_come_back(name, about):
    course = replace(YARD, name=name, about=about)
    assert read_course(write_course(course)) == course


def test_a_wide_course_with_a_hole_is_cut_into_boards():
    course = replace(YARD, width=30, gaps=((13, 1),), pits=((29, 1),))
    again = read_course(write_course(course))
    assert again == course
    assert max(width for _, _, width, _ in again.boards) == 12


@pytest.mark.parametrize(("axis", "line"), [(0, 0), (0, 3), (1, 0), (1, 3)])
def test_a_course_keeps_its_size_when_a_row_or_column_at_its_rim_is_cut_out(axis, line):
    gaps = tuple(cell for cell in product(range(4), repeat=2) if cell[axis] == line)
    course = Course(4, 4, flags=((2, 2),), docks=((1, 1, "E"), (1, 2, "E")), gaps=gaps, name="Cut")
    assert read_course(write_course(course)) == course


def test_what_a_file_cannot_say_is_mended():
    again = read_course(write_course(replace(YARD, name="", lasers=((1, 1, "E", 2),))))
    assert (again.name, again.walls) == ("Untitled", ((1, 1, "W"),))
