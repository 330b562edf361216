"""What the factory floor does in a register phase: the rules of its elements, and its sites (R20 to R31)."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Literal

from robotable.core.grid import Cell, Direction, ahead
from robotable.rally.board.course import Course
from robotable.rally.board.elements import ELEMENTS
from robotable.rally.board.movement import shove
from robotable.rally.board.robot import Robots, destroy, occupants, relocate, rotate


def carried(course: Course, exits: Mapping[Cell, Direction], cell: Cell) -> Cell:
    """Where these belts take what is on a cell, if nothing but a wall is in its way (R20)."""
    return ahead(cell, exits[cell]) if cell in exits and not course.walled(cell, exits[cell]) else cell


def _carry(course: Course, robots: Robots, exits: Mapping[Cell, Direction]) -> Robots:
    standing = occupants(robots)
    carries = {
        cell: to for cell in standing if cell in exits and (to := carried(course, exits, cell)) != cell
    }
    if not carries:
        return robots
    carries = _without_conflicts(carries, standing)
    bends = {standing[cell]: bend(exits[cell], course.belt_exits.get(to)) for cell, to in carries.items()}
    return relocate(course, rotate(robots, bends), {standing[cell]: to for cell, to in carries.items()})


def _without_conflicts(carries: dict[Cell, Cell], standing: Mapping[Cell, int]) -> dict[Cell, Cell]:
    """Drop the moves that would share or swap cells, or run into a robot that stays (R21, R22)."""
    aimed_at = Counter(carries.values())
    carries = {cell: to for cell, to in carries.items() if aimed_at[to] == 1 and carries.get(to) != cell}
    while stopped := [cell for cell, to in carries.items() if to in standing and to not in carries]:
        carries = {cell: to for cell, to in carries.items() if cell not in stopped}
    return carries


def bend(way: Direction, onward: Direction | None) -> int:
    """The quarter turns that a belt gives a robot by carrying it onto the next belt (R23)."""
    return 1 if onward == way.turned(1) else -1 if onward == way.turned(-1) else 0


def move_express_belts(course: Course, robots: Robots, register: int) -> Robots:
    return _carry(course, robots, course.express_exits)


def move_all_belts(course: Course, robots: Robots, register: int) -> Robots:
    return _carry(course, robots, course.belt_exits)


def push_pushers(course: Course, robots: Robots, register: int) -> Robots:
    """Fire this register's pushers at once. Pushes that get in each other's way cancel (R24, R25)."""
    pushes = [
        shove(course, robots, seat, direction)
        for cell, seat in occupants(robots).items()
        for direction, registers in course.elements_at(cell).get("pushers", ())
        if register + 1 in registers
    ]
    if not pushes:
        return robots
    cancelled = [
        push
        for a, b in combinations(pushes, 2)
        if a.keys() & b.keys() or set(a.values()) & set(b.values())
        for push in (a, b)
    ]
    cells = {seat: cell for push in pushes if push not in cancelled for seat, cell in push.items()}
    return relocate(course, robots, cells)


def turn_gears(course: Course, robots: Robots, register: int) -> Robots:
    """Turn each robot that stands on a gear (R26)."""
    return rotate(robots, {seat: course.gear_turns.get(cell, 0) for cell, seat in occupants(robots).items()})


def crush(course: Course, robots: Robots, register: int) -> Robots:
    """Destroy each robot that is under a crusher in one of its registers."""
    crushed = (
        seat
        for cell, seat in occupants(robots).items()
        for (registers,) in course.elements_at(cell).get("crushers", ())
        if register + 1 in registers
    )
    return destroy(robots, crushed)


def open_trap_doors(course: Course, robots: Robots, register: int) -> Robots:
    """Drop each robot that stands on a trap door as one of its registers begins."""
    doors = course.during(register).open_cells
    return destroy(robots, (seat for cell, seat in occupants(robots).items() if cell in doors))


Machine = Literal["express", "belts", "pushers", "gears", "crushers", "trap_doors"]

Rule = Callable[[Course, Robots, int], Robots]

# The rule of each element that acts. The table of elements says when.
RULES: dict[Machine, Rule] = {
    "express": move_express_belts,
    "belts": move_all_belts,
    "pushers": push_pushers,
    "gears": turn_gears,
    "crushers": crush,
    "trap_doors": open_trap_doors,
}
_PLACES = {element.name: element.acts for element in ELEMENTS}
_IN_ORDER = sorted(RULES, key=_PLACES.__getitem__)
BEFORE_CARDS = {name: RULES[name] for name in _IN_ORDER if _PLACES[name] < 0}
MACHINES = {name: RULES[name] for name in _IN_ORDER if _PLACES[name] > 0}


def start_register(course: Course, robots: Robots, register: int) -> Robots:
    """The robots once the floor has done what it does before a register's cards."""
    for rule in BEFORE_CARDS.values():
        robots = rule(course, robots, register)
    return robots


def run_machines(course: Course, robots: Robots, register: int) -> Robots:
    """The robots once the floor has done what it does between a register's cards and its lasers."""
    for rule in MACHINES.values():
        robots = rule(course, robots, register)
    return robots


def touch_site(course: Course, robots: Robots, seat: int, cell: Cell) -> Robots:
    """Move a robot's archive to a site, and count the flag there if it is the next one (R30 to R32)."""
    robot = replace(robots[seat], archive=cell)
    if course.flags[robot.flags : robot.flags + 1] == (cell,):
        robot = replace(robot, flags=robot.flags + 1)
        if robot.flags == len(course.flags):
            robot = replace(robot, place=1 + sum(other.place > 0 for other in robots.values()))
    return {**robots, seat: robot}


def touch_sites(course: Course, robots: Robots) -> Robots:
    for cell, seat in occupants(robots).items():
        if cell in course.sites:
            robots = touch_site(course, robots, seat, cell)
    return robots
