"""The `--course` flag of `serve` and `simulate`, which adds RoboRally courses from files."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from robotable.cli.files import naming, read_file
from robotable.core.errors import BadInput
from robotable.core.reading import printable

if TYPE_CHECKING:
    from robotable.core.game import Game
    from robotable.rally import Course

MAX_COURSE_MB = 1

ServedFiles = Annotated[
    list[str] | None,
    typer.Option(
        "--course", metavar="FILE", help="Offer this RoboRally course or Tiled map too. May be repeated."
    ),
]
SimulatedFile = Annotated[
    str | None, typer.Option("--course", metavar="FILE", help="Race on this course file or Tiled map.")
]


def read_course_file(file: str) -> "Course":
    """A course that cannot be finished gets a warning."""
    from robotable.rally.courses import read_course
    from robotable.rally.courses.inspection import inspect_course
    from robotable.rally.courses.tiled import named_after

    text, source = read_file(file, MAX_COURSE_MB)
    with naming(source):
        course = named_after(read_course(text), file)
    for fault in inspect_course(course).faults:
        print(printable(f"robotable: warning: {source}: {fault.message}"), file=sys.stderr)
    return course


def read_courses(files: list[str]) -> dict[str, "Course"]:
    """The shipped courses, and these under their files' names."""
    from robotable.rally.courses import shipped_courses

    courses = dict(shipped_courses())
    for file in files:
        course = read_course_file(file)
        if (course_id := Path(file).stem) in courses:
            raise BadInput(f"there is already a course called {course_id!r}; rename the file", file)
        courses[course_id] = course
    return courses


def served_games(files: list[str]) -> dict[str, "Game[Any]"]:
    """Every game, with these courses on offer too."""
    from robotable import registry

    return registry.games(read_courses(files))


def simulated_games(file: str | None) -> tuple[dict[str, "Game[Any]"], list[tuple[str, object]]]:
    """Every game, and the table options that choose the file's course. It may replace a shipped one."""
    from robotable import registry
    from robotable.rally.courses import shipped_courses

    own = {Path(file).stem: read_course_file(file)} if file else {}
    return registry.games(shipped_courses() | own), [("course", course_id) for course_id in own]
