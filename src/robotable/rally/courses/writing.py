"""Writing a course as a course file."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from robotable.core.grid import DIRECTIONS, Cell
from robotable.rally.board.course import BOARD_SIDE, Area, Course
from robotable.rally.board.drawing import floor_marks
from robotable.rally.board.elements import Layer, in_layers
from robotable.rally.courses.notation import FORMAT


def write_course(course: Course) -> str:
    """A course file that needs no shipped board, and that `read_course` reads back equal, with its `boards`.

    What a file cannot say is mended: a course with no name is called Untitled, and a laser or pusher gets
    the wall that it hangs on. A course with no flag or fewer than two docks is written, but does not read
    back.
    """
    areas = list(_areas(course))
    paragraphs = [
        [f"format {FORMAT}", _text("course", course.name or "Untitled")]
        + ([_text("about", course.about)] if course.about else [])
        + ([] if _reach_far_edges(areas, course) else [f"size {course.width}x{course.height}"]),
        [f"place board-{number} at {x},{y}" for number, (x, y, _, _) in enumerate(areas, 1)],
        [f"flag {number} at {x},{y}" for number, (x, y) in enumerate(course.flags, 1)],
        [f"dock {number} at {x},{y} {way}" for number, (x, y, way) in enumerate(course.docks, 1)],
    ]
    marks, fixtures = floor_marks(course), _fixtures(course)
    for number, area in enumerate(areas, 1):
        paragraphs.append([f"board board-{number}", *_board(area, marks, fixtures)])
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def _text(word: str, text: str) -> str:
    if text.isprintable() and text == " ".join(text.split()) and " //" not in f" {text}":
        return f"{word} {text}"
    return f"quoted {word} {json.dumps(text, ensure_ascii=not text.isprintable())}"


def _reach_far_edges(areas: list[Area], course: Course) -> bool:
    """Whether the boards reach the last column and the last row, and so give the course's size."""
    return any(x + width == course.width for x, _, width, _ in areas) and any(
        y + height == course.height for _, y, _, height in areas
    )


def _cells(area: Area) -> set[Cell]:
    left, top, width, height = area
    return set(product(range(left, left + width), range(top, top + height)))


def _areas(course: Course) -> Iterator[Area]:
    """Those of the course's boards that fit it, then boards of at most 12x12 over what they leave bare."""
    bare = set(filter(course.contains, _cells((0, 0, course.width, course.height))))
    for area in course.boards:
        if (
            min(area[2:]) > 0
            and area[2] <= course.width
            and area[3] <= course.height
            and _cells(area) <= bare
        ):
            bare -= _cells(area)
            yield area
    for top, left in product(range(course.height), range(course.width)):
        if (left, top) in bare:
            width = height = 1
            while width < BOARD_SIDE and (left + width, top) in bare:
                width += 1
            while height < BOARD_SIDE and _cells((left, top + height, width, 1)) <= bare:
                height += 1
            bare -= _cells((left, top, width, height))
            yield left, top, width, height


def _fixtures(course: Course) -> dict[Cell, list[tuple[str, str]]]:
    """For each cell, the keyword of each of its lines and what follows the place."""
    lines: dict[Cell, list[tuple[str, str]]] = defaultdict(list)
    implied = {(*cell, way.turned(2)) for e in in_layers(Layer.WALL) for cell, (way, *_) in e.on(course)}
    walls = set(course.walls) - implied
    for x, y in {(x, y) for x, y, _ in walls}:
        lines[x, y].append(("wall", " ".join(side for side in DIRECTIONS if (x, y, side) in walls)))
    for element in sorted(in_layers(Layer.OVERLAY, Layer.WALL), key=lambda element: element.keyword):
        for cell, values in element.on(course):
            lines[cell].append((element.keyword, " ".join(map(_spelt, values))))
    return lines


def _spelt(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, tuple | list) else str(value)


def _board(area: Area, marks: dict[Cell, str], fixtures: dict[Cell, list[tuple[str, str]]]) -> Iterator[str]:
    left, top, width, height = area
    yield ("// " + "".join(f"{x:<3}" for x in range(width))).rstrip()
    for y in range(height):
        yield "   " + "".join(f"{marks.get((left + x, top + y), '.'):<3}" for x in range(width)) + f" // {y}"
    for y, x in product(range(height), range(width)):
        for word, rest in fixtures.get((left + x, top + y), ()):
            yield f"{word} {x},{y} {rest}"
