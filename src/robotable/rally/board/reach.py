"""Where a lone robot can get to, if it is dealt whatever cards it wants."""

from collections.abc import Iterable, Iterator
from itertools import product

from robotable.core.grid import DIRECTIONS, Cell, Direction, ahead
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.board.floor import run_machines, start_register
from robotable.rally.board.robot import FATAL_DAMAGE, Robot, Robots

_LONGEST_MOVE = 3

# Where the floor leaves a robot, and by how many quarters it has turned it. None if it destroys it.
Ride = tuple[Cell, int] | None


def ride(course: Course, cell: Cell, register: int) -> Ride:
    """What the referee's floor rules do to a lone robot that stays on a cell. Registers count from 0."""
    quarters = 0
    if course.elements_at(cell):
        now = course.during(register)
        robots: Robots = {0: Robot(cell, DIRECTIONS[0], archive=cell)}
        robot = run_machines(now, start_register(now, robots, register), register)[0]
        if robot.wreck:
            return None
        cell, quarters = robot.at, DIRECTIONS.index(robot.facing)
    return None if course.deadly(cell) or course.beams[cell] >= FATAL_DAMAGE else (cell, quarters)


class Reach:
    """A graph of the states that a robot can be in between registers.

    A state is a cell, a facing and a register. On a cell where the floor never moves it, a robot can wait
    for any register and turn any way, so all the states of that cell are one.
    """

    def __init__(self, course: Course) -> None:
        self._course = course
        self._period = REGISTERS if course.timed else 1
        cells = [
            cell for cell in product(range(course.width), range(course.height)) if not course.deadly(cell)
        ]
        rides = {cell: [ride(course, cell, r) for r in range(self._period)] for cell in cells}
        self.resting_places = {end[0] for ends in rides.values() for end in ends if end}
        # The number of the state for each register and facing, at index 4 * register + facing.
        self._states: dict[Cell, list[int]] = {}
        size = 4 * self._period
        for index, (cell, ends) in enumerate(rides.items()):
            still = all(end and end[0] == cell for end in ends)
            self._states[cell] = [index * size + (0 if still else offset) for offset in range(size)]
        self._before: list[list[int]] = [[] for _ in range(len(cells) * size)]
        self._link({cell: self._landings(ends) for cell, ends in rides.items()})

    def _landings(self, ends: list[Ride]) -> list[int | None]:
        """The next state of a robot that its card leaves on a cell, for each register and facing."""
        return [
            self._states[end[0]][4 * ((register + 1) % self._period) + (facing + end[1]) % 4] if end else None
            for register, end in enumerate(ends)
            for facing in range(4)
        ]

    def _link(self, landings: dict[Cell, list[int | None]]) -> None:
        for register in range(self._period):
            now, first = self._course.during(register), 4 * register
            floor = {cell for cell in self._states if not now.falls_at(cell)}
            for cell in floor:
                states = self._states[cell]
                steps = [list(self._steps(floor, cell, way)) for way in DIRECTIONS]
                # Three turns, and no card at all for a robot that is powered down.
                turned = landings[cell][first : first + 4]
                # A robot that is destroyed comes back to its last site, facing any way (R40).
                back = states[:4] if cell in self._course.sites else ()
                for facing in range(4):
                    stops = (*steps[facing], *steps[facing - 2][:1])
                    for after in {*turned, *back, *[landings[stop][first + facing] for stop in stops]}:
                        if after is not None:
                            self._before[after].append(states[first + facing])

    def _steps(self, floor: set[Cell], cell: Cell, way: Direction) -> Iterator[Cell]:
        for _ in range(_LONGEST_MOVE):
            if self._course.walled(cell, way) or (cell := ahead(cell, way)) not in floor:
                return
            yield cell

    def cut_off(self, starts: Iterable[Cell], goal: Cell) -> list[Cell]:
        """Those of `starts` from which no robot can come to end a register on `goal`."""
        leading: set[int] = set()
        frontier = set(self._states[goal]) if goal in self.resting_places else set()
        while frontier:
            frontier = set().union(*[self._before[state] for state in frontier]) - leading
            leading |= frontier
        return [start for start in starts if leading.isdisjoint(self._states[start])]
