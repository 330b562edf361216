"""Reading the FILE that a command is given."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from robotable.core.errors import BadInput
from robotable.core.reading import decode, printable

if TYPE_CHECKING:
    from robotable.rally import Course


def read_file(name: str) -> tuple[str, str]:
    """The text of a file, or of standard input for `-`, and what to call it in an error."""
    source = "standard input" if name == "-" else name
    try:
        return decode(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()), source
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}", source) from None
    except BadInput as error:
        raise error.at(source) from None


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
        try:
            courses[course_id] = read_course(text)
        except BadInput as error:
            raise error.at(source) from None
        for fault in inspect_course(courses[course_id]).faults:
            print(printable(f"robotable: warning: {source}: {fault.message}"), file=sys.stderr)
    return courses
