"""A robot, and what moving, damage and destruction do to it (R18, R35, R38, R39)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from robotable.core.grid import Cell, Direction
from robotable.rally.cards import EMPTY, REGISTERS, Program
from robotable.rally.course import Course

FATAL_DAMAGE = 10
LIVES = 3


@dataclass(frozen=True, slots=True)
class Robot:
    at: Cell  # A wreck keeps the cell where it was lost, so that its fall can be drawn.
    facing: Direction
    archive: Cell
    damage: int = 0
    lives: int = LIVES
    flags: int = 0
    down: bool = False
    announced: bool = False  # It will be down next turn.
    registers: Program = EMPTY
    face_up: tuple[int, ...] = ()  # The registers whose contents everyone has seen.
    wreck: int = 0  # From 1, its rank in the order of destruction; 0 while it is whole.
    place: int = 0  # From 1, once it has finished.

    @property
    def on_course(self) -> bool:
        return not self.wreck and not self.place

    @property
    def running(self) -> bool:
        return self.on_course and not self.down

    @property
    def racing(self) -> bool:
        return self.lives > 0 and not self.place

    @property
    def unlocked(self) -> int:
        """R35: how many registers, counted from the first, are not locked."""
        return max(0, min(REGISTERS, FATAL_DAMAGE - 1 - self.damage))


# By seat, in dock order.
Robots = Mapping[int, Robot]


def occupants(robots: Robots) -> dict[Cell, int]:
    return {robot.at: seat for seat, robot in robots.items() if robot.on_course}


def destroy(robots: Robots, seats: Iterable[int]) -> Robots:
    """R38, R39: robots lost in one instant count as destroyed in dock order."""
    lost = set(seats)
    if not lost:
        return robots
    after = dict(robots)
    rank = max(robot.wreck for robot in robots.values())
    for seat, robot in robots.items():
        if seat in lost:
            rank += 1
            after[seat] = replace(robot, wreck=rank, lives=robot.lives - 1, announced=False)
    return after


def relocate(course: Course, robots: Robots, cells: Mapping[int, Cell]) -> Robots:
    """Put robots on new cells in one instant. R18 takes those that fall."""
    if not cells:
        return robots
    moved = {seat: replace(robots[seat], at=cell) for seat, cell in cells.items()}
    return destroy({**robots, **moved}, (seat for seat, cell in cells.items() if course.deadly(cell)))


def rotate(robots: Robots, quarters: Mapping[int, int]) -> Robots:
    turned = {s: replace(robots[s], facing=robots[s].facing.turned(q)) for s, q in quarters.items() if q}
    return {**robots, **turned} if turned else robots


def harm(robots: Robots, points: Mapping[int, int]) -> Robots:
    """Deal damage in one instant."""
    hit = {s: replace(robots[s], damage=min(FATAL_DAMAGE, robots[s].damage + n)) for s, n in points.items()}
    return destroy({**robots, **hit}, (seat for seat, robot in hit.items() if robot.damage == FATAL_DAMAGE))
