"""A course file's comments, each with the line that it belongs to, so that the editor can write them back."""

from dataclasses import dataclass

from robotable.core.grid import turn_cell
from robotable.rally.board.course import Course
from robotable.rally.courses.notation import Line, parsed_lines


@dataclass(frozen=True)
class Comment:
    text: str
    """Without its mark."""
    place: str
    """The line that it belongs to, such as `course`, `flag 2`, `place 1` or `wall 1 3,4`, or else `end`.

    Boards are numbered in the order in which they are placed, and cells are those of the turned board.
    """
    above: bool
    """Whether it has a line of its own, above that one."""


def _is_ruler(line: Line) -> bool:
    """Whether its comment only numbers a row or the columns, which the editor does afresh."""
    words = (line.comment or "").split()
    if line.keyword == "row":
        return words == [*line.values]
    return bool(words) and not line.keyword and words == [*map(str, range(len(words)))]


def _place(line: Line, placed: dict[str | None, tuple[int, int]], course: Course) -> str:
    """`placed` has the number of each board, and the quarters by which it is turned."""
    keyword, values = line.keyword, line.values
    if keyword in ("format", "course", "about", "size"):
        return keyword
    if keyword in ("flag", "dock"):
        return f"{keyword} {int(values[0])}"
    if keyword == "place":
        corners = [area[:2] for area in course.boards]
        return f"place {corners.index((int(values[1]), int(values[2]))) + 1}"
    if line.board not in placed:
        return "end"
    number, quarters = placed[line.board]
    if keyword == "board" or (keyword == "row" and quarters):
        return f"board {number}"
    if keyword == "row":
        return f"row {number} {values[0]}"
    sides = course.boards[number - 1][2:]
    width, height = sides[::-1] if quarters % 2 else sides
    x, y = turn_cell((int(values[0]), int(values[1])), width, height, quarters)
    return f"{keyword} {number} {x},{y}"


def read_comments(text: str, course: Course) -> tuple[Comment, ...]:
    """Those of the file from which `course` was read."""
    lines, placed = parsed_lines(text), dict[str | None, tuple[int, int]]()
    for number, line in enumerate((line for line in lines if line.keyword == "place"), 1):
        placed.setdefault(line.values[0], (number, int(line.values[3] or 0) // 90))
    comments, waiting, begun = list[Comment](), list[str](), False
    for line in lines:
        words = [] if line.comment is None or _is_ruler(line) else [line.comment.rstrip()]
        if not line.keyword:
            waiting += words
            continue
        place = _place(line, placed, course)
        comments += [Comment(each, place if begun else "format", True) for each in waiting]
        comments += [Comment(each, place, False) for each in words]
        waiting, begun = [], True
    return (*comments, *(Comment(each, "end", True) for each in waiting))
