"""The examples and figures of docs/courses.md are true."""

import doctest
import json
import re
from pathlib import Path

from robotable.rally import read_course
from robotable.rally.courses import shipped_courses
from robotable.rally.resolve import resolve_all

MANUAL = Path(__file__).parents[2] / "docs" / "courses.md"


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)


def test_the_example_course_has_docks_that_face_an_open_door():
    course = read_course(*examples("text"))
    assert (course.name, course.docks) == ("Side Door", ((0, 3, "E"), (0, 4, "E"), (0, 5, "E")))
    assert (3, 4) in course.line((0, 4), "E")


def test_the_example_turn_gives_the_result_shown():
    turn, result = examples("json")
    [resolution] = resolve_all(turn)
    assert json.dumps(resolution.as_json(), separators=(",", ":")) == result.strip()


def test_every_shipped_course_is_listed_with_its_size_docks_and_flags():
    rows = re.findall(r"\| `(\S+)`.*?\| (\d+)x(\d+) \| (\d+) \| (\d+) \|", MANUAL.read_text("utf-8"))
    assert {name: tuple(map(int, numbers)) for name, *numbers in rows} == {
        name: (course.width, course.height, len(course.docks), len(course.flags))
        for name, course in shipped_courses().items()
    }


def test_the_python_example_runs():
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed
