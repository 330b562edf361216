"""How far a robot is from its next flag, on foot. Defaults and standings go by it."""

from collections import deque
from functools import lru_cache

from robotable.core.grid import DIRECTIONS, Cell, Direction, ahead
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robot

_UNREACHABLE = 10_000.0
_TURN = 0.6  # A turn takes a register, but a register moves more than one cell on average.


@lru_cache(maxsize=256)
def _steps_to(course: Course, flag: Cell) -> dict[Cell, int]:
    steps, queue = {flag: 0}, deque([flag])
    while queue:
        cell = queue.popleft()
        for direction in DIRECTIONS:
            beyond = ahead(cell, direction)
            if beyond not in steps and not course.walled(cell, direction) and not course.deadly(beyond):
                steps[beyond] = steps[cell] + 1
                queue.append(beyond)
    return steps


def distance(course: Course, flags: int, at: Cell, facing: Direction) -> float:
    """Cells to the flag after the first `flags`, round walls and pits, and a little for facing away."""
    if flags >= len(course.flags):
        return 0
    steps = _steps_to(course, course.flags[flags])
    if at not in steps:
        return _UNREACHABLE
    heading_there = not course.walled(at, facing) and steps.get(ahead(at, facing), _UNREACHABLE) < steps[at]
    return steps[at] + (0 if heading_there else _TURN)


def standing(course: Course, robot: Robot) -> tuple[bool, int, float]:
    """A sort key that puts the best outcome first: whole, most flags, nearest the next."""
    return bool(robot.wreck), -robot.flags, distance(course, robot.flags, robot.at, robot.facing)
