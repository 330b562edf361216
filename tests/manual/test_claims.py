"""What the manual lists is complete, and what it says of its examples is true."""

import re

from typer.main import get_command

from robotable.cli import app
from robotable.rally import read_course
from robotable.rally.courses import shipped_courses
from robotable.ricochet import read_puzzles
from tests.kit.manual import PAGES, blocks, page
from tests.ricochet.notation.samples import GAME_ID, SMALL


def test_the_example_course_has_docks_that_face_an_open_door():
    [text] = [
        block.text
        for block in blocks(page("reference/course-files"))
        if block.mark == "file=side-door.course"
    ]
    course = read_course(text)
    assert (course.name, course.docks) == ("Side Door", ((0, 3, "E"), (0, 4, "E"), (0, 5, "E")))
    assert (3, 4) in course.line((0, 4), "E")


def test_every_shipped_course_is_listed_with_its_size_docks_and_flags():
    rows = re.findall(
        r"\| `(\S+)`.*?\| (\d+)x(\d+) \| (\d+) \| (\d+) \|", page("play/courses").read_text("utf-8")
    )
    assert {name: tuple(map(int, numbers)) for name, *numbers in rows} == {
        name: (course.width, course.height, len(course.docks), len(course.flags))
        for name, course in shipped_courses().items()
    }


def test_the_examples_of_formats_are_the_same_puzzle():
    examples = [block.text for block in blocks(page("reference/puzzle-files")) if block.mark == "puzzle"]
    examples.remove(GAME_ID)
    [dumped] = read_puzzles(examples.pop(3))  # A dump cannot hold a blue robot without a green one.
    assert (dumped.robots, dumped.target) == ({"red": (0, 0)}, SMALL.target)
    assert [read_puzzles(example) for example in examples] == [[SMALL]] * 6


def flags(command):
    yield from (flag for option in command.params for flag in option.opts if flag.startswith("-"))
    for inner in getattr(command, "commands", {}).values():
        yield from flags(inner)


def test_every_flag_of_every_command_is_named():
    named = {flag for path in PAGES for flag in re.findall(r"(?<=[`\[])-[\w-]+", path.read_text("utf-8"))}
    offered = set(flags(get_command(app)))
    assert "--lan" in offered
    assert offered - named == set()
