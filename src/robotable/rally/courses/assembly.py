"""A course from a parsed file: its boards are turned and joined, and its flags and docks checked."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import Any

from robotable.core.errors import BadInput, diagnosis
from robotable.core.grid import Cell
from robotable.core.reading import decode
from robotable.rally.board.course import MAX_SIDE, Course
from robotable.rally.board.elements import Layer, in_layers
from robotable.rally.courses.notation import PLACE_EXAMPLE, Board, CourseFile, parse_file
from robotable.rally.courses.tiled import is_tiled, read_tiled

MAX_FLAGS = 20
MAX_FIXTURES = MAX_SIDE**2  # In each layer above the floor. A board may be placed thousands of times.


def _too_large(line: int | None) -> BadInput:
    return diagnosis("course_too_large", "a course is at most {most} cells a side", most=MAX_SIDE, line=line)


def _join(file: CourseFile, boards: dict[str, Board]) -> dict[str, list[Any]]:
    parts: dict[str, list[Any]] = defaultdict(list)
    covered: set[Cell] = set()
    for line, name, left, top, quarters in file.places:
        if name not in boards:
            raise diagnosis(
                "course_unknown_board",
                "there is no board called {board}; there are {boards}",
                board=repr(name),
                boards=", ".join(boards),
                line=line,
            )
        sides = boards[name].width, boards[name].height
        parts["boards"].append((left, top, *(sides[::-1] if quarters % 2 else sides)))
        for part, element in boards[name].placed(left, top, quarters):
            if part == "floor":
                if element in covered:
                    raise diagnosis(
                        "course_overlap",
                        "the board {board} overlaps another at {x},{y}",
                        board=repr(name),
                        x=element[0],
                        y=element[1],
                        line=line,
                    )
                if max(element) >= MAX_SIDE:
                    raise _too_large(line)
                covered.add(element)
            parts[part].append(element)
        for layer in map(in_layers, (Layer.OVERLAY, Layer.WALL)):
            if sum(len(parts[kind.name]) for kind in layer) > MAX_FIXTURES:
                nouns = " and ".join(sorted(f"{kind.noun}s" for kind in layer))
                raise diagnosis(
                    "course_too_many_elements",
                    "a course has at most {most} of these in all: {keywords}",
                    most=MAX_FIXTURES,
                    keywords=", ".join(sorted(kind.keyword for kind in layer)),
                    line=line,
                    english=f"a course has at most {MAX_FIXTURES} {nouns}",
                )
    return parts


def _misnumbered(numbers: Iterable[int]) -> str | None:
    """The numbers as a list to show, unless they run from 1, each once."""
    ordered = sorted(numbers)
    return None if ordered == list(range(1, len(ordered) + 1)) else ", ".join(map(str, ordered))


def _check_flags(file: CourseFile, footing: set[Cell]) -> None:
    if numbers := _misnumbered(file.flags):
        raise diagnosis(
            "course_flag_numbers", "number the flags from 1, each once; they are {numbers}", numbers=numbers
        )
    for number, (line, (x, y)) in file.flags.items():
        if number > MAX_FLAGS:
            raise diagnosis(
                "course_many_flags",
                "flag {number} is past the limit of {most}",
                number=number,
                most=MAX_FLAGS,
                line=line,
            )
        if (x, y) not in footing:
            raise diagnosis(
                "course_flag_footing",
                "flag {number} is on a pit or off the course, at {x},{y}",
                number=number,
                x=x,
                y=y,
                line=line,
            )


def _size(file: CourseFile, floor: set[Cell]) -> tuple[int, int]:
    """As the file gives it, or else just large enough for its boards."""
    across, down = (1 + max(axis) for axis in zip(*floor, strict=True))
    line, width, height = file.size or (None, across, down)
    if max(width, height) > MAX_SIDE:
        raise _too_large(line)
    if width < across or height < down:
        raise diagnosis(
            "course_too_small",
            "the size is {size}, and the boards need {needed}",
            size=f"{width}x{height}",
            needed=f"{across}x{down}",
            line=line,
        )
    return width, height


@lru_cache(maxsize=1)
def _shipped(text: str) -> dict[str, Board]:
    return parse_file(text).boards


def board_names(shipped_boards: str) -> list[str]:
    return list(_shipped(shipped_boards))


def parse_course(text: str | bytes, shipped_boards: str, *, draft: bool = False) -> Course:
    """A course from a Tiled map, or from a file that places its own boards and those of `shipped_boards`.

    A `draft` may still lack its flags and docks.
    """
    if is_tiled(text := decode(text)):
        return read_tiled(text, draft=draft)
    file = parse_file(text)
    if not file.texts.get("course"):
        raise diagnosis(
            "course_no_name", "the course has no name; start with a line like: course First Shift"
        )
    if not file.places:
        raise diagnosis(
            "course_no_board", "no board is placed; add a line like: {example}", example=PLACE_EXAMPLE
        )
    parts = _join(file, _shipped(shipped_boards) | file.boards)
    floor, docks = set(parts.pop("floor")), parts.pop("docks", [])
    footing = floor - {*parts["pits"]}
    for line, (x, y, way, number) in file.docks:
        if (x, y) not in footing:
            raise diagnosis(
                "course_dock_footing",
                "dock {number} is on a pit or off the course, at {x},{y}",
                number=number,
                x=x,
                y=y,
                line=line,
            )
        if any(dock[:2] == (x, y) for dock in docks):
            raise diagnosis("course_docks_on_one_cell", "there are two docks on {x},{y}", x=x, y=y, line=line)
        docks.append((x, y, way, number))
    docks.sort(key=lambda dock: dock[-1])
    if len(docks) < 2 and not draft:
        raise diagnosis("course_few_docks", "a course needs at least 2 docks")
    if numbers := _misnumbered(dock[-1] for dock in docks):
        raise diagnosis(
            "course_dock_numbers", "number the docks from 1, each once; they are {numbers}", numbers=numbers
        )
    if not file.flags and not draft:
        raise diagnosis("course_no_flag", "a course needs at least 1 flag")
    _check_flags(file, footing)
    width, height = _size(file, floor)
    return Course(
        width,
        height,
        **{part: tuple(dict.fromkeys(elements)) for part, elements in parts.items()},
        flags=tuple(file.flags[number][1] for number in sorted(file.flags)),
        docks=tuple(dock[:-1] for dock in docks),
        gaps=tuple((x, y) for x, y in product(range(width), range(height)) if (x, y) not in floor),
        name=file.texts["course"],
        about=file.texts.get("about", ""),
    )
