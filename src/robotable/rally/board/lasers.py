"""Board lasers and robot lasers (R27 to R29)."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from robotable.core.fields import Seat
from robotable.core.grid import Cell, Direction
from robotable.rally.board.cards import OptionId
from robotable.rally.board.course import Course
from robotable.rally.board.robot import Robot, Robots, harm, occupants


@dataclass(frozen=True)
class Hit:
    """A shot that lands."""

    source: Cell
    """The cell that it came from."""
    shooter: Seat | None
    """The seat that fired it, or null for a board laser."""
    target: Seat
    """The seat that it hit."""
    damage: int
    """Its points of damage."""
    option: OptionId | None = None
    """The weapon's option card, or null for a laser."""


@dataclass(frozen=True)
class Shot:
    """A shot on its way, which option cards may still change. `weapon` is None for a laser."""

    source: Cell
    direction: Direction
    shooter: int | None
    target: int | None
    damage: int = 1
    weapon: OptionId | None = None
    lock: int | None = None  # R53: the register that it locks,
    strips: OptionId | None = None  # or the card that it destroys.


def hits_of(shots: Iterable[Shot]) -> tuple[Hit, ...]:
    return tuple(
        Hit(shot.source, shot.shooter, shot.target, shot.damage + (shot.lock is not None), shot.weapon)
        for shot in shots
        if shot.target is not None
    )


def _first_in(cells: Iterable[Cell], standing: Mapping[Cell, int]) -> int | None:
    return next((standing[cell] for cell in cells if cell in standing), None)


def in_sight(
    course: Course, standing: Mapping[Cell, int], cell: Cell, facing: Direction, reach: int | None = None
) -> int | None:
    """The first robot straight ahead of a cell, within `reach` cells if that is given (R28)."""
    return _first_in(islice(course.line(cell, facing), 1, reach and reach + 1), standing)


def aim_lasers(
    course: Course, robots: Robots, damage: Callable[[Robot], int] = lambda _: 1
) -> tuple[Shot, ...]:
    """Trace every beam before any damage is dealt (R29). A robot's is listed even if it misses."""
    standing = occupants(robots)
    shots = []
    exposed = [cell for cell in standing if cell in course.beams]
    columns, rows = {x for x, _ in exposed}, {y for _, y in exposed}
    for x, y, direction, beams in course.lasers if exposed else ():
        in_line = x in columns if direction in (Direction.N, Direction.S) else y in rows
        if in_line and (target := _first_in(course.line((x, y), direction), standing)) is not None:
            shots.append(Shot((x, y), direction, None, target, beams))
    for seat, robot in robots.items():
        if robot.running:
            target = in_sight(course, standing, robot.at, robot.facing)
            shots.append(Shot(robot.at, robot.facing, seat, target, damage(robot)))
    return tuple(shots)


def trace_lasers(course: Course, robots: Robots) -> tuple[Hit, ...]:
    """The volley when no option card has a part in it."""
    return hits_of(aim_lasers(course, robots))


def land(robots: Robots, hits: Iterable[Hit]) -> Robots:
    points: Counter[int] = Counter()
    for hit in hits:
        points[hit.target] += hit.damage
    return harm(robots, points)
