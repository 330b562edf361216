"""Where a lone robot can get to, if it is dealt whatever cards it wants."""

from collections.abc import Iterator
from functools import cache, partial
from heapq import heappop, heappush
from itertools import product
from operator import attrgetter

from robotable.core.grid import DIRECTIONS, Cell, Direction
from robotable.core.time_budget import check_budget
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.board.floor import MACHINES, run_machines, start_register
from robotable.rally.board.movement import MOTIONS, Motion, drive
from robotable.rally.board.robot import FATAL_DAMAGE, Robot, Robots

# By heading. There is a card for each shorter move too.
_LONGEST_MOVES = {m.heading: m.steps for m in sorted(MOTIONS.values(), key=attrgetter("steps"))}
_LONGEST_RIDE = len(MACHINES)  # None of them moves a lone robot by more than one cell.

# Where the floor leaves a robot, and by how many quarters it has turned it. None if it destroys it.
Ride = tuple[Cell, int] | None
_State = tuple[Cell, int, int]  # A cell, a facing and a register.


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
    """A graph of the states that a robot can be in between registers. It is built only as it is searched.

    On a cell where the floor never moves it, a robot can wait for any register and turn any way, so all
    the states of that cell are one.
    """

    def __init__(self, course: Course) -> None:
        self._course = course
        self._registers = range(REGISTERS if course.timed else 1)
        self._ride = cache(partial(ride, course))
        self._is_still = cache(self._never_moves)
        self._step = cache(self._find_step)
        self._landings = cache(self._find_landings)
        self._after = cache(self._find_states_after)
        # The most states that a search has exhausted, and their cells. There is no way out of them.
        self._closed: tuple[set[_State], set[Cell]] = set(), set()

    def is_resting_place(self, goal: Cell) -> bool:
        """Whether the floor can leave a robot on this cell at the end of a register."""
        check_budget()
        xs, ys = (range(at - _LONGEST_RIDE, at + _LONGEST_RIDE + 1) for at in goal)
        cells = (cell for cell in (goal, *product(xs, ys)) if not self._course.deadly(cell))
        return any((end := self._ride(cell, r)) and end[0] == goal for cell in cells for r in self._registers)

    def leads(self, start: Cell, goal: Cell) -> bool:
        """Whether a robot with the right cards can get from one cell to end a register on another."""
        if self._course.deadly(start):
            return False
        return goal in self._ride_on(start) or (self.is_resting_place(goal) and self._search(start, goal))

    def _ride_on(self, start: Cell) -> Iterator[Cell]:
        """Where a robot that runs no card ends its registers. Most searches for a moving flag end here."""
        ends, at = set[tuple[Cell, int]](), (start, 0)
        while (end := self._ride(*at)) and (at := (end[0], self._next(at[1]))) not in ends:
            check_budget()
            ends.add(at)
            yield end[0]

    def _search(self, start: Cell, goal: Cell) -> bool:
        """Always goes on from the state that is nearest the goal, so an open course takes few steps."""
        closed, closed_cells = self._closed
        hopeless = closed if goal not in closed_cells else set()
        starts = {self._state(start, facing, r) for facing in range(4) for r in self._registers}
        queue, seen = [(0, state) for state in sorted(starts - hopeless)], set[_State]()
        while queue:
            check_budget()
            for state in self._after(heappop(queue)[1]):
                if state not in seen and state not in hopeless:
                    if state[0] == goal:
                        return True
                    seen.add(state)
                    heappush(queue, (abs(state[0][0] - goal[0]) + abs(state[0][1] - goal[1]), state))
        if len(seen := seen | hopeless) > len(closed):
            self._closed = seen, {state[0] for state in seen}
        return False

    def _next(self, register: int) -> int:
        return (register + 1) % len(self._registers)

    def _never_moves(self, cell: Cell) -> bool:
        return all((end := self._ride(cell, r)) and end[0] == cell for r in self._registers)

    def _state(self, cell: Cell, facing: int, register: int) -> _State:
        return (cell, 0, 0) if self._is_still(cell) else (cell, facing, register)

    def _find_landings(self, cell: Cell, register: int) -> tuple[_State, ...]:
        """The next state of a robot that its card leaves on a cell, for each facing. Empty if it is lost."""
        if not (end := self._ride(cell, register)):
            return ()
        return tuple(self._state(end[0], (facing + end[1]) % 4, self._next(register)) for facing in range(4))

    def _find_states_after(self, state: _State) -> tuple[_State, ...]:
        cell, own_facing, own_register = state
        still, after = self._is_still(cell), set[_State]()
        for register in self._registers if still else [own_register]:
            if self._course.during(register).falls_at(cell):
                continue
            after.update(self._landings(cell, register))  # A turn, or no card for a robot that is down.
            if cell in self._course.sites:  # A destroyed robot comes back to its site, facing any way (R40).
                after.update(self._state(cell, facing, 0) for facing in range(4))
            for facing in range(4) if still else [own_facing]:
                for stop in self._stops(cell, DIRECTIONS[facing], register):
                    after.update(self._landings(stop, register)[facing : facing + 1])
        return tuple(after)

    def _find_step(self, cell: Cell, way: Direction, register: int) -> Cell | None:
        """Where the referee puts a lone robot that drives one cell. None if it is stopped, or falls."""
        robot = drive(self._course.during(register), {0: Robot(cell, way, archive=cell)}, 0, Motion(1))[0]
        return None if robot.wreck or robot.at == cell else robot.at

    def _stops(self, start: Cell, facing: Direction, register: int) -> Iterator[Cell]:
        """Where each card that moves leaves a robot. Longer moves are made of the same steps."""
        register *= bool(self._course.trap_doors)
        for heading, steps in _LONGEST_MOVES.items():
            cell, way = start, facing.turned(heading)
            for _ in range(steps):
                if not (onward := self._step(cell, way, register)):
                    break
                yield (cell := onward)
