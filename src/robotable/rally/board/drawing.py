"""A course as plain text."""

from collections.abc import Iterable, Iterator

from robotable.core.grid import Cell, Direction
from robotable.core.reading import printable
from robotable.rally.board.course import Course
from robotable.rally.courses.notation import ARROWS
from robotable.rally.courses.writing import floor_marks

# A robot to draw: its cell, its facing and its label.
DrawnRobot = tuple[Cell, Direction, str]

KEY = "# pit, > belt, >> express, r l gears, + * sites, F flag, d dock, p> pusher, != laser, ~ beam, A> robot"
_ARROW = {way: arrow for arrow, way in ARROWS.items()}
_WIDTH = 3


def draw_course(course: Course, robots: Iterable[DrawnRobot] = ()) -> str:
    """The course's name, its map, and the key. A robot shows the first two letters of its label."""
    title = [printable(course.name)] if course.name else []
    return "\n".join([*title, *draw_map(course, robots), KEY])


def draw_map(course: Course, robots: Iterable[DrawnRobot] = ()) -> Iterator[str]:
    """The lines of the map alone, with its columns and rows numbered."""
    marks = _marks(course) | {cell: _initials(label) + _ARROW[facing] for cell, facing, label in robots}
    columns = range(course.width)
    yield ("    " + "".join(f"{x:^4}" for x in columns)).rstrip()
    for y in range(course.height + 1):
        yield "   +" + "".join("---+" if course.walled((x, y), Direction.N) else "   +" for x in columns)
        if y < course.height:
            sides = ["|" if course.walled((x, y), Direction.W) else " " for x in range(course.width + 1)]
            cells = "".join(f"{sides[x]}{marks.get((x, y), ''):^{_WIDTH}}" for x in columns)
            yield f"{y:>2} {cells}{sides[-1]}".rstrip()


def _initials(label: str) -> str:
    # Wide and combining characters would shift the rest of the row.
    return "".join(char if char.isprintable() and char < "\u0300" else "?" for char in label[: _WIDTH - 1])


def _marks(course: Course) -> dict[Cell, str]:
    floor = floor_marks(course)
    marks = dict.fromkeys(course.beams, "~") | dict.fromkeys(course.gaps, "#" * _WIDTH) | floor
    for cell, mark in (
        *(((x, y), "!" + ("=" if way in "EW" else '"')) for x, y, way, _ in course.lasers),
        *(((x, y), "p" + _ARROW[way]) for x, y, way, _ in course.pushers),
        *(((x, y), f"d{number}") for number, (x, y, _) in enumerate(course.docks, 1)),
    ):
        marks[cell] = (mark + floor.get(cell, ""))[:_WIDTH]
    return marks | {
        cell: f"F{number}{marks.get(cell, '')}"[:_WIDTH] for number, cell in enumerate(course.flags, 1)
    }
