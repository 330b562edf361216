"""Judging a course: what makes it unplayable, what could be better, and how hard it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import dist
from statistics import fmean
from typing import NamedTuple

from robotable.core.grid import DIRECTIONS, Cell, Direction, ahead
from robotable.rally.board.course import Course
from robotable.rally.board.elements import ELEMENTS
from robotable.rally.board.floor import BEFORE_CARDS, MACHINES
from robotable.rally.board.reach import Reach
from robotable.rally.board.robot import MOST_ROBOTS, Robot, Robots
from robotable.rally.courses.assembly import MAX_FLAGS

_ELEMENTS = {element.name: element for element in ELEMENTS}
_SWITCHBACK = 0.85  # The cosine of the angle between the way in and the way out: about 30 degrees.


@dataclass(frozen=True)
class Finding:
    """A sentence for the course's designer, and the cell that it is about."""

    message: str
    """The sentence in English."""
    at: Cell | None
    """The cell, or null if it is about the whole course."""
    code: str
    """What `message` says, as a stable code."""
    params: dict[str, int | str] = field(hash=False)
    """The values in `message`."""


class _Marker(NamedTuple):
    """A dock or a flag."""

    kind: str
    number: int
    at: Cell

    def __str__(self) -> str:
        return f"{self.kind} {self.number} at {self.at[0]},{self.at[1]}"

    def finding(self, code: str, predicate: str, /, **params: int | str) -> Finding:
        place = {"number": self.number, "x": self.at[0], "y": self.at[1]}
        return Finding(f"{self} {predicate}", self.at, code, {**place, **params})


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
    return Inspection(tuple(_faults(course)), tuple(advice(course)), scores(course), difficulty(course))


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


def _faults(course: Course) -> Iterator[Finding]:
    if len(course.docks) < 2:
        yield Finding("a course needs at least 2 docks", None, "too_few_docks", {})
    if not 1 <= len(course.flags) <= MAX_FLAGS:
        yield Finding(f"a course needs from 1 to {MAX_FLAGS} flags", None, "flag_count", {"most": MAX_FLAGS})
        return
    reach = Reach(course)
    starts = [_Marker("dock", number, dock[:2]) for number, dock in enumerate(course.docks, 1)]
    for dock in starts:
        if course.during(0).falls_at(dock.at):
            yield dock.finding("dock_drops", "drops its robot before the first card")
    for number, cell in enumerate(course.flags, 1):
        flag = _Marker("flag", number, cell)
        lost = [start for start in starts if not reach.leads(start.at, cell)]
        if not reach.is_resting_place(cell):
            element, how = _unrest(course, cell)
            yield flag.finding("cannot_rest", f"is unreachable: {how} before the register ends", case=element)
        elif len(lost) == len(starts) > 1:
            yield flag.finding("unreachable", "is unreachable from any dock")
        else:
            yield from (_unreachable(flag, start, start if len(starts) > 1 else flag) for start in lost)
        # A flag that nobody gets to is one fault, so the next is judged from where robots do get to.
        if len(lost) < len(starts):
            starts = [flag]


def _unreachable(flag: _Marker, start: _Marker, blamed: _Marker) -> Finding:
    origin = {"from_number": start.number, "from_x": start.at[0], "from_y": start.at[1]}
    finding = flag.finding("unreachable", f"is unreachable from {start}", case=start.kind, **origin)
    return replace(finding, at=blamed.at)


def _unrest(course: Course, flag: Cell) -> tuple[str, str]:
    """The element that first moves or destroys a robot that stands on a flag in register 1, and how."""
    robots: Robots = {0: Robot(flag, DIRECTIONS[0], archive=flag)}
    for name, rule in (BEFORE_CARDS | MACHINES).items():
        robot = rule(course.during(0), robots, 0)[0]
        if robot.wreck or robot.at != flag:
            return name, _ELEMENTS[name].upset
    return "lasers", "lasers destroy a robot on it"


def advice(course: Course) -> Iterator[Finding]:
    if spare := course.docks[MOST_ROBOTS:]:
        yield Finding(
            f"no game seats more than {MOST_ROBOTS} players, so docks after {MOST_ROBOTS} stay empty",
            spare[0][:2],
            "spare_docks",
            {"most": MOST_ROBOTS},
        )
    start = (
        [(fmean(x for x, _, _ in course.docks), fmean(y for _, y, _ in course.docks))] if course.docks else []
    )
    route: list[tuple[float, float]] = [*(start or course.flags[:1]), *course.flags, *course.flags[-1:]]
    for number, flag in enumerate(course.flags, 1):
        marker = _Marker("flag", number, flag)
        if _turns_back(route[number - 1], flag, route[number + 1]):
            yield marker.finding("switchback", "is a switchback: robots leave it the way they came")
        for element in map(_ELEMENTS.__getitem__, course.elements_at(flag)):
            if element.danger > 1:
                yield marker.finding(
                    "shared_cell", f"shares its cell with a {element.noun}", case=element.name
                )
        rim = [side for side in DIRECTIONS if not course.contains(ahead(flag, side))]
        if any(side.turned(1) in rim for side in rim):
            yield marker.finding("corner", "is in a corner")
        if (obstacles := sum(_obstacle(course, flag, side) for side in DIRECTIONS)) > 1:
            yield marker.finding(
                "obstacles", f"is beside {obstacles} walls or pits; one is enough", count=obstacles
            )


def _turns_back(before: tuple[float, float], flag: Cell, after: tuple[float, float]) -> bool:
    product = sum((a - here) * (b - here) for a, here, b in zip(before, flag, after, strict=True))
    return product > _SWITCHBACK * dist(before, flag) * dist(after, flag)
