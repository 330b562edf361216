"""How far a robot is from its next flag, on foot. Defaults and standings go by it.

Every view needs this for each flag that a robot is heading for, and Moving Targets moves the flags in every
register. So a set of cells is held as the bits of one integer, and the search steps from all at once.
"""

from bisect import bisect_left
from functools import lru_cache

from robotable.core.grid import DIRECTIONS, Cell, Direction, ahead
from robotable.rally.board.course import MAX_SIDE, Course
from robotable.rally.board.robot import Robot

_UNREACHABLE = 10_000.0
_TURN = 0.6  # A turn takes a register, but a register moves more than one cell on average.
_ROW = MAX_SIDE + 2  # With a margin, since a wreck or a fallen flag can lie one cell off the course.


def _bit(cell: Cell) -> int:
    return 1 << (cell[1] + 1) * _ROW + cell[0] + 1


@lru_cache(maxsize=256)
def _entrances(course: Course) -> tuple[int, ...]:
    """For each direction, the cells that a robot can safely step into when it moves that way."""
    floor = sum(_bit((course.width, y)) - _bit((0, y)) for y in range(course.height))
    for cell in (*course.pits, *course.gaps):
        floor &= ~_bit(cell)
    entrances = dict.fromkeys(DIRECTIONS, floor)
    for x, y, side in course.walls:
        entrances[side] &= ~_bit(ahead((x, y), side))
        entrances[side.turned(2)] &= ~_bit((x, y))
    return tuple(entrances.values())


@lru_cache(maxsize=256)
def _within(course: Course, flag: Cell) -> list[int]:
    """At each index, the cells that are at most so many steps from the flag."""
    north, east, south, west = _entrances(course)
    within, cells = list[int](), _bit(flag)
    while not within or cells != within[-1]:
        within.append(cells)
        cells |= (cells >> _ROW & north) | (cells << 1 & east) | (cells << _ROW & south) | (cells >> 1 & west)
    return within


def distance(course: Course, flags: int, at: Cell, facing: Direction) -> float:
    """Cells to the flag after the first `flags`, round walls and pits, and a little for facing away."""
    return distance_to(course, course.flags[flags], at, facing) if flags < len(course.flags) else 0


def distance_to(course: Course, goal: Cell, at: Cell, facing: Direction) -> float:
    """As `distance`, to any cell."""
    within, here = _within(course, goal), _bit(at)
    steps = bisect_left(within, here, key=lambda cells: cells & here)
    if steps == len(within):
        return _UNREACHABLE
    heading_there = steps and not course.walled(at, facing) and within[steps - 1] & _bit(ahead(at, facing))
    return steps + (0 if heading_there else _TURN)


def standing(course: Course, robot: Robot) -> tuple[bool, int, float]:
    """A sort key that puts the best outcome first: whole, most flags, nearest the next."""
    return bool(robot.wreck), -robot.flags, distance(course, robot.flags, robot.at, robot.facing)
