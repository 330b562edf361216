"""Where a lone robot can get to, if it is dealt whatever cards it wants."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from robotable.core.grid import DIRECTIONS, Cell, Direction, ahead
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Course, Pusher
from robotable.rally.board.floor import bend, carried
from robotable.rally.board.robot import FATAL_DAMAGE

_LONGEST_MOVE = 3

# Where the floor leaves a robot, and by how many quarters it has turned it. None if it destroys it.
Ride = tuple[Cell, int] | None


def ride(course: Course, cell: Cell, pushers: dict[Cell, list[Pusher]], register: int) -> Ride:
    """R14 (c) to (g) for a robot with nobody in its way. Registers count from 0."""
    quarters = 0
    for exits in (course.express_exits, course.belt_exits):
        if (to := carried(course, exits, cell)) != cell:
            quarters += bend(exits[cell], course.belt_exits.get(to))
            cell = to
    ways = [way for _, _, way, registers in pushers.get(cell, ()) if register + 1 in registers]
    if len(ways := [way for way in ways if not course.walled(cell, way)]) == 1:  # R25.
        cell = ahead(cell, ways[0])
    if course.deadly(cell) or course.beams[cell] >= FATAL_DAMAGE:
        return None
    return cell, quarters + course.gear_turns.get(cell, 0)


class Reach:
    """A graph of the states that a robot can be in between registers.

    A state is a cell, a facing and a register. On a cell where the floor never moves it, a robot can wait
    for any register and turn any way, so all the states of that cell are one.
    """

    def __init__(self, course: Course) -> None:
        self._course = course
        pushers: dict[Cell, list[Pusher]] = defaultdict(list)
        for pusher in course.pushers:
            pushers[pusher[:2]].append(pusher)
        self._period = REGISTERS if pushers else 1
        cells = [
            cell for cell in product(range(course.width), range(course.height)) if not course.deadly(cell)
        ]
        rides = {cell: [ride(course, cell, pushers, r) for r in range(self._period)] for cell in cells}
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
        for cell, states in self._states.items():
            steps = [list(self._steps(cell, way)) for way in DIRECTIONS]
            for facing in range(4):
                driven = [landings[stop] for stop in (*steps[facing], *steps[facing - 2][:1])]
                for first in range(0, len(states), 4):
                    # Three turns, and no card at all for a robot that is powered down.
                    turned = landings[cell][first : first + 4]
                    # A robot that is destroyed comes back to its last site, facing any way (R40).
                    back = states[:4] if cell in self._course.sites else ()
                    for after in {*turned, *back, *[landing[first + facing] for landing in driven]}:
                        if after is not None:
                            self._before[after].append(states[first + facing])

    def _steps(self, cell: Cell, way: Direction) -> Iterator[Cell]:
        for _ in range(_LONGEST_MOVE):
            if self._course.walled(cell, way) or (cell := ahead(cell, way)) not in self._states:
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
