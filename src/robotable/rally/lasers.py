"""Board lasers and robot lasers (R27 to R29)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from robotable.core.fields import Seat
from robotable.core.grid import Cell, Direction
from robotable.rally.course import Course
from robotable.rally.robot import Robots, harm, occupants


@dataclass(frozen=True)
class Hit:
    """A shot that lands. `shooter` is None for a board laser."""

    source: Cell
    shooter: Seat | None
    target: Seat
    damage: int


def _first_in(cells: Iterable[Cell], standing: Mapping[Cell, int]) -> int | None:
    return next((standing[cell] for cell in cells if cell in standing), None)


def in_sight(
    course: Course, standing: Mapping[Cell, int], cell: Cell, facing: Direction, reach: int | None = None
) -> int | None:
    """R28: the first robot straight ahead of a cell, within `reach` cells if that is given."""
    return _first_in(islice(course.line(cell, facing), 1, reach and reach + 1), standing)


def trace_lasers(course: Course, robots: Robots) -> tuple[Hit, ...]:
    """R29: every beam is traced before any damage is dealt."""
    standing = occupants(robots)
    hits = []
    for x, y, direction, beams in course.lasers:
        if (target := _first_in(course.line((x, y), direction), standing)) is not None:
            hits.append(Hit((x, y), None, target, beams))
    for seat, robot in robots.items():
        if robot.running and (target := in_sight(course, standing, robot.at, robot.facing)) is not None:
            hits.append(Hit(robot.at, seat, target, 1))
    return tuple(hits)


def land(robots: Robots, hits: Iterable[Hit]) -> Robots:
    points: Counter[int] = Counter()
    for hit in hits:
        points[hit.target] += hit.damage
    return harm(robots, points)
