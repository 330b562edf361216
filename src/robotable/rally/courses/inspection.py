"""Judging a course: what makes it unplayable, what could be better, and how hard it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import dist
from statistics import fmean

from robotable.core.grid import DIRECTIONS, Cell, Direction, ahead
from robotable.rally.board.course import Course
from robotable.rally.board.elements import ELEMENTS
from robotable.rally.board.floor import BEFORE_CARDS, MACHINES
from robotable.rally.board.reach import Reach
from robotable.rally.board.robot import MOST_ROBOTS, Robot, Robots
from robotable.rally.courses.notation import MAX_FLAGS

_ELEMENTS = {element.name: element for element in ELEMENTS}
_SWITCHBACK = 0.85  # The cosine of the angle between the way in and the way out: about 30 degrees.


@dataclass(frozen=True)
class Finding:
    """A sentence for the course's designer, and the cell that it is about."""

    message: str
    at: Cell | None = None


@dataclass(frozen=True)
class Inspection:
    """`faults` make a course unplayable, and `advice` does not.

    `scores` has one for each flag, and `difficulty` is their mean. 3 is hard for experts.
    """

    faults: tuple[Finding, ...]
    advice: tuple[Finding, ...]
    scores: tuple[int, ...]
    difficulty: float


def inspect_course(course: Course) -> Inspection:
    """Check that a robot on its own can finish from every dock, and score the flags."""
    return Inspection(tuple(_faults(course)), tuple(_advice(course)), scores(course), difficulty(course))


def scores(course: Course) -> tuple[int, ...]:
    return tuple(sum(_score(course, flag, side) for side in DIRECTIONS) for flag in course.flags)


def difficulty(course: Course) -> float:
    return fmean(scores(course)) if course.flags else 0.0


def _score(course: Course, flag: Cell, side: Direction) -> int:
    """The worst of what is on one side of a flag. What lies behind a wall does not adjoin it."""
    cell = ahead(flag, side)
    belt = course.belt_exits.get(cell)
    if not course.contains(cell):
        return 3
    if course.walled(flag, side) or belt == side:
        return 2
    nuisance = cell in course.beams or belt not in (None, side.turned(2))
    return max([int(nuisance), *(_ELEMENTS[name].danger for name in course.elements_at(cell))])


def _obstacle(course: Course, flag: Cell, side: Direction) -> bool:
    cell = ahead(flag, side)
    return course.walled(flag, side) or (course.contains(cell) and course.deadly(cell))


def _named(what: str, number: int, cell: Cell) -> str:
    return f"{what} {number} at {cell[0]},{cell[1]}"


def _faults(course: Course) -> Iterator[Finding]:
    if len(course.docks) < 2:
        yield Finding("a course needs at least 2 docks")
    if not 1 <= len(course.flags) <= MAX_FLAGS:
        yield Finding(f"a course needs from 1 to {MAX_FLAGS} flags")
        return
    reach = Reach(course)
    starts = {dock[:2]: _named("dock", number, dock[:2]) for number, dock in enumerate(course.docks, 1)}
    for dock, name in starts.items():
        if course.during(0).falls_at(dock):
            yield Finding(f"{name} drops its robot before the first card", dock)
    for number, flag in enumerate(course.flags, 1):
        name = _named("flag", number, flag)
        lost = [start for start in starts if not reach.leads(start, flag)]
        if not reach.is_resting_place(flag):
            yield Finding(f"{name} is unreachable: {_unrest(course, flag)} before the register ends", flag)
        elif lost and len(lost) == len(starts):
            yield Finding(
                f"{name} is unreachable from {'any dock' if len(lost) > 1 else starts[lost[0]]}", flag
            )
        else:
            yield from (Finding(f"{name} is unreachable from {starts[dock]}", dock) for dock in lost)
        # A flag that nobody gets to is one fault, so the next is judged from where robots do get to.
        if len(lost) < len(starts):
            starts = {flag: name}


def _unrest(course: Course, flag: Cell) -> str:
    """What first moves or destroys a robot that stands on a flag in register 1."""
    robots: Robots = {0: Robot(flag, DIRECTIONS[0], archive=flag)}
    for name, rule in (BEFORE_CARDS | MACHINES).items():
        robot = rule(course.during(0), robots, 0)[0]
        if robot.wreck or robot.at != flag:
            return _ELEMENTS[name].upset
    return "lasers destroy a robot on it"


def _advice(course: Course) -> Iterator[Finding]:
    if spare := course.docks[MOST_ROBOTS:]:
        yield Finding(
            f"no game seats more than {MOST_ROBOTS} players, so docks after {MOST_ROBOTS} stay empty",
            spare[0][:2],
        )
    start = (
        [(fmean(x for x, _, _ in course.docks), fmean(y for _, y, _ in course.docks))] if course.docks else []
    )
    route: list[tuple[float, float]] = [*(start or course.flags[:1]), *course.flags, *course.flags[-1:]]
    for number, flag in enumerate(course.flags, 1):
        name = _named("flag", number, flag)
        if _turns_back(route[number - 1], flag, route[number + 1]):
            yield Finding(f"{name} is a switchback: robots leave it the way they came", flag)
        for element in map(_ELEMENTS.__getitem__, course.elements_at(flag)):
            if element.danger > 1:
                yield Finding(f"{name} shares its cell with a {element.noun}", flag)
        rim = [side for side in DIRECTIONS if not course.contains(ahead(flag, side))]
        if any(side.turned(1) in rim for side in rim):
            yield Finding(f"{name} is in a corner", flag)
        if (obstacles := sum(_obstacle(course, flag, side) for side in DIRECTIONS)) > 1:
            yield Finding(f"{name} is beside {obstacles} walls or pits; one is enough", flag)


def _turns_back(before: tuple[float, float], flag: Cell, after: tuple[float, float]) -> bool:
    product = sum((a - here) * (b - here) for a, here, b in zip(before, flag, after, strict=True))
    return product > _SWITCHBACK * dist(before, flag) * dist(after, flag)
