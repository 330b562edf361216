"""Reading the FILE that a command is given."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from robotable.core.errors import BadInput
from robotable.core.reading import decode, printable

if TYPE_CHECKING:
    from robotable.rally import Course


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Says which file any `BadInput` is about."""
    try:
        yield
    except BadInput as error:
        raise error.at(source) from None


def read_file(name: str) -> tuple[str, str]:
    """The text of a file, or of standard input for `-`, and what to call it in an error."""
    source = "standard input" if name == "-" else name
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}", source) from None
    with naming(source):
        return decode(data), source


def read_courses(files: list[str]) -> dict[str, "Course"]:
    """The shipped courses, and these under their files' names. One that cannot be finished gets a warning."""
    from robotable.rally.courses import RESERVED_IDS, read_course, shipped_courses
    from robotable.rally.inspection import inspect_course

    courses, taken = dict(shipped_courses()), set(RESERVED_IDS)
    for file in files:
        text, source = read_file(file)
        if (course_id := Path(file).stem) in taken:
            raise BadInput(f"there is already a course called {course_id!r}; rename the file", source)
        taken.add(course_id)
        with naming(source):
            courses[course_id] = read_course(text)
        for fault in inspect_course(courses[course_id]).faults:
            print(printable(f"robotable: warning: {source}: {fault.message}"), file=sys.stderr)
    return courses
