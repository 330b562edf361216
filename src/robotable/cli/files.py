"""Reading the FILE that a command is given."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from robotable.core.errors import BadInput
from robotable.core.reading import decode, printable

if TYPE_CHECKING:
    from robotable.rally import Course

_MB = 2**20
MAX_FILE_MB = 256  # Of puzzles or turns: some 300,000 of them. All are checked before the first is answered.
MAX_COURSE_MB = 1


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Says which file any `BadInput` is about."""
    try:
        yield
    except BadInput as error:
        raise error.at(source) from None


def read_file(name: str, most_mb: int = MAX_FILE_MB) -> tuple[str, str]:
    """The text of a file, or of standard input for `-`, and what to call it in an error."""
    source = "standard input" if name == "-" else name
    with naming(source):
        if name == "-" and sys.stdin is None:
            raise BadInput("cannot be read: it is closed")
        try:
            with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
                data = _read_within(file, most_mb)
        except OSError as error:
            raise BadInput(f"cannot be read: {error.strerror}") from None
        return decode(data), source


def _read_within(file: BinaryIO, most_mb: int) -> bytes:
    too_large = BadInput(f"it is larger than the limit of {most_mb} MB")
    with suppress(io.UnsupportedOperation):
        if os.fstat(file.fileno()).st_size > most_mb * _MB:
            raise too_large
    data = io.BytesIO()
    while chunk := file.read(_MB):  # A pipe has no size to ask for, and may never end.
        data.write(chunk)
        if data.tell() > most_mb * _MB:
            raise too_large
        if len(chunk) < _MB:  # At a terminal, reading again would wait for a second Ctrl-D.
            break
    return data.getvalue()


def read_course_file(file: str) -> "Course":
    """A course that cannot be finished gets a warning."""
    from robotable.rally.courses import read_course
    from robotable.rally.courses.inspection import inspect_course

    text, source = read_file(file, MAX_COURSE_MB)
    with naming(source):
        course = read_course(text)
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
